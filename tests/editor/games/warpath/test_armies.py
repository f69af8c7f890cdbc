"""Lists and the library of profiles, in the window."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMenu

from defilade.editor.drawing.scene import INCH
from defilade.editor.forces.panel import ForcesPanel
from defilade.editor.forces.units import UnitHandler
from defilade.editor.games.warpath.forces import Armies
from defilade.editor.games.warpath.handouts import WarpathHandouts
from defilade.editor.games.warpath.library import store
from defilade.editor.games.warpath.library.build_forces import ProfilesDialog
from defilade.editor.games.warpath.preview import Focus, Preview
from defilade.editor.games.warpath.report import WarpathReport
from defilade.editor.workbench.palette import Page
from defilade.scenarios.games.warpath.library.csv_file import read_csv
from support import squad, table_scenario
from user import press_button

ARMY = """Name;Faction;Type;Bases;Points;SH;AR;Keywords;Weapon;Range;Weapon keywords
Harbour Guard;Free Ports;infantry;6;100;5+;5+;Scout;Flare gun;7,5;pining
Crab;Free Ports;walker;3;150;4+;6+;;Harpoon;18;
"""


def battle(*blue):
    scenario = table_scenario(size=(24, 24), Blue=list(blue), Red=[])
    zones = [{"name": "West", "side": "Blue", "edge": "west", "depth": 9}]
    return scenario.model_validate(dict(scenario) | {"zones": zones})


def drop(user, text, *answers):
    (user.folder / "army.csv").write_text(text)
    with user.answering(*answers):
        assert user.part(Armies).take_files([user.folder / "army.csv"])


def own(user):
    return {profile.name: profile.points for profile in user.part(Armies).library.own}


def test_a_list_is_typed_and_filled_against_its_limit_and_may_wait(user):
    user.open(battle())
    drop(user, ARMY, "Import")

    def build(dialog):
        blue = dialog.panes[0]
        blue.limit.setValue(450)
        QTest.keyClicks(dialog.browser.search, "harp")
        QTest.keyClick(dialog.browser.search, Qt.Key.Key_Return)
        assert blue.total.text() == "1 unit, 3 bases, 150 of 450 points, with 300 left"
        dialog.browser.search.clear()
        dialog.browser.group.setCurrentText("Free Ports")
        blue.fill.click()
        assert "450 of 450 points" in blue.total.text()
        assert dialog.deploys.isChecked()
        dialog.deploys.setChecked(False)
        dialog.accept()

    with user.answering(build):
        user.key("Ctrl+U")
    assert {(unit.faction, unit.is_placed) for unit in user.scenario.units()} == {("Free Ports", False)}

    def add_one(dialog):
        assert not dialog.deploys.isChecked()  # since all the others wait
        dialog.deploys.setChecked(True)
        dialog.browser.search.setText("line")
        press_button(dialog.panes[0], "Add")
        assert "which is 90 over" in dialog.panes[0].total.text()
        dialog.accept()

    with user.answering(add_one):
        user.key("Ctrl+U")
    assert [unit.name for unit in user.scenario.units() if unit.is_placed] == ["Line Rifles"]


def test_a_bad_row_imports_nothing_and_a_clash_is_the_users_choice(user):
    user.open(battle())

    def read_the_error(box):
        assert "army.csv" in box.text() and "Row 3, column J (Range): '8-May' is a date" in box.text()
        box.accept()

    drop(user, ARMY.replace(";18;", ";8-May;"), read_the_error)
    assert not store.library_path().exists()
    drop(user, ARMY, "Import")
    for way, points, now in (("skip", 151, [150]), ("replace", 152, [152]), ("both", 153, [152, 153])):

        def answer(dialog, way=way):
            dialog.clashes.setCurrentIndex(dialog.clashes.findData(way))
            dialog.accept()

        drop(user, ARMY.replace("150", str(points)), answer)
        assert list(own(user).values()) == [*now, 100]


def test_profiles_are_made_edited_duplicated_deleted_and_exported(user, monkeypatch):
    user.open(battle())
    dialog = ProfilesDialog(user.window, user.scenario, user.bench.length_unit, user.part(Armies).library)
    browser = dialog.browser

    def typing(name, points):
        def answer(form):
            form.fields["name"].setText(name or form.fields["name"].text())
            form.fields["points"].setValue(points)
            form.accept()

        return answer

    with user.answering(typing("=Militia", 40), typing("", 45), typing("", 50), typing("", 99), "Delete"):
        browser.new()
        browser.edit()
        browser.duplicate()
        browser.search.setText("Line Rifles")
        browser.edit()
        assert own(user) == {"=Militia": 45, "=Militia (2)": 50, "Line Rifles": 99}
        assert [each.points for each in browser.shown()] == [99]
        browser.delete()
    assert [each.points for each in browser.shown()] == [90]  # the built-in one is back

    browser.search.clear()
    browser.group.setCurrentText("My profiles")
    chosen = str(user.folder / "out.csv"), "CSV with semicolons (*.csv)"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: chosen)
    browser.export()
    assert '"\'=Militia";' in (user.folder / "out.csv").read_text("utf-8-sig")
    assert [each.name for each in read_csv(chosen[0]).profiles] == ["=Militia", "=Militia (2)"]


def test_a_unit_kept_from_one_table_is_placed_on_another(user):
    user.open(battle(squad("Veterans", (4, 4), (4, 5.5), points=70, hidden=True, token="sprint")))
    user.part(UnitHandler).fill_unit_menu(menu := QMenu(), "Veterans")
    next(each for each in menu.actions() if each.text() == "Keep in My Profiles").trigger()
    user.open(battle(), "other.yaml")
    user.key("U")
    assert user.page(Page.UNITS).kind.currentText() == "My profiles"
    user.click((5 * INCH, 5 * INCH))
    (unit,) = user.scenario.units()
    assert (unit.name, len(unit.bases), unit.points, unit.hidden, unit.token) == (
        "Veterans",
        2,
        70,
        False,
        None,
    )


def test_the_verdict_the_form_and_the_card_name_what_is_not_played(user):
    gun = {"name": "Gun", "range": 20, "keywords": "pining"}
    blue, red = (
        squad("A", (4, 4), keywords="Scout", weapons=[gun]),
        squad("B", (20, 4), keywords="Shield", points=5),
    )
    user.open(table_scenario(size=(24, 24), Blue=[blue], Red=[red]))
    user.bench.selection.select("A")
    said = "Not played: Scout, pining (Gun; did you mean 'pinning'?)"
    assert {said, "Not played: Shield"} <= user.verdict().keys()

    def mend(form):
        assert form.unplayed.text() == said
        form.weapons.rows[0].keywords.setText("pinning")
        assert form.unplayed.text() == "Not played: Scout"
        form.reject()

    with user.answering(mend):
        user.part(UnitHandler).edit_unit("A")
    handouts = WarpathHandouts(user.scenario, False, 25.4, 180)
    card = handouts.card("A", "#000000")
    assert card.subtitle.endswith("no points") and handouts.card("B", "#000000").subtitle.endswith("5 points")
    assert (card.items[1].text, card.items[2].rows[0][-1]) == ("Keywords: Scout*", "pining*")
    assert card.items[3].text.startswith("* Not played")


def on_paper(*blue, red=()):
    return WarpathHandouts(table_scenario(size=(24, 24), Blue=list(blue), Red=list(red)), False, 25.4, 180)


def test_a_card_marks_no_played_keyword_and_has_no_shoot_without_a_weapon(qapp):
    figures, keywords, notes = (
        on_paper(squad("A", (4, 4), keywords="stealthy", assault=4)).card("A", "#000").items
    )
    assert (figures.figures["Shoot"], figures.figures["Assault"]) == ("–", "4+")
    assert keywords.text == "Keywords: stealthy" and "*" not in notes.text


def test_every_unit_can_have_any_token(qapp):
    tokens = on_paper(squad("A", (4, 4)), squad("B", (8, 4)), red=[squad("C", (20, 4))]).tokens()
    assert Counter(each.name for each in tokens) == {"Overwatch": 3, "Advance": 3, "Sprint": 3, "Pinned": 3}


def test_the_briefing_says_how_waiting_units_are_deployed():
    def terms(*blue, red=()):
        (section,) = on_paper(*blue, red=red).briefing(None)
        return [term for table in section.items for term, _ in table.rows]

    a, b = {"name": "A", "bases": 2}, {"name": "B", "bases": 2}
    assert terms(a, red=[b]) == ["Roll-off", "In turn", "Where"]
    assert terms(a, red=[b | {"arrives": 2}]) == ["Where", "Later"]
    assert terms(squad("A", (4, 4))) == []


@pytest.mark.parametrize(
    ("way", "listed"),
    [
        ("both", {"Line Rifles": 90, "Line Rifles (2)": 7}),
        ("replace", {"Line Rifles": 7}),
        ("skip", {"Line Rifles": 90}),
    ],
)
def test_a_clash_with_a_built_in_profile_is_the_users_choice(user, way, listed):
    user.open(battle())

    def answer(dialog):
        assert "differs from the built-in one" in dialog.units.topLevelItem(0).text(0)
        dialog.clashes.setCurrentIndex(dialog.clashes.findData(way))
        dialog.accept()

    drop(user, "Name,Bases,Points,Shoot,Armour\nLine Rifles,2,7,4,4", answer)
    profiles = user.part(Armies).library.profiles
    assert {each.name: each.points for each in profiles if "Line Rifles" in each.name} == listed


def test_a_faction_is_one_however_it_is_spelt(user):
    user.open(battle())
    drop(user, "Name,Faction,Bases,Shoot,Armour\nA,plague,1,4,4\nB,Plague,1,4,4\nC,Plague,1,4,4", "Import")
    dialog = ProfilesDialog(user.window, user.scenario, user.bench.length_unit, user.part(Armies).library)
    dialog.browser.group.setCurrentText("Plague")
    assert [each.name for each in dialog.browser.shown()] == ["A", "B", "C"]
    assert dialog.browser.list.topLevelItem(0).text(5) == "–"  # its Shoot, since it has no weapon


def test_a_click_on_an_empty_list_frames_its_side(user):
    user.open(battle())

    def build(dialog):
        QTest.mouseClick(dialog.panes[1].units.viewport(), Qt.MouseButton.LeftButton)
        QTest.keyClick(dialog.browser.search, Qt.Key.Key_Return)
        dialog.accept()

    with user.answering(build):
        user.key("Ctrl+U")
    assert [len(side.units) for side in user.scenario.sides] == [0, 1]


def test_forces_marks_a_waiting_unit_that_is_hidden(user):
    user.open(battle({"name": "Spy", "bases": 2, "hidden": True}))
    tree = user.window.findChild(ForcesPanel)
    assert tree.findItems("Spy", Qt.MatchFlag.MatchRecursive)[0].text(1) == "hidden, not placed"


def test_a_sprinting_units_assault_leads_the_verdict():
    guards = squad("B", (8, 4), keywords="Shield", token="overwatch", weapons=[{"name": "Gun", "range": 12}])
    scenario = table_scenario(size=(24, 24), Blue=[squad("A", (4, 4), token="sprint")], Red=[guards])
    preview = Preview(scenario, Focus(unit="A"))
    rows = list(WarpathReport(preview, print, print, print).rows())
    texts = [row.text for row in rows]
    assert texts.index("ASSAULT ON B") < texts.index("Bases that A loses") < texts.index("You strike")
    assert texts.index("You strike") < texts.index("AT B") and texts.count("Not played: Shield") == 1
    assert rows[texts.index("You strike")].value == "up to 1 die, 5+, 5+"
