import pytest
from lanes import PLATOON, SUITS, TANK, along, fire, lane, mp, rolls, row, texts

from defilade.scenarios import ScenarioError, building_load, los, path, positions, reach, shot, threat
from support import at, hex_scenario, unit

TYPES = ("light", "medium", "heavy", "hardened")
HALL = ["heavy building height 3 N S"] * 4
GUN = {"kind": "gun_emplacement"}
BUILDING = {"at": "0104", "kind": "building"}


def inside(number, floor=0, keys=None):
    return row(number, keys, elevation=floor)


class TestMoving:
    def test_a_mech_goes_over_and_a_vehicle_round_unless_told_to_go_in(self):
        town = ("clear", "heavy building height 2")
        assert (mp(*town), mp(*town, unit=TANK)) == (3, None)
        assert mp(*town, buildings="enter") == mp(*town, unit=TANK, buildings="enter") == 4

    def test_a_move_into_a_building_on_higher_ground_climbs_to_its_ground_floor(self):
        (step,) = along("clear", "level 1, light building height 2", buildings="enter").steps
        assert (step.mp, step.elevation) == (3, 0)
        assert mp("clear", "level 2, light building height 2", unit=PLATOON) is None

    @pytest.mark.parametrize(("kind", "modifier"), list(zip(TYPES, (0, 1, 2, 5), strict=True)))
    def test_each_wall_needs_a_roll(self, kind, modifier):
        for mover in ({}, TANK):
            route = along(
                "clear", f"{kind} building height 2", "clear", unit=mover, buildings="enter", via=["0102"]
            )
            assert rolls(route) == [("wall in", modifier), ("wall out", modifier)]

    @pytest.mark.parametrize(
        ("hexes", "modifier"), [(2, 0), (3, 1), (5, 2), (7, 3), (10, 4), (18, 5), (25, 6)]
    )
    def test_speed_adds_to_the_roll_for_a_wall(self, hexes, modifier):
        route = along(
            *["clear"] * hexes, "light building height 2", unit=TANK | {"walk": 26}, buildings="enter"
        )
        assert rolls(route) == [("wall in", modifier)]

    @pytest.mark.parametrize("unit", [SUITS, PLATOON | {"motive": "jump"}])
    def test_infantry_rolls_only_to_jump_in_through_a_wall(self, unit):
        def rolled(**options):
            return rolls(along("clear", "heavy building height 2", unit=unit | {"jump": 3}, **options))

        assert rolled(mode="jump", end_elevation=1) == [("wall in", 2)]
        assert rolled(mode="jump", end_elevation=2) == rolled(end_elevation=1) == []

    @pytest.mark.parametrize("figure", ["class 3", "armour 20"])
    def test_only_infantry_enters_an_emplacement_or_an_armoured_building(self, figure):
        town = ("clear", f"heavy building height 1 {figure}")
        assert [mp(*town, unit=unit, buildings="enter") for unit in ({}, TANK, PLATOON)] == [None, None, 1]

    @pytest.mark.parametrize(
        ("terrain", "name"),
        [
            ("wall height 2", "a wall"),
            ("heavy building height 2 class 1", "a hangar"),
            ("heavy building height 2 class 2", "a fortress"),
        ],
    )
    def test_a_structure_with_no_rule_gives_no_figure_and_says_so(self, terrain, name):
        scenario = lane("clear", terrain)
        assert texts(reach(scenario, row(1, PLATOON)).why_not("0102")) == [
            f"0102 is closed: there is no rule for entering {name}"
        ]
        fired, load = shot(scenario, row(1), inside(2), "PPC"), building_load(scenario, [row(2, tons=50)])
        assert (fired.to_hit, load.cf, load.collapses) == (None, None, None)
        assert name in fired.reasons[0].text and name in load.reasons[0].text

    def test_a_basement_is_named(self):
        route = along("clear", "heavy building height 2 basement 2", buildings="enter")
        assert texts(route.notes) == ["No rule for a basement in 0102, so it is not counted"]


class TestLoad:
    @pytest.mark.parametrize(("level", "cf"), [(1, 15), (2, 40), (3, 90), (4, 120)])
    def test_a_roof_bears_its_usual_cf_and_no_more(self, level, cf):
        scenario = lane(f"{TYPES[level - 1]} building height 1")
        found = [building_load(scenario, [row(1, tons=tons)])[:2] for tons in (cf, cf + 1)]
        assert found == [(cf, False), (cf, True)]

    @pytest.mark.parametrize(
        ("unit", "most"),
        [
            (PLATOON, 23),
            (PLATOON | {"motive": "jump"}, 12),
            (PLATOON | {"motive": "motorized"}, 10),
            (PLATOON | {"motive": "tracked"}, 2),
            (SUITS, 2),
        ],
    )
    def test_troopers_weigh_by_their_kind(self, unit, most):
        scenario = lane("light building height 2 cf 2")
        found = [building_load(scenario, [inside(1, 1, unit | {"troopers": n})]) for n in (most, most + 1)]
        assert [load.collapses for load in found] == [False, True]

    def test_a_path_marks_the_roof_that_it_breaks_and_is_still_legal(self):
        route = along("clear", "light building height 1", unit={"design": "Atlas AS7-D"})
        assert (route.mp, route.collapses) == (2, [at("0102")])
        assert texts(route.risks()) == ["The roof of 0102 collapses: 100 tons on a CF of 15"]

    def test_a_unit_of_unknown_weight_gets_no_answer(self):
        assert building_load(lane("light building height 1"), [row(1)]).collapses is None


