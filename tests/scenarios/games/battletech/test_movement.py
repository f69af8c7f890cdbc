import random

import pytest

from defilade.scenarios import Facing, path, reach
from support import at, hex_scenario, unit

CORRIDOR = {f"{column}{row:02}": "impassable" for column in ("04", "06") for row in range(1, 10)}


def cost(
    hexes, to="0504", mode="walk", rules="total-warfare", start="0503", facing="S", options=None, **figures
):
    mover = unit(start, facing, **{"walk": 5, "jump": 5, **figures})
    route = path(hex_scenario(hexes, rules=rules), mover, to, mode=mode, **(options or {}))
    return None if route is None else route.mp


def why_not(hexes, to, mode="walk", **figures):
    found = reach(hex_scenario(hexes), unit("0503", "S", **{"walk": 5, "jump": 5, **figures}), mode=mode)
    return [reason.text for reason in found.why_not(at(to))]


class TestReportedCases:
    def test_a_jump_needs_one_shortest_path_that_it_clears(self):
        def jump(hexes):
            return path(hex_scenario(hexes), unit("0305", jump=4), "0505", mode="jump")

        around = jump({"0404": "level 5"})
        assert (around.mp, [step.at for step in around.steps]) == (2, [at("0405"), at("0505")])
        assert jump({"0404": "level 5", "0405": "level 5"}) is None
        assert jump({"0404": "level 4", "0405": "level 4"}).mp == 2

    def test_a_friend_can_be_crossed_but_an_enemy_closes_the_way(self):
        assert cost(CORRIDOR, "0505", options={"friends": ["0504"]}) == 2
        assert cost(CORRIDOR, "0504", options={"friends": ["0504"]}) is None
        assert cost(CORRIDOR, "0505", options={"enemies": ["0504"]}) is None

    def test_sublevels_climb_like_any_others(self):
        assert cost({"0503": "level -3", "0504": "level -1"} | CORRIDOR) == 3
        assert cost({"0503": "level -3"} | CORRIDOR) is None


def test_the_scenarios_own_units_are_friends_and_enemies():
    mover, other = unit("0503", "S", name="Mover"), unit("0504", name="Other")
    assert path(hex_scenario(CORRIDOR, Blue=[mover, other]), "Mover", "0505").mp == 2
    assert path(hex_scenario(CORRIDOR, Blue=[mover], Red=[other]), "Mover", "0505") is None


class TestPrimer:
    def test_a_jump_pays_for_the_woods_that_it_lands_in(self):
        wolverine = {"design": "Wolverine WVR-6R", "at": "0503", "facing": "S"}
        for rules, mp in (("primer", 5), ("total-warfare", 3), ("core", 3)):
            scenario = hex_scenario({"0505": "heavy woods", "0506": "heavy woods"}, rules=rules)
            assert path(scenario, wolverine, "0506", mode="jump").mp == mp
        assert cost({"0507": "heavy woods"}, "0507", "jump", "primer") is None

    def test_no_mech_walks_through_another_but_it_may_jump_over(self):
        friend = {"friends": ["0504"]}
        assert cost(CORRIDOR, "0505", "run", "primer", options=friend) is None
        assert cost(CORRIDOR, "0505", "jump", "primer", options=friend) == 2


class TestCore:
    def test_water_can_be_run_into_and_is_cheaper(self):
        assert cost({"0504": "water 1"}, mode="run", rules="core") == 3
        assert cost({"0504": "water 1"}, mode="run") is None
        assert cost({"0504": "water 2"}, rules="core", walk=8) == 5
        assert cost({"0504": "water 2"}, walk=8) == 6

    def test_only_running_into_water_needs_a_roll(self):
        scenario = hex_scenario({"0504": "water 1"}, rules="core")
        assert path(scenario, unit("0503", "S"), "0504").steps[0].rolls == {}
        assert path(scenario, unit("0503", "S"), "0504", mode="run").steps[0].rolls == {"water": 0}

    def test_a_backward_move_may_change_one_level_with_a_roll(self):
        (step,) = path(hex_scenario({"0502": "level 1"}, rules="core"), unit("0503", "S"), "0502").steps
        assert (step.step, step.mp, len(step.rolls)) == ("backward", 2, 1)
        assert cost({"0502": "level 1"}, "0502") == 5

    def test_a_paved_climb_is_cheaper(self):
        road = {"0503": "road N S", "0504": "level 1, road N S"}
        assert (cost(road, rules="core"), cost(road)) == (1, 2)


