import pytest
from pydantic import ValidationError

from defilade.scenarios.designs.machine import MoveMode, roster
from defilade.scenarios.designs.unit_types import Armour
from defilade.scenarios.games.battletech.unit import BattleTechUnit
from support import unit


def speeds(mech):
    return tuple(mech.mp(mode) for mode in (MoveMode.WALK, MoveMode.RUN, MoveMode.JUMP))


def test_the_wolverine_moves_5_8_5():
    wolverine = unit("0101", design="wolverine wvr-6r")
    assert (speeds(wolverine), wolverine.tons) == ((5, 8, 5), 55)


def test_a_units_own_figures_replace_its_designs():
    assert speeds(unit("0101", design="Wolverine WVR-6R", walk=3, jump=0)) == (3, 5, 0)


def test_a_design_outside_the_roster_needs_figures():
    assert speeds(unit("0101", design="Home Brew HB-1", walk=6)) == (6, 9, 0)
    with pytest.raises(ValidationError, match="did you mean 'Wolverine WVR-6R'"):
        unit("0101", design="Wolverine WVR-6")


@pytest.mark.parametrize("design", roster())
def test_every_design_is_armed_with_known_weapons(design):
    weapons = unit("0101", design=design).weapons
    assert weapons
    assert [weapon.name for weapon in weapons if weapon.figures is None] == []


def test_a_design_gives_the_armour_of_each_location_that_is_left_out():
    typed = BattleTechUnit.model_validate({"design": "Hunchback HBK-4G", "at": "0101", "armour": {"ct": 5}})
    assert (typed.armour.CT, typed.armour.HD, typed.armour.LL) == (5, 9, 20)


def test_a_saved_unit_takes_no_armour_from_its_design():
    whole = BattleTechUnit.model_validate({"design": "Hunchback HBK-4G", "at": "0101"})
    bare = whole.replace(armour=Armour(CT=5))
    assert BattleTechUnit.model_validate(bare.model_dump(mode="json", exclude_defaults=True)) == bare


def saved_and_opened(saved):
    return BattleTechUnit.model_validate(saved.model_dump(mode="json", exclude_defaults=True))


@pytest.mark.parametrize("design", roster())
def test_a_figure_that_is_cleared_stays_so(design):
    whole = BattleTechUnit.model_validate({"design": design})
    assert saved_and_opened(whole) == whole
    for cleared in ({"heat_sinks": None}, {"double_heat_sinks": False}, {"squads": None}, {"jump": 0}):
        assert saved_and_opened(whole.replace(**cleared)) == whole.replace(**cleared)


def test_a_unit_saved_without_heat_sinks_gains_those_of_its_design():
    saved = BattleTechUnit.model_validate({"design": "Awesome AWS-9Q"}).model_dump(exclude_defaults=True)
    del saved["heat_sinks"], saved["double_heat_sinks"]
    assert BattleTechUnit.model_validate(saved).cooling == 38


@pytest.mark.parametrize(
    ("name", "letters"),
    [("AC/10 Turret (Dual)", "AC1"), ("IS Standard", "ISS"), ("1. Zug", "1ZU"), ("?", "?")],
)
def test_a_counters_letters_skip_spaces_and_punctuation(name, letters):
    assert unit("0101", name=name).callsign == letters