class TestSight:
    def test_an_indoor_line_counts_hexes_and_floors(self):
        lines = [los(lane(*HALL), inside(1), inside(*end)) for end in ((2, 0), (3, 1), (4, 0), (4, 1))]
        assert [line.verdict for line in lines] == ["visible, +1", "visible, +3", "visible, +3", "blocked"]

    def test_a_hex_with_no_exits_is_a_building_by_itself(self):
        apart = lane(*["heavy building height 3"] * 3)
        assert not los(apart, inside(1), inside(3)).visible
        assert los(apart, inside(1), inside(2)).target_terrain == 0

    def test_a_line_that_leaves_the_building_is_an_ordinary_line(self):
        exits = {"0101": "SE", "0201": "NW S", "0202": "N SW", "0103": "NE"}
        court = hex_scenario(
            {label: f"heavy building height 3 {way}" for label, way in exits.items()}, (2, 3)
        )
        line = los(court, inside(1), inside(3, 2))
        assert (line.visible, line.modifier) == (True, 0)
        assert shot(court, inside(1), inside(3, 0, PLATOON), "Medium Laser").to_hit is None

    def test_a_low_building_gives_partial_cover_only_once(self):
        def modifier(*terrains):
            return los(lane(*terrains), row(1), inside(4)).modifier

        assert modifier("clear", "clear", "clear", "medium building height 1") == 1
        assert modifier("level 5", "clear", "clear", "medium building height 1") == 1
        assert modifier("clear", "clear", "level 1", "medium building height 1") == 1
        assert modifier("clear", "clear", "clear", "medium building height 2") == 0


class TestAsTarget:
    def test_a_shot_at_a_building_is_automatic_from_beside_it_or_inside_it(self):
        block = lane("clear", "clear", "clear", *HALL)
        assert shot(block, row(1, gunnery=7), BUILDING, "Medium Laser").to_hit == 3
        for attacker in (row(3), inside(4), inside(5) | {"facing": "N"}):
            fired = shot(block, attacker | {"gunnery": 9}, BUILDING, "Medium Laser")
            assert (fired.automatic, fired.chance) == (True, 1), attacker

    def test_there_must_be_a_building(self):
        with pytest.raises(ScenarioError, match="there is no building in 0104"):
            shot(lane(), row(1), BUILDING, "PPC")


class TestGunEmplacement:
    BASE = "heavy building height 1"

    def test_it_never_moves_and_fires_as_if_it_stood(self):
        assert path(lane(self.BASE), row(1, GUN), "0102") is None
        assert fire(self.BASE, by=GUN | {"moved": "run"}).to_hit == 4

    def test_only_a_turret_fires_all_round(self):
        away = GUN | {"facing": "N"}
        numbers = [fire(self.BASE, by=away, mount=mount).to_hit for mount in ("turret", "front", None)]
        assert numbers == [4, None, 4]

    def test_it_is_an_immobile_target(self):
        assert fire("clear", "clear", "clear", self.BASE, by={"gunnery": 7}, on=GUN).to_hit == 3
        assert fire("clear", self.BASE, on=GUN, distance=1).automatic

    def test_it_makes_its_building_a_level_taller_as_a_target(self):
        terrains = ("clear", "clear", "level 1", self.BASE)
        assert not los(lane(*terrains), row(1), BUILDING).visible
        assert los(lane(*terrains, Red=[row(4, GUN, name="Gun")]), row(1), BUILDING).visible


@pytest.mark.parametrize(("tons", "stands_on_it"), [(15, True), (20, False)])
def test_the_analyses_keep_a_unit_off_a_roof_that_would_collapse(tons, stands_on_it):
    # The only way on is over the roof, whose CF is 15.
    corridor = {"0102": "light building height 1"}
    mech = unit("0101", "S", name="Me", tons=tons, weapons=["Small Laser"])
    scenario = hex_scenario(corridor, size=(1, 12), Blue=[mech], Red=[unit("0112", name="Foe")])
    ranked = {position.at for position in positions(scenario, "Me", "Foe")}
    assert (at("0102") in ranked, at("0103") in ranked) == (stands_on_it, stands_on_it)
    assert (at("0106") in threat(scenario, "Blue").to_hit) == stands_on_it
