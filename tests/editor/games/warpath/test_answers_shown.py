"""What the window shows of a table agrees with the rules, and a drag takes what is on top."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from shapely import Point

from defilade.editor.drawing.canvas import Layer
from defilade.editor.drawing.scene import INCH
from defilade.scenarios import path
from defilade.scenarios.forces.totals import Total
from support import at, box, hex_scenario, squad, table_scenario, unit

RIFLE = {"name": "Rifle", "range": 18}
HILL = {"kind": "hill", "shape": "ellipse", "at": [10, 8], "size": [9, 7]}
RIVER = {"kind": "river", "line": [(12, -1), (12, 17)]}
ROAD = {"kind": "road", "line": [(-1, 8), (25, 8)]}


def spot(x, y):
    return x * INCH, y * INCH


def having(scenario, **keys):
    return type(scenario).model_validate(scenario.to_data() | keys)


def test_shading_is_for_the_height_of_the_present_target(user):
    wall = {"kind": "high-wall", "line": [[10, 3], [10, 13]]}
    enemies = [squad("Walker", (17, 8), type="walker"), squad("Men", (19, 10.5))]
    user.open(
        table_scenario(wall, size=(24, 16), Blue=[squad("Rifles", (4, 8), weapons=[RIFLE])], Red=enemies)
    )
    user.click(spot(4, 8))

    def shading():
        blocked = user.live.preview.sweep.view.blocked
        height = next(
            each for each in user.bench.parts.switches if each and each.text() == "Height of Target"
        )
        return height.iconText(), blocked.contains(Point(15, 8))

    assert shading() == ("Height 3 ▾", False) and user.verdict()["Sight"].endswith("cover")
    user.click_row("Men")
    assert shading() == ("Height 2 ▾", True) and user.verdict()["Sight"].endswith("blocked")
    user.choose("Analyse", "Height of Target", "Height 6 (super-heavies)")
    assert shading() == ("Height 6 ▾", False)
    user.choose("Analyse", "Height of Target", "Follow the Target")
    assert shading() == ("Height 2 ▾", True)


def test_a_resilient_target_shows_damage_and_tokens(user):
    gun = squad("Gun", (4, 8), shoot=3, weapons=[RIFLE | {"dice": 4, "keywords": ["ap 3"]}])
    fortress = squad("Fortress", (17, 8), armour=6, keywords=["resilience 3"])
    user.open(table_scenario(size=(24, 16), Blue=[gun], Red=[fortress]))
    user.click(spot(4, 8))
    assert "Damage 2.25" in user.verdict() and user.verdict()["Tokens stripped"] == "1.37"


@pytest.mark.parametrize(("listed", "mark"), [("objectives", {"letter": "A"}), ("labels", {"text": "Camp"})])
def test_a_drag_moves_the_mark_and_not_the_hill_beneath(user, listed, mark):
    before = having(table_scenario(HILL, size=(24, 16)), **{listed: [mark | {"at": [10.1, 8]}]})
    user.open(before)
    user.click(spot(10.1, 8))
    assert user.scenario == before
    user.drag(spot(10.1, 8), spot(12, 9), spot(14, 10))
    assert getattr(user.scenario, listed)[0].at == (14, 10) and user.scenario.map == before.map
    user.key("Ctrl+Z")
    assert user.scenario == before


def test_a_mark_in_a_hidden_layer_is_not_in_the_way(user):
    user.open(having(table_scenario(HILL, size=(24, 16)), objectives=[{"letter": "A", "at": [10, 8]}]))
    user.bench.view.show_layer(Layer.OBJECTIVES, False)
    user.drag(spot(10, 8), spot(12, 8), spot(14, 8))
    assert (user.scenario.objectives[0].at, user.scenario.map.pieces[0].at) == ((10, 8), (14, 8))


def test_on_hexes_a_drag_moves_a_mark_unless_a_move_is_being_planned(user):
    scenario = hex_scenario(Blue=[unit("0502", "S", name="Scout", walk=6)])
    user.open(having(scenario, objectives=[{"letter": "A", "at": "0808"}]))
    user.bench.selection.select(None)
    user.drag("0808", "0606", "0505")
    assert user.scenario.objectives[0].at == at("0505")
    user.click("0502")
    user.drag("0505", "0506")
    assert user.scenario.objectives[0].at == user.live.focus.value.goal == at("0505")


def test_a_bridge_is_drawn_and_goes_with_its_road(user):
    def is_timber():
        colour = user.colour(spot(12.1, 8.8))
        return colour.red() - colour.blue() > 50

    user.open(table_scenario(RIVER, ROAD, size=(24, 16)))
    user.hover(spot(12, 8))
    assert user.window.place.text().endswith("bridge") and is_timber()
    user.drag(spot(4, 8), spot(4, 6), spot(4, 3))
    assert not is_timber()


def test_a_piece_is_made_impassable_in_the_palette(user):
    user.open(table_scenario(box("ruins", 10, 0, 14, 16), size=(24, 16)))
    user.click(spot(12, 8))
    QTest.keyClick(user.editor.inspector.impassable, Qt.Key.Key_Space)
    assert user.scenario.map.pieces[0].impassable
    assert path(user.scenario, (4, 8), (20, 8)).length is None


def test_a_label_is_caught_by_the_end_of_its_text(user):
    before = having(
        table_scenario(HILL, size=(24, 16)), labels=[{"text": "Hold at all costs", "at": [10, 8]}]
    )
    user.open(before)
    user.drag(spot(11.5, 8), spot(11.5, 9), spot(11.5, 11))
    assert user.scenario.labels[0].at == (10, 11) and user.scenario.map == before.map


def test_targets_give_the_losses_or_why_there_is_no_shot(user, qtbot):
    enemies = [squad("Near", (10, 14), armour=4), squad("Behind", (17, 5)), squad("Far", (40, 14))]
    gun = squad("Gun", (4, 8), shoot=4, weapons=[RIFLE | {"dice": 1}])
    user.open(table_scenario(box("building", 9, 2, 12, 9), Blue=[gun], Red=enemies))
    user.click(spot(4, 8))
    qtbot.waitUntil(lambda: user.live.is_settled, timeout=60_000)
    assert not user.live.preview.sweep.is_coarse
    rows = user.verdict()
    # Five faces of eight hit, and five of eight damage.
    assert [rows[name].split(" · ")[0] for name in ("Near", "Behind", "Far")] == [
        "removes 0.4",
        "no sight",
        "out of range",
    ]


def test_one_base_is_not_plural():
    (alone,) = table_scenario(Blue=[squad("Gun", (4, 8))]).units()
    assert Total.of(type(alone), [alone]).size == "1 base"
