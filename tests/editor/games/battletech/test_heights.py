"""Heights, risks, heat and buildings in the preview."""

import pytest
from PySide6.QtWidgets import QMenu

from defilade.editor.games.battletech.path_art import hazards
from defilade.editor.games.battletech.units import BattleTechUnitHandler
from defilade.scenarios.games.battletech.conditions import Conditions
from defilade.scenarios.games.battletech.minefield import Minefield
from support import at, hex_scenario, unit
from user import ALT, CTRL, SHIFT

VTOL = {"motive": "vtol", "walk": 8, "weapons": [{"name": "Medium Laser", "mount": "front"}]}
PLATOON = {"design": "Foot Platoon (Rifle)"}
HOUSE = "medium building height 3"


@pytest.fixture(autouse=True)
def pointer_put_away(user):
    """Qt sends no move to where the last test left the pointer."""
    yield
    user.hover("1617")


def facing_a_foe(hexes=None, foe=None, **me):
    return hex_scenario(
        hexes,
        Blue=[unit("0503", "S", name="Me", **me)],
        Red=[unit("0509", name="Foe", **(foe or {"weapons": ["PPC"]}))],
    )


def chips(user):
    return [each.iconText() for each in user.bench.parts.switches if each and each.isVisible()]


def menu_item(user, place, *names):
    user.hover(place)
    menu = holder = QMenu(user.window)
    user.part(BattleTechUnitHandler).fill_menu(menu, user.bench.pointer)
    for name in names:
        (item,) = [each for each in holder.actions() if each.text() == name]
        holder = next((each for each in menu.findChildren(QMenu) if each.menuAction() is item), None)
    return item


def test_keys_and_the_wheel_choose_where_a_flight_ends_and_the_move_keeps_it(user):
    user.open(facing_a_foe({"0507": "level 3"}, elevation=1, **VTOL))
    zoom = user.bench.view.zoom
    user.hover("0505")
    assert user.verdict()["Path"] == "2 of 8 MP" and "No sight" in user.verdict()
    user.key("PgUp", "+")
    user.wheel("0505", 2, ALT)
    user.wheel("0505", -1, CTRL | SHIFT)
    assert user.verdict()["Path"] == "5 of 8 MP" and "No sight" not in user.verdict()
    assert "Height 4 ▾" in chips(user) and "Can cruise to elevation 4, with MP" in user.legend()
    assert [text for _, text, _ in hazards(user.live.preview.route)] == ["▲3"]
    assert user.bench.view.zoom == zoom
    user.click("0505")
    user.key("Shift+Return")
    assert (user.scenario.unit("Me").elevation, user.live.focus.value.height) == (4, None)


def test_the_menu_lands_a_vtol_and_escape_forgets_it(user):
    user.open(facing_a_foe(elevation=2, **VTOL))
    user.choose("Analyse", "Height", "End Landed")
    user.hover("0505")
    assert user.verdict()["Path"] == "4 of 8 MP"
    assert "if it cruises to 0505, landed, facing S" in user.verdict()
    user.key("Esc")
    assert user.bench.selection.unit == "Me" and "Height ▾" in chips(user)


def test_with_no_move_previewed_the_unit_itself_changes_floor(user):
    user.open(before := facing_a_foe({"0503": HOUSE}, elevation=0, **PLATOON))
    user.hover("0503")
    user.key("PgUp", "PgUp", "-")
    assert "in 0503, on floor 1" in user.verdict()
    menu_item(user, "0503", "Height", "On the roof").trigger()
    user.key("PgUp")
    assert "in 0503, on the roof" in user.verdict()
    user.key(*["Ctrl+Z"] * 4)
    assert user.scenario == before


def test_the_eye_and_the_rulers_ends_are_raised(user):
    user.open(hex_scenario({"0506": "level 3"}))
    user.key("O")
    user.hover("0503")
    assert "Hidden" in user.legend()
    user.key("PgUp", "PgUp", "PgUp")
    assert "a VTOL in 0503, at elevation 3, and a standing 'Mech in each other hex" in user.verdict()
    user.key("M")
    user.click("0503")
    user.click("0509")
    assert "Blocked" in user.verdict()
    user.key("PgUp", "PgUp", "PgUp")
    assert "Visible" in user.verdict()
    user.hover("0502")
    user.key("PgUp")
    assert user.live.focus.value.ruler_heights == (1, 3)


def test_a_closed_building_leads_to_the_switch(user):
    user.open(facing_a_foe({"0504": "light building"}, kind="vehicle"))
    user.click("0504")
    user.click_row("Go through buildings")
    assert "if it cruises to 0504, on the ground floor, facing S" in user.verdict()
    user.bench.view.setFocus()
    user.key("G")
    assert "Path" not in user.verdict()


def test_a_path_shows_a_roof_that_collapses_its_rolls_and_its_mines(user):
    scenario = facing_a_foe({"0504": "light building", "0505": "rubble"}, tons=100, walk=6)
    user.open(scenario.replace(minefields=(Minefield(side="Red", density=20, hexes="0505"),)))
    user.hover("0505")
    verdict, route = user.verdict(), user.live.preview.route
    assert "The roof of 0504 collapses: 100 tons on a CF of 15" in verdict
    assert [value for text, value in verdict.items() if text.startswith("Piloting roll in 0505")] == [
        "5+ 83%"
    ]
    assert (verdict["Sets off mines"], verdict["Damage to expect from mines"]) == ("42%", "8.3")
    assert [text for _, text, _ in hazards(route)] == ["collapses", "mines 42%", "roll 5+ · 83%", "▲1", "▼1"]


