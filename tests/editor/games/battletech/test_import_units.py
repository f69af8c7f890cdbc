import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from defilade.editor.games.battletech.import_units import ImportUnitsDialog
from support import hex_scenario, unit
from unit_samples import MUL, blk, embedded, entity, location, mtf
from user import press_button


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "units").mkdir()
    (folder / "heron.mtf").write_text(mtf(RA=["ISLRT5"]))
    (folder / "stork.mtf").write_text(mtf("Stork", "STK-2", mass=100))
    (folder / "badger.blk").write_text(blk())
    (folder / "bad.mtf").write_text(mtf(mass="heavy"))
    (folder / "force.mul").write_text(MUL, encoding="utf-8")
    return folder


@pytest.fixture
def dialog(user, folder, qtbot):
    QSettings().setValue("megamek/folder", str(folder))
    dialog = ImportUnitsDialog(user.window, hex_scenario(), 0)
    dialog.show()
    qtbot.waitUntil(lambda: not dialog.browser.is_reading)
    yield dialog
    dialog.reject()


@pytest.fixture
def add_files(monkeypatch):
    def add_files(dialog, button, *paths):
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (list(map(str, paths)), ""))
        press_button(dialog, button)

    return add_files


def cells(view, column):
    return [view.model().index(row, column).data() for row in range(view.model().rowCount())]


def test_units_are_searched_for_and_join_the_chosen_side(user, folder, qtbot, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))

    def answer(dialog):
        press_button(dialog, "Choose Folder…")
        qtbot.waitUntil(lambda: not dialog.browser.is_reading)
        dialog.browser.search.setFocus()
        QTest.keyClicks(dialog.browser.search, "hrn her")
        assert dialog.browser.summary.weapons.text() == "1 × ISLRT5 (RA), unknown"
        QTest.keyClick(dialog.browser.search, Qt.Key.Key_Return)
        QTest.keyClicks(dialog.browser.search, "wheeled")
        press_button(dialog, "Add")
        press_button(dialog, "Import")

    with user.answering(answer):
        scenario = ImportUnitsDialog.ask(
            user.window, hex_scenario(Blue=[unit("0101", name="Badger")], Red=[]), 1
        )
    added = [(each.name, each.design, each.is_placed) for each in scenario.sides[1].units]
    assert added == [("Heron HRN-1", "Heron HRN-1", False), ("Badger 2", "Badger", False)]
    assert QSettings().value("megamek/folder") == str(folder)


def test_a_force_is_marked_and_a_file_fills_its_placeholder(dialog, folder, tmp_path, add_files):
    add_files(dialog, "Add a Force…", folder / "force.mul")
    assert cells(dialog.added, 5) == ["unknown: ISLRT5; hidden; arrives on turn 3", "", "placeholder"]
    (tmp_path / "skimmer.blk").write_text(blk(Name="Skimmer", tonnage=10))
    add_files(dialog, "Add Unit Files…", tmp_path / "skimmer.blk")
    dialog.added.setCurrentItem(dialog.added.topLevelItem(1))
    press_button(dialog, "Remove")
    attacker, defender = dialog.value().sides
    assert (attacker.name, defender.name) == ("Attacker", "Defender")
    assert [(each.pilot, each.tons) for each in attacker.units] == [("Zoë Voss", 50), ("Ito", 10)]


def test_a_file_is_imported_as_it_is_whatever_else_has_its_name(dialog, folder, tmp_path, add_files):
    (tmp_path / "refit.mtf").write_text(mtf(mass=55))
    add_files(dialog, "Add Unit Files…", folder / "heron.mtf", tmp_path / "refit.mtf")
    assert cells(dialog.added, 1) == ["50", "55"]


def test_bad_files_are_named_and_the_rest_are_added(user, dialog, folder, add_files):
    def read(box):
        assert "bad.mtf:5: tons" in box.text()
        box.accept()

    with user.answering(read, read):
        press_button(dialog, "Show Unreadable Files")
        add_files(dialog, "Add Unit Files…", folder / "bad.mtf", folder / "stork.mtf")
    assert cells(dialog.added, 0) == ["Stork STK-2"]


def test_nothing_to_add_keeps_it_open_and_cancel_gives_nothing(user):
    def answer(dialog):
        press_button(dialog, "Import")
        assert dialog.error.isVisible()
        press_button(dialog, "Cancel")

    with user.answering(answer):
        assert ImportUnitsDialog.ask(user.window, hex_scenario(), 0) is None