@pytest.mark.parametrize(
    ("terrain", "mech", "tracked", "wheeled", "hover"),
    [
        ("clear", 1, 1, 1, 1),
        ("level 1", 2, 3, 3, 3),
        ("level 2", 3, None, None, None),
        ("level 1, cliff N", 2, None, None, None),
        ("level -1, cliff S", 2, 3, 3, 3),
        ("light woods", 2, 2, None, None),
        ("heavy woods", 3, None, None, None),
        ("ultra-heavy woods", None, None, None, None),
        ("light jungle", 3, None, None, None),
        ("heavy jungle", 4, None, None, None),
        ("ultra-heavy jungle", None, None, None, None),
        ("rough", 2, 2, None, 2),
        ("ultra rough", 3, None, None, None),
        ("rubble", 2, 2, None, 2),
        ("ultra rubble", 3, None, None, None),
        ("swamp", 2, 3, 3, 1),
        ("mud", 2, 2, 2, 1),
        ("sand", 1, 1, 2, 1),
        ("thin snow", 1, 1, 2, 1),
        ("deep snow", 2, 2, None, 1),
        ("ice", 2, 2, 2, 1),
        ("water 2, ice", 2, 2, 2, 1),
        ("water 0", 1, 1, 1, 1),
        ("water 1", 3, None, None, 1),
        ("water 1, mud", 3, None, None, 1),
        ("water 1, rapids", 4, None, None, 1),
        ("water 1, torrent", 5, None, None, 1),
        ("magma crust", 1, 1, None, 1),
        ("liquid magma", 2, None, None, None),
        ("active geyser", 2, 2, None, 2),
        ("heavy industrial 3", 2, 1, 1, 1),
        ("planted fields, tundra", 1, 1, 1, 1),
        ("building height 1", 2, None, None, None),
        ("fuel tank height 2", 3, None, None, None),
        ("impassable", None, None, None, None),
    ],
)
def test_the_cost_of_one_step(terrain, mech, tracked, wheeled, hover):
    hexes = CORRIDOR | {"0504": terrain}
    motives = (None, "tracked", "wheeled", "hover")
    assert [cost(hexes, motive=motive) for motive in motives] == [mech, tracked, wheeled, hover]


def test_a_road_opens_closed_terrain_but_not_impassable():
    assert cost({"0503": "road", "0504": "road, heavy jungle"}, motive="wheeled") == 1
    assert cost({"0503": "road", "0504": "road, impassable"}) is None


def test_a_bridge_is_entered_only_by_its_exits():
    assert cost(CORRIDOR | {"0504": "water 2, bridge N S"}, "0505") == 2
    assert cost(CORRIDOR | {"0504": "water 2, bridge NE SW"}, "0504") is None


@pytest.mark.parametrize(("depth", "jets", "furthest"), [(1, 2, 2), (1, 0, 0), (1, 9, 5), (2, 5, 0)])
def test_only_torso_jets_lift_a_mech_out_of_shallow_water(depth, jets, furthest):
    found = reach(
        hex_scenario({"0808": f"water {depth}"}), unit("0808", jump=5, torso_jets=jets), mode="jump"
    )
    assert max(map(at("0808").distance, found.costs), default=0) == furthest


def test_a_prone_mech_pays_two_and_a_roll_to_stand_in_any_facing():
    prone, scenario = unit("0503", "N", kind="prone", jump=3), hex_scenario()
    route = path(scenario, prone, "0504", facing="S")
    assert [(step.step, step.mp, step.rolls) for step in route.steps] == [
        ("stand up", 2, {"stand": 0}),
        ("forward", 1, {}),
    ]
    assert route.end.kind == "mech"
    assert reach(scenario, prone).costs[at("0503")] == [0, 1, 2, 2, 2, 1]
    assert reach(scenario, prone, mode="jump").costs == {}


def test_a_ship_says_that_its_movement_is_not_covered():
    found = reach(hex_scenario({"0503": "water 1", "0502": "water 1"}), unit("0503", motive="naval"))
    assert list(found.costs) == [at("0503")]
    assert [note.text for note in found.notes] == ["The movement of naval vehicles is not covered"]


