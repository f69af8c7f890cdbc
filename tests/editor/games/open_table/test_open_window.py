import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from defilade.editor.analysis.runner import AnalysisRunner
from defilade.editor.drawing.scene import INCH
from defilade.editor.games.open_table.handouts import OpenHandouts
from defilade.editor.games.open_table.live import LivePreview
from defilade.editor.games.open_table.overlays import REACH, shaded_areas
from defilade.editor.games.open_table.tools import PlaceTool
from defilade.editor.workbench.workbench import Dock
from defilade.scenarios import load
from defilade.scenarios.games.open_table.scenario import OpenScenario
from user import SHIFT, press_button


def on(x, y):
    return x * INCH, y * INCH


@pytest.fixture
def settled(user, qtbot):
    """Opens a small table, and gives a function that waits for the thread and then reads the Verdict."""
    pieces = [{"kind": "building", "at": (20, 30), "size": (4, 6)}]
    sides = [
        {"name": "A", "units": [{"name": "Scout", "base": 1, "bases": [(10, 20)]}]},
        {"name": "B", "units": [{"name": "Pair", "base": 1, "bases": [(30, 20), (30, 22)]}]},
    ]
    user.open(OpenScenario.model_validate({"table": {"size": (60, 40), "pieces": pieces}, "sides": sides}))

    def verdict():
        qtbot.waitUntil(lambda: user.part(LivePreview).is_settled)
        return user.verdict()

    return verdict


def test_sight_follows_a_piece_before_it_is_dropped(user, settled):
    assert (settled()["Seen whole"], settled()["Its models in sight"]) == ("2 of 2", "2 of 2")
    user.press(on(20, 30))
    user.hover(on(20, 25), on(20, 20.5))
    assert settled()["Out of sight"] == '19"'
    assert "The building, height 4, blocks" in settled()
    user.release(on(20, 20.5))


def test_a_typed_move_and_ranges_change_the_map_and_not_the_scenario(user, settled):
    live = user.part(LivePreview)
    user.hover(on(10, 12.5))
    assert settled()["Way there"].endswith("out of reach")
    QTest.keyClicks(live.typed.move_field, "6+3")
    QTest.keyClicks(live.typed.ranges_field, "12 18")
    assert settled()["Way there"].endswith('" in reach')
    assert shaded_areas(live.preview, live.work.areas)[REACH].bounds == pytest.approx(
        (1, 11, 19, 29), abs=0.02
    )
    assert [ring.within.bounds[2] for ring in live.preview.rings] == pytest.approx([22.5, 28.5])
    QTest.keyClicks(live.typed.move_field, "x")
    QTest.keyClicks(live.typed.ranges_field, "y")
    assert [line[:12] for line in live.typed.error.text().splitlines()] == ["Move: expect", "Ranges: expe"]
    assert not user.bench.document.has_edits


def test_a_drag_is_measured_from_where_the_unit_stood(user, settled):
    user.press(on(10, 20))
    user.hover(on(11, 20), on(15, 20))
    length, verdict = settled()["Way there"].split('" ')
    assert (float(length), verdict) == (pytest.approx(5, abs=0.1), "in reach")
    user.release(on(15, 20))
    user.press(on(30, 22), SHIFT)
    user.hover(on(30, 23), on(30, 26))
    user.release(on(30, 26), SHIFT)
    assert [round(place.y) for place in user.scenario.unit("Pair").bases] == [20, 26]


def test_templates_are_laid_and_counted(user, settled):
    user.key("B")
    user.drag(on(40, 10), on(35, 15), on(30, 19.5))
    assert settled()["Pair"] == "1 under it, 1 wholly"
    user.choose("Analyse", "Template", "Flame")
    user.drag(on(10, 20), on(14, 20), on(20, 20))
    assert "No model is under it." in settled()
    assert user.part(LivePreview).preview.laid.bounds[::2] == pytest.approx((10.5, 18.5), abs=0.02)


def test_units_on_ovals_are_placed_edited_and_saved(user, settled):
    page = user.part(PlaceTool).roster
    page.designs.itemClicked.emit(page.designs.topLevelItem(5), 0)
    user.drag(on(45, 10), on(47, 10), on(50, 10))
    user.key("V")

    def edit(dialog):
        dialog.fields["base"].setText("90 x 52mm")
        dialog.fields["ranges"].setText("24")
        dialog.fields["models"].setValue(2)
        press_button(dialog, "OK")

    with user.answering(edit):
        user.choose("Edit", "Edit Unit")
    user.key("Ctrl+S")
    data = load(user.folder / "scenario.yaml").to_data()["sides"][0]["units"][1]
    assert (data["name"], data["base"], data["ranges"], len(data["bases"])) == (
        "Cavalry",
        ["90mm", "52mm"],
        [24],
        2,
    )


def test_house_rules_save_only_what_was_changed(user, settled):
    def change(dialog):
        dialog.terrain["ruins"]["solid"].setChecked(True)
        dialog.usual["move"].setText("8")
        press_button(dialog, "OK")

    with user.answering(change):
        user.choose("Map", "House Rules")
    assert user.scenario.rules.house_rules() == {"terrain": {"ruins": {"solid": True}}, "usual": {"move": 8}}


def test_analyses_have_the_keys_that_they_have_in_other_games(user, settled):
    actions = user.part(AnalysisRunner).actions.values()
    assert {each.text(): each.shortcut().toString() for each in actions} == {
        "Exposure": "Ctrl+3",
        "Fairness": "Ctrl+5",
    }


@pytest.mark.parametrize("outline", ["base", "hull"])
def test_a_printed_counter_that_is_not_round_marks_its_front(qapp, outline):
    units = [{"name": "A", outline: ("90mm", "52mm"), "bases": [(10, 10)]}]
    scenario = OpenScenario.model_validate(
        {"table": {"size": (60, 40)}, "sides": [{"name": "A", "units": units}]}
    )
    (counter,) = OpenHandouts(scenario, False, 25.4, 180).counters("A", "#2060c0")
    image = QImage(100, 60, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.translate(50, 30)
        counter.paint(painter)
    front, back = ({image.pixel(50 + side * x, 30) for x in range(36, 43)} for side in (1, -1))
    assert len(back) == 1 < len(front)


def test_an_analysis_takes_the_room_that_the_palette_had(user, settled, qtbot):
    user.key("Esc", "Esc", "Ctrl+A")
    palette, analysis = (user.window.docks.by_name[name] for name in (Dock.PALETTE, Dock.ANALYSIS))
    qtbot.waitUntil(lambda: palette.height() > user.window.height() / 2)
    user.key("Ctrl+5")
    qtbot.waitUntil(lambda: analysis.height() > palette.height())
