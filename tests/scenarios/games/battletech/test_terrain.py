"""The rarer rules for machines, and cases that players have reported."""

import pytest
from lanes import TANK, along, fire, lane, mp, row, texts

from defilade.scenarios import arcs, los, path, positions, reach
from support import hex_scenario


def test_a_fuel_tank_gives_cover_as_a_building_does():
    assert los(lane("clear", "clear", "fuel tank height 1"), row(1), row(4)).partial_cover


def test_an_erupting_geyser_blocks_up_to_level_3_and_shelters_a_target():
    assert not los(lane("clear", "clear", "active geyser"), row(1), row(5)).visible
    assert los(lane("clear", "clear", "dormant geyser"), row(1), row(5)).modifier == 0
    seen = [los(lane(f"level {n}", "clear", "active geyser"), row(1), row(5)).visible for n in (1, 2)]
    assert seen == [False, True]
    line = los(lane(*["clear"] * 4, "active geyser"), row(1), row(5))
    assert (line.visible, line.modifier, line.target_terrain) == (True, 0, 2)


@pytest.mark.parametrize("terrain", ["light woods", "rough", "rubble"])
def test_pavement_clears_nothing_that_stands_on_it_but_a_road_does(terrain):
    units = ({}, {"motive": "wheeled"})
    assert [mp("pavement", f"pavement, {terrain}", unit=unit) for unit in units] == [2, None]
    assert [mp("pavement, road S", f"pavement, road N, {terrain}", unit=unit) for unit in units] == [1, 1]


def test_a_road_opens_woods_only_along_itself():
    scenario = hex_scenario({"0503": "road S", "0504": "heavy woods, road N S", "0505": "road N"})
    assert path(scenario, TANK | {"at": "0404", "facing": "NE", "walk": 2}, "0504") is None
    for start, facing in (("0503", "S"), ("0505", "N")):
        assert path(scenario, TANK | {"at": start, "facing": facing}, "0504").mp == 1


def test_a_lame_mech_stands_as_a_minimum_move():
    route = path(lane(), row(1, kind="prone", walk=1, run=1), "0101", mode="run", facing="N")
    assert (route.end.kind, route.end.moved) == ("mech", "run")
    assert texts(route.notes) == ["Minimum move: standing up, which counts as running"]


def test_a_unit_passes_under_a_deck_that_is_high_enough():
    assert [mp("clear", f"bridge height {n} NE SW") for n in (1, 2, 4)] == [None, 1, 1]
    assert along("clear", "bridge height 1 NE SW", unit=TANK).steps[0].elevation == 0


@pytest.mark.parametrize(
    ("target", "other", "side"),
    [
        ({}, "1008", "front"),
        ({}, "0608", "front"),
        ({}, "0910", "right"),
        ({}, "0710", "left"),
        (TANK, "0907", "front"),
        (TANK, "0707", "front"),
        (TANK, "0910", "right"),
        (TANK, "0710", "left"),
    ],
)
def test_between_two_sides_the_one_nearer_the_front_is_hit(target, other, side):
    assert arcs(hex_scenario(), target | {"at": "0808"}, other).side_hit == side


def test_a_prone_mech_adds_2_and_fires_no_leg_weapon():
    assert [fire(by={"kind": "prone"}, mount=mount).to_hit for mount in ("CT", "LA", "LL")] == [6, 6, None]


def test_a_prone_mech_fires_the_weapons_of_one_arm():
    weapons = [
        {"name": name, "mount": mount}
        for name, mount in (("AC/10", "LA"), ("AC/20", "RA"), ("Medium Laser", "CT"))
    ]
    me = row(1, name="Me", kind="prone", walk=0, gunnery=0, weapons=weapons)
    (stay,) = positions(lane(Blue=[me], Red=[row(4, name="Foe")]), "Me", "Foe")
    assert stay.dealt == 25


def test_a_hill_that_covers_a_mech_masks_its_legs():
    assert [fire("clear", "level 1", mount=mount).to_hit for mount in ("RL", "CT")] == [None, 4]


@pytest.mark.parametrize(
    ("weapon", "ammo", "gain"),
    [
        *((name, None, 1) for name in ("Medium Laser", "LB 10-X AC", "Plasma Rifle", "Gauss Rifle")),
        *(
            (name, None, 0)
            for name in ("Fluid Gun", "M-Pod", "BattleMech Taser", "Silver Bullet Gauss Rifle")
        ),
        *((f"{name} Cannon", None, 0) for name in ("Long Tom", "Sniper", "Thumper")),
        ("LB 10-X AC", "cluster", 0),
    ],
)
def test_what_a_targeting_computer_helps(weapon, ammo, gain):
    plain, aided = (
        fire(weapon=weapon, ammo=ammo, by={"targeting_computer": on}).to_hit for on in (False, True)
    )
    assert plain - aided == gain


@pytest.mark.parametrize(
    ("weapon", "distance", "rules", "dealt"),
    [("MRM 20", 2, "core", 10.49), ("HAG/20", 7, "total-warfare", 14.08)],
)
def test_positions_count_what_moves_a_cluster_roll(weapon, distance, rules, dealt):
    scenario = lane(
        rules=rules, Blue=[row(1, name="Me", walk=0, weapons=[weapon])], Red=[row(1 + distance, name="Foe")]
    )
    assert positions(scenario, "Me", "Foe")[0].dealt == pytest.approx(dealt, abs=0.005)


def test_waypoints_lengthen_a_walk_but_not_a_jump():
    mover = row(1, jump=2)
    walk, jump = (reach(lane(), mover, mode=mode, via=["0104"]) for mode in ("walk", "jump"))
    assert texts(walk.why_not("0102")) == ["0102 is 5 hexes away by the waypoints, and the unit has 4 MP"]
    assert (jump.route("0102").mp, texts(jump.notes)) == (1, ["A jump takes no waypoints"])
