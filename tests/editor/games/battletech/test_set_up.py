"""Setting up a combined-arms scenario in the window: shared hexes, the unit form, conditions and minefields."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QMenu

from defilade.editor.games.battletech.conditions import ConditionsSection
from defilade.editor.games.battletech.mine_tool import MineTool
from defilade.editor.games.battletech.place_tool import PlaceTool
from defilade.editor.games.battletech.unit_dialog import BattleTechUnitDialog
from defilade.editor.games.battletech.units import BattleTechUnitHandler
from defilade.editor.maps.hex.stacks import spots
from defilade.editor.workbench.palette import Page
from defilade.geometry.hex.plane import centre
from defilade.scenarios import load
from defilade.scenarios.designs.machine import roster
from defilade.scenarios.games.battletech.conditions import Conditions
from defilade.scenarios.games.battletech.minefield import Minefield
from support import at, hex_scenario, unit
from user import CTRL, SHIFT, press_button

TANK = {"design": "Vedette Medium Tank"}


def counter_of(user, name):
    return spots(user.scenario, user.bench.view.zoom)[name][:2]


def take_up(user, kind, design):
    page = user.part(PlaceTool).roster
    page.kind.setCurrentText(kind)
    items = (page.designs.topLevelItem(n) for n in range(page.designs.topLevelItemCount()))
    page.designs.itemClicked.emit(next(item for item in items if item.text(0) == design), 0)


def names_in(user, place):
    return [each.name for each in user.scenario.units_at(at(place))]


def test_each_unit_in_a_hex_can_be_picked_dragged_and_aimed_at(user):
    blue = [unit("0505", name="A", **TANK), unit("0505", name="B", kind="infantry")]
    red = [unit("0505", name="C", **TANK), unit("0505", name="D", kind="battle_armor")]
    user.open(hex_scenario(Blue=[*blue, unit("0510", name="Far", **TANK)], Red=red))
    user.key("1")
    for name in "DCBA":
        user.click(counter_of(user, name))
        assert user.bench.selection.unit == name
    assert user.window.place.text().endswith("A, B, C, D")
    user.click("0510")
    for name in "CD":
        user.click(counter_of(user, name), CTRL)
        assert user.live.focus.value.target == name
    user.drag(counter_of(user, "B"), "0606", "0707")
    assert (names_in(user, "0505"), names_in(user, "0707")) == (["A", "C", "D"], ["B"])


def test_two_friends_share_a_hex_and_a_third_is_told_why_not(user):
    user.open(hex_scenario(Blue=[unit("0505", name="A", **TANK), unit("0707", name="B", **TANK)]))
    take_up(user, "Platoons", "Foot Platoon (Rifle)")
    user.click("0505")
    user.click("0505")
    assert names_in(user, "0505") == ["A", "Foot Platoon (Rifle)"]
    user.hover("0506", "0505")
    assert "only two friends can share a hex" in user.window.hint.text()
    user.key("V")
    user.drag("0707", "0606", "0505")
    assert names_in(user, "0606") == ["B"]
    assert "0505 is occupied by A and Foot Platoon" in user.window.statusBar().currentMessage()


def test_infantry_goes_indoors_and_a_vtol_stays_in_the_air(user):
    user.open(hex_scenario({"0505": "building:2;bldg_elev:3;bldg_cf:40"}, Blue=[]))
    take_up(user, "Platoons", "Foot Platoon (Rifle)")
    user.click("0505")
    take_up(user, "VTOLs", "Ferret Light Scout VTOL")
    user.click("0505")
    user.click("0909")
    assert [each.elevation for each in user.scenario.units()] == [0, 4, 1]
    user.key("V", "1")
    user.drag(counter_of(user, "Ferret Light Scout VTOL"), "0606", "0707")
    user.drag("0909", "0505", "0303")
    assert [each.elevation for each in user.scenario.units()] == [0, 4, 1]


def test_the_rim_of_a_friends_hex_plans_a_move_into_it(user):
    user.open(hex_scenario(Blue=[unit("0505", name="A", **TANK), unit("0504", name="B", **TANK)]))
    x, y = centre(at("0504"))
    user.click((x + 49, y))
    user.key("Shift+Return")
    assert names_in(user, "0504") == ["A", "B"]


def test_a_pasted_unit_joins_its_original_unless_both_are_mechs(user):
    user.open(hex_scenario(Blue=[unit("0505", name="Tank", **TANK), unit("0909", name="Mech")]))
    user.key("1")
    for place in ("0505", "0909"):
        user.click(place)
        user.key("Ctrl+C", "Ctrl+V")
    assert names_in(user, "0505") == ["Tank", "Tank 2"]
    assert user.scenario.unit("Mech 2").at.distance(at("0909")) == 1


def test_a_waiting_unit_is_deployed_into_a_friends_hex(user):
    waiting = unit("0101", name="Late", kind="infantry").model_dump(exclude_defaults=True, exclude={"at"})
    user.open(hex_scenario(Blue=[unit("0505", name="A"), waiting]))
    user.bench.selection.select("Late")
    user.click("0505")
    assert names_in(user, "0505") == ["A", "Late"]


def test_the_palette_offers_every_design_under_its_kind(user):
    user.open(hex_scenario())
    page, offered = user.part(PlaceTool).roster, {}
    for number in range(page.kind.count()):
        page.kind.setCurrentIndex(number)
        rows = range(page.designs.topLevelItemCount())
        offered |= {page.designs.topLevelItem(n).text(0): page.kind.currentText() for n in rows}
    assert offered.keys() == roster().keys()
    assert offered["Ferret Light Scout VTOL"] == "VTOLs" and offered["Locust LCT-1V"] == "'Mechs"


def test_the_menu_switches_a_searchlight(user):
    user.open(hex_scenario(Blue=[unit("0505", "S", name="A")]))
    user.key("1")
    x, y = centre(at("0505"))
    unlit, menu = user.colour((x + 15, y + 70)), QMenu()
    user.part(BattleTechUnitHandler).fill_unit_menu(menu, "A")
    next(each for each in menu.actions() if each.text() == "Searchlight").trigger()
    assert user.scenario.unit("A").searchlight
    assert user.colour((x + 15, y + 70)).red() > unlit.red()


EVERYTHING = {
    **{"troopers": 7, "squads": 2, "heat_sinks": 0, "double_heat_sinks": True, "targeting_computer": True},
    **{
        "probe": "beagle",
        "stealth": "mimetic",
        "armour_divisor": 1.5,
        "tons": 12.34567,
        "run": 3,
        "torso_jets": 1,
    },
    **{"heat": 6, "searchlight": True, "lit": True, "fired": True, "elevation": 0},
    "armour": {"trooper": 9, "rotor": 2, "CT": 5},
    "weapons": [
        {"name": "LB 10-X AC", "ammo": "cluster", "heat": 9, "class": "energy", "under_water": "1/2/3"},
        {"name": "Auto-Rifle", "per_trooper": 0.35, "own_hex": -1, "against_platoon": "2D6"},
    ],
}


@pytest.mark.parametrize("kind", ["prone", "vehicle", "infantry", "battle_armor", "gun_emplacement"])
def test_the_form_loses_nothing_and_fits_a_small_screen(user, kind):
    edited = unit("0505", name="A", kind=kind, **EVERYTHING)
    dialog = BattleTechUnitDialog(user.window, hex_scenario(Blue=[edited]), edited)
    dialog.show()
    assert dialog.value() == edited
    assert dialog.width() <= 1280 and dialog.height() <= 680
    dialog.close()


def test_the_form_follows_the_kind(user):
    mech = unit("0505", name="A", design="Locust LCT-1V")
    dialog = BattleTechUnitDialog(user.window, hex_scenario(Blue=[mech]), mech)

    def shown():
        return {
            key for key in ("troopers", "heat", "facing", "run") if dialog.fields[key].isVisibleTo(dialog)
        }

    dialog.show()
    assert shown() == {"heat", "facing", "run"}
    dialog.fields["kind"].setCurrentText("infantry")
    motive, names = dialog.fields["motive"], dialog.weapons.rows[0].name
    assert shown() == {"troopers"}
    assert motive.findText("jump") >= 0 > motive.findText("naval")
    assert names.findText("Auto-Rifle") >= 0 > names.findText("AC/20")
    press_button(dialog, "Add Weapon")
    platoon = dialog.value()
    assert platoon.weapons[-1].figures.is_for_platoons
    assert (platoon.troopers, platoon.speeds, platoon.tons, platoon.heat_sinks) == (28, "1/0", 0, None)
    assert platoon.armour.CT is None
    dialog.close()


def test_the_form_refuses_only_a_hex_that_is_full(user):
    mechs = [unit("0505", name="A"), unit("0606", name="B")]
    scenario = hex_scenario(Blue=[*mechs, unit("0707", name="Tank", **TANK)])
    dialog = BattleTechUnitDialog(user.window, scenario, mechs[0])
    dialog.fields["hex"].setText("0707")
    assert dialog.value().at == at("0707")
    dialog.fields["hex"].setText("0606")
    with pytest.raises(ValueError, match="0606 is occupied by B, and two 'Mechs"):
        dialog.value()


def choose_condition(user, key, text):
    field = user.page(Page.PLAN).findChild(ConditionsSection).fields[key]
    field.activated.emit(field.findText(text))


def test_conditions_are_set_tint_the_map_and_are_undone(user):
    user.open(hex_scenario())
    by_day = user.colour("0505")
    choose_condition(user, "light", "Moonless")
    assert 60 < user.colour("0505").lightness() < by_day.lightness() - 40
    choose_condition(user, "weather", "Gusting rain")
    assert user.scenario.conditions == Conditions(
        light="moonless", weather="gusting_rain", wind="strong_gale"
    )
    assert user.window._rules.text().startswith("Moonless night, gusting rain, strong gale")
    user.key("Ctrl+Z", "Ctrl+Z")
    assert user.scenario.conditions == Conditions() and user.colour("0505") == by_day
    assert user.page(Page.PLAN).findChild(ConditionsSection).fields["wind"].currentText() == "Calm"


def test_mines_are_painted_erased_made_known_and_deleted(user):
    user.open(hex_scenario(Blue=[], Red=[]))
    user.key("D")
    section = user.part(MineTool).section
    section.side.activated.emit(1)
    section.density.setCurrentText("20")
    user.drag("0503", "0506")
    user.click("0504", SHIFT)
    assert user.scenario.minefields == (Minefield(side="Red", density=20, hexes="0503 0505 0506"),)

    def choose(text):
        next(line.row for line in section.rows.lines if line.row.text.strip() == text).choose()

    choose("Red, density 20")
    choose("Make it known")
    assert user.scenario.minefields[0].known
    choose("Delete")
    assert not user.scenario.minefields
    user.key("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert len(user.scenario.minefields[0].hexes) == 4


def test_a_side_sees_only_its_own_secret_mines(user):
    mines = (Minefield(side="Red", hexes="0505"), Minefield(side="Blue", hexes="0909"))
    user.open(hex_scenario(Blue=[], Red=[]).replace(minefields=mines))
    for viewer, seen in (("Game Master", ["0505", "0909"]), ("Blue", ["0909"]), ("Everyone", [])):
        user.choose("View", "As", viewer)
        for place in ("0505", "0909"):
            user.hover(place)
            assert ("Minefield" in user.window.place.text()) == (place in seen)
            ground, bare = user.colour(place), user.colour("0707")
            difference = abs(ground.red() - bare.red()) + abs(ground.blue() - bare.blue())
            assert (difference > 15) == (place in seen)


def test_the_form_keeps_every_key_of_a_unit(user):
    scenario = load(Path(__file__).parents[3] / "scenarios/formats/format-1/combined-arms.yaml")
    for each in scenario.units():
        assert BattleTechUnitDialog(user.window, scenario, each).value() == each