def test_the_minimum_move_is_a_run_at_its_true_cost():
    hexes = {"0504": "level 2, heavy woods"}
    assert cost(hexes, mode="run", walk=2) == 5
    assert cost(hexes, mode="walk", walk=2) is None
    assert cost(hexes, mode="run", walk=2, options={"facing": "SE"}) is None


def test_a_path_prices_every_turn_and_step():
    route = path(hex_scenario({"0603": "light woods"}), unit("0503", "S", walk=5), "0603", facing="NE")
    assert [(s.step, s.at, s.facing, s.mp) for s in route.steps] == [
        ("left", at("0503"), Facing.SE, 1),
        ("forward", at("0603"), Facing.SE, 2),
        ("left", at("0603"), Facing.NE, 1),
    ]


def test_hexes_moved_count_from_the_last_change_of_direction():
    mover, scenario = unit("0503", "S", walk=8), hex_scenario(CORRIDOR)
    straight, doubled = path(scenario, mover, "0508"), path(scenario, mover, "0506", via=["0508"])
    assert (straight.hexes_moved, straight.target_modifier) == (5, 2)
    assert (doubled.mp, doubled.hexes_moved, doubled.target_modifier) == (7, 2, 0)


def test_a_jump_earns_one_more():
    mover = unit("0503", jump=5)
    assert path(hex_scenario(), mover, "0506", mode="jump").target_modifier == 2
    on_the_spot = path(hex_scenario(), mover, "0503", mode="jump")
    assert (on_the_spot.mp, on_the_spot.hexes_moved, on_the_spot.target_modifier) == (1, 0, 1)


def test_rubble_and_water_are_marked_and_unruled_terrain_is_named():
    hexes = CORRIDOR | {"0504": "rubble", "0505": "fire", "0506": "water 1"}
    route = path(hex_scenario(hexes), unit("0503", "S", walk=8), "0506")
    assert [step.rolls for step in route.steps] == [{"rubble": 0}, {}, {"water": -1}]
    assert [note.text for note in route.notes] == ["No rule for fire in 0505, so it is not counted"]


def test_a_hex_out_of_reach_says_why():
    assert why_not({}, "0512") == ["0512 is 9 hexes away, and the unit has 5 MP"]
    assert why_not({"0508": "heavy woods"}, "0508") == ["0508 needs 7 MP, and the unit has 5"]
    assert why_not({"0504": "level 3"}, "0504") == ["0504 is closed: it is 3 levels up, and the most is 2"]
    assert why_not({"0505": "water 1"}, "0505", "run") == ["0505 is closed: a 'Mech cannot run into water"]
    assert why_not({"0505": "level 6"}, "0505", "jump") == ["0505 is at level 6, and the jump clears level 5"]


@pytest.mark.parametrize("mode", ["walk", "run", "jump"])
@pytest.mark.parametrize("rules", ["total-warfare", "core", "primer"])
def test_every_path_costs_what_the_reach_says_and_every_other_hex_has_a_reason(mode, rules):
    dice = random.Random(3)
    terrains = ["clear"] * 4 + [
        "light woods",
        "heavy woods",
        "level 1",
        "level 3",
        "water 1",
        "road",
        "rubble",
    ]
    scenario = hex_scenario(
        {f"{x},{y}": dice.choice(terrains) for x in range(1, 10) for y in range(1, 10)}, (9, 9), rules
    )
    found = reach(
        scenario, unit("0505", walk=5, jump=3, torso_jets=3), mode=mode, friends=["0504"], enemies=["0605"]
    )
    assert len(found.costs) >= 10
    for place in scenario.map:
        for facing, mp in zip(Facing, found.costs.get(place, [None] * 6), strict=True):
            route = found.route(place, facing)
            if mp is not None:
                assert (route.mp, route.end.at, route.end.facing) == (mp, place, facing)
            elif facing is Facing.N:
                assert route is None
                assert found.why_not(place, facing)


def test_a_reach_is_asked_in_labels_too():
    found = reach(hex_scenario(), unit("0503", "S", walk=2))
    assert (found.route("0504").mp, found.route("5,4", "south west").mp) == (1, 2)
    assert found.route("0509") is None and found.why_not("0509") and not found.why_not("0504")