def test_a_placeholder_of_an_earlier_import_is_filled_where_it_stands(user, folder, add_files):
    waiting = unit("0304", name="Lead", placeholder=True, walk=0).replace(design="Stork STK-2")
    dialog = ImportUnitsDialog(user.window, hex_scenario(Blue=[waiting]), 0)
    dialog.show()
    add_files(dialog, "Add Unit Files…", folder / "stork.mtf")
    (filled,) = dialog.value().units()
    assert (filled.name, filled.at, filled.tons, filled.placeholder) == ("Lead", waiting.at, 100, False)
    dialog.reject()


@pytest.mark.parametrize("key", [Qt.Key.Key_Delete, Qt.Key.Key_Backspace])
def test_either_delete_key_removes_a_unit(dialog, folder, add_files, qtbot, key):
    add_files(dialog, "Add a Force…", folder / "force.mul")
    dialog.activateWindow()
    dialog.added.setFocus()
    qtbot.waitUntil(dialog.added.hasFocus)
    dialog.added.setCurrentItem(dialog.added.topLevelItem(1))
    QTest.keyClick(dialog.added, key)
    assert cells(dialog.added, 0) == ["Heron HRN-1", "Skimmer"]


def test_a_record_brings_its_survivors_with_their_damage_and_says_what_it_leaves(
    user, dialog, folder, add_files, qtbot
):
    (folder / "name_changes.txt").write_text("Crane CRN-1|Stork STK-2")
    dialog.browser.read(str(folder))
    qtbot.waitUntil(lambda: not dialog.browser.is_reading)
    hit = location(0, '<slot isHit="true"/>', Front=2)
    ours = entity(hit + embedded(mtf("Curlew", more="HD Armor:9"))) + entity(chassis="Crane", model="CRN-1")
    (folder / "battle.mul").write_text(
        f"<record><survivors>{ours}</survivors><salvage>{entity()}</salvage></record>"
    )
    told = []
    with user.answering(lambda box: (told.append(box.text()), box.accept())):
        add_files(dialog, "Add a Force…", folder / "battle.mul")
    assert "leaves out 1 under 'salvage'" in told[0]
    assert cells(dialog.added, 5) == ["damaged; not kept: critical hits", ""]
    dialog.added.setCurrentItem(dialog.added.topLevelItem(0))
    assert dialog.browser.summary.not_kept.text() == "Not kept: critical hits."
    assert [(each.design, each.armour.HD) for each in dialog.value().units()] == [
        ("Curlew HRN-1", 2),
        ("Stork STK-2", None),
    ]


def test_battle_armour_is_found_by_its_type_and_described(dialog, folder, qtbot):
    blocks = {"UnitType": "BattleArmor", "Name": "Crab", "motion_type": "Jump", "cruiseMP": 1, "jumpingMP": 3}
    blocks |= {
        "armor": 9,
        "armor_type": 32,
        "Trooper Count": 4,
        "weightclass": 2,
        "Squad Equipment": "ISBATaser",
    }
    (folder / "crab.blk").write_text("".join(f"<{key}>\n{each}\n</{key}>\n" for key, each in blocks.items()))
    dialog.browser.read(str(folder))
    qtbot.waitUntil(lambda: not dialog.browser.is_reading)
    dialog.browser.search.setText("infantry stealth")
    summary = dialog.browser.summary
    assert cells(dialog.browser.designs, 4) == ["Battle armour squad"]
    assert [
        each.text() for each in (summary.figures, summary.weapons, summary.armour, summary.equipment)
    ] == [
        "4 troopers, 4 tons, moves 1, jumps 3, BV\N{NO-BREAK SPACE}243",
        "1 × BA Taser (each trooper)",
        "9 points on each trooper",
        "Standard stealth armour",
    ]


def test_a_value_is_listed_and_opens_into_its_parts(dialog, folder, qtbot):
    (folder / "badger.blk").write_text(blk(armor="10\n10\n10\n10"))
    dialog.browser.read(str(folder))
    qtbot.waitUntil(lambda: not dialog.browser.is_reading)
    dialog.browser.designs.sortByColumn(2, Qt.SortOrder.DescendingOrder)
    assert cells(dialog.browser.designs, 2) == ["139", "none", "none"]  # 124 x 0.8 x 1.2 + 17.75 x 1.12
    dialog.browser.search.setText("badger")
    assert "Armour, 40 points" in dialog.browser.summary.value.text()
    dialog.browser.search.setText("stork")
    assert dialog.browser.summary.value.text().startswith("None, because there is no")