def test_modes_suit_the_unit_and_show_this_turns_mp(user):
    hot, tank = unit("0503", name="Hot", walk=5, heat=10), unit("0703", name="Tank", kind="vehicle", walk=4)
    user.open(hex_scenario(Blue=[hot, tank, unit("0903", name="Foot", **PLATOON)]))
    assert chips(user)[:4] == ["Stand", "Walk 3", "Run 5", "Jump 0"]
    user.key("3")
    user.click("0703")
    assert chips(user)[:4] == ["Stand", "Cruise 4", "Flank 6", "Height ▾"]
    user.click("0903")
    assert chips(user)[:3] == ["Stand", "Walk 1", "Height ▾"]
    user.hover("0904")
    assert "if it walks to 0904" in user.verdict()


def test_the_road_bonus_counts_among_the_mp(user):
    user.open(facing_a_foe({f"05{y:02}": "pavement" for y in range(3, 9)}, kind="vehicle", walk=4))
    user.hover("0508")
    assert user.verdict()["Path"] == "5 of 5 MP"


def test_a_prone_mech_turns_where_it_lies_or_stands_up(user):
    user.open(facing_a_foe(kind="prone"))
    user.click_row("Turn where it lies")
    assert user.verdict()["Path"] == "1 of 4 MP" and user.live.preview.actor.kind == "prone"
    user.key("Esc")
    user.click_row("Stand up here")
    assert user.verdict()["Path"] == "2 of 4 MP"
    user.click_row("Move the unit itself")
    assert user.scenario.unit("Me").kind == "mech"


def test_the_least_height_and_the_visual_range_are_shaded(user):
    user.open(hex_scenario({"0506": "level 4"}).replace(conditions=Conditions(light="full_moon")))
    user.key("O", "Shift+H")
    user.hover("0503")
    assert user.legend() == ["Visual range: 10 hexes (full moon)", "Seen from height 3–4"]
    assert user.live.preview.least_height[at("0509")] == 3
    user.choose("Analyse", "Kind of Target", "VTOL", "VTOL at elevation 4")
    assert user.live.preview.least_height[at("0509")] == 4
    user.key("S")
    assert "Hidden" not in user.legend()


def test_infantry_indoors_is_reached_through_its_building(user):
    user.open(facing_a_foe({"0509": HOUSE}, {"elevation": 0, **PLATOON}, weapons=["PPC"]))
    assert "Target indoors" in user.verdict()
    user.click_row("Fire at its building")
    verdict = user.verdict()
    # Gunnery 4, less 4 for a target that cannot move. Half of 10 gets through, which is one trooper.
    assert (verdict["Needs 0+"], verdict["Damage to expect"], verdict["Reaches Foe"]) == (
        "100%",
        "10.0",
        "1.0 troopers",
    )
    user.key("N")
    assert user.live.focus.value.target == "Foe"
    user.click("0509")
    assert "RETURN FIRE AT ITS BUILDING" in user.verdict() and user.verdict()["Me"] == "0+ 100%"


def test_the_next_building_is_hit_automatically(user):
    user.open(facing_a_foe({"0504": HOUSE}, weapons=["Medium Laser"]))
    user.key("1")
    user.click("0504", CTRL)
    assert "Hits automatically" in user.verdict() and user.verdict()["Medium Laser (CT)"] == "automatic"


def test_indirect_fire_names_its_spotter_and_shows_that_line(user):
    scenario = facing_a_foe({"0505": "level 4"}, weapons=["LRM 10"])
    user.open(scenario.plus_unit(0, unit("0809", name="Eyes")))
    assert "It has no line of its own, so Eyes spots for it." in user.verdict()
    assert user.verdict()["LRM 10 (CT)"].startswith("indirect")
    assert user.live.side_view.hexes[0] == at("0809")


def test_an_lbx_cannon_is_loaded_with_cluster(user):
    user.open(facing_a_foe(weapons=["LB 10-X AC"]))
    assert "Needs 4+" in user.verdict()
    user.click_row("Load cluster ammunition")
    assert "Needs 3+" in user.verdict()
    user.key("Ctrl+Z")
    assert "Needs 4+" in user.verdict()


def test_the_verdict_gives_the_heat_and_what_stays_within_no_penalty(user):
    user.open(facing_a_foe(weapons=["PPC", "PPC"], heat_sinks=10))
    user.key("3")
    user.hover("0504")
    heats = [line.row.value for line in user.live.report.rows.lines if line.row.text == "Heat"]
    assert heats == ["+22, ends at 12", "+12, ends at 2"]
    assert "Next turn, that heat costs -2 MP and +1 to hit." in user.verdict()
    assert (user.verdict()["Firing all that can hit"], user.verdict()["Firing with no new penalty"]) == (
        "14.4",
        "7.2",
    )
    user.open(facing_a_foe(weapons=["PPC", "PPC"]), "other.yaml")
    assert "Its heat sinks are not known, so no weapon is held back." in user.verdict()


def test_rows_below_the_panels_edge_follow_once_the_pointer_rests(user, qtbot):
    foes = [
        unit(f"{x:02}{y:02}", name=f"Foe {x} {y}", weapons=["PPC"])
        for x in range(3, 9)
        for y in (9, 10, 11, 12)
    ]
    user.open(hex_scenario(Blue=[unit("0503", "S", name="Me", weapons=["PPC"])], Red=foes))
    rows = user.live.report.rows

    def last():
        return " ".join(rows.lines[-1].row.value.split())

    qtbot.waitUntil(lambda: last() == "6+ 72%")
    user.hover("0506")
    # It has come to 7 hexes from the furthest, which is still medium range, and has earned +1.
    qtbot.waitUntil(lambda: last() == "7+ 58%")
