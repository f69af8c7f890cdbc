import pytest
from hypothesis import given
from hypothesis import strategies as st

from defilade.resources import FOLDER
from defilade.scenarios import Hex, load, los, viewshed
from defilade.scenarios.designs.unit_types import unit_kinds
from defilade.scenarios.games.battletech.rules import viewshed as sight_rules
from defilade.scenarios.games.battletech.rules.stance import Figure
from support import at, hex_scenario, unit


def seen(hexes, start="0503", end="0507", rules="total-warfare"):
    """The modifier, or None where there is no sight."""
    sight = los(hex_scenario(hexes, rules=rules), start, end)
    return sight.modifier if sight.visible else None


def reasons(hexes, start="0503", end="0507"):
    return [str(reason) for reason in los(hex_scenario(hexes), start, end).reasons]


class TestReportedCases:
    def test_height_does_not_cancel_water_cover(self):
        assert seen({"0503": "level 3", "0507": "water 1"}) == 1

    def test_height_cancels_cover_behind_a_ridge(self):
        assert seen({"0503": "level 3", "0506": "level 1"}) == 0
        assert seen({"0506": "level 1"}) == 1

    @pytest.mark.parametrize("kind", ["vehicle", "prone"])
    def test_a_low_unit_hides_behind_a_ridge_both_ways(self, kind):
        low = {"at": "0507", "kind": kind}
        assert seen({"0506": "level 1"}, "0503", low) is None
        assert seen({"0506": "level 1"}, low, "0503") is None

    def test_a_bridge_lifts_the_target_out_of_the_water(self):
        assert seen({"0507": "water 1, bridge N S"}) == 0
        assert seen({"0507": "water 1"}) == 1

    def test_dead_ground_lies_just_behind_a_ridge(self):
        hexes = {"0503": "level 3", "0504": "level 2"}
        assert seen(hexes, end="0505") is None
        assert seen(hexes, end="0506") == 0

    def test_three_points_of_woods_block_but_the_targets_own_never_do(self):
        assert seen({"0505": "heavy woods"}) == 2
        assert seen({"0505": "heavy woods", "0504": "light woods"}) is None
        sight = los(hex_scenario({"0505": "heavy woods", "0507": "heavy woods"}), "0503", "0507")
        assert (sight.visible, sight.modifier, sight.target_terrain) == (True, 2, 2)

    def test_the_sides_of_a_divided_line_are_never_mixed(self):
        sight = los(hex_scenario({"0404": "light woods", "0605": "heavy woods"}), "0305", "0705")
        assert [(v.name, v.modifier) for v in sight.sides] == [("north side", 1), ("south side", 2)]
        assert (sight.visible, sight.divided, sight.modifier) == (True, True, 2)

    def test_a_hex_touched_at_a_corner_counts(self):
        sight = los(hex_scenario({"0303": "heavy woods", "0304": "light woods"}), "0103", "0504")
        assert (sight.visible, sight.divided) == (False, False)


def test_partial_cover_is_reported_apart_and_counts_once():
    both = los(hex_scenario({"0506": "level 0", "0507": "water 1", "0505": "light woods"}), "0503", "0507")
    assert (both.partial_cover, both.modifier) == (True, 2)
    assert not los(hex_scenario({"0505": "light woods"}), "0503", "0507").partial_cover
    assert not los(hex_scenario({"0504": "level 1"}), "0503", "0507").partial_cover


@pytest.mark.parametrize(
    ("terrain", "by_count"),
    [
        ("light jungle", [1, 2, None]),
        ("heavy jungle", [2, None]),
        ("ultra-heavy woods", [None]),
        ("smoke 3", [1, 2, None]),
        ("smoke 4", [2, None]),
        ("smoke 5", [1, 2, None]),
        ("heavy industrial 2", [1, 2, None]),
        ("heavy industrial 1", [0, 0, 0]),
        ("level 1, planted fields", [0, 1, 1, 2, 2, None]),
        ("planted fields", [0, 0, 0, 0, 0, 0]),
        ("light woods height 1", [0, 0, 0]),
        ("fuel tank height 2", [None]),
    ],
)
def test_rarer_terrain_in_the_way(terrain, by_count):
    for count, expected in enumerate(by_count, 1):
        assert seen({f"05{3 + n:02}": terrain for n in range(count)}, "0501", "0512") == expected


def test_woods_and_industry_keep_separate_counts():
    assert seen({"0504": "heavy woods", "0505": "heavy industrial 3"}) == 3


class TestWater:
    LAKE = dict.fromkeys(("0504", "0505", "0506", "0507"), "water 2")

    def test_the_surface_blocks_except_under_core(self):
        assert seen(self.LAKE) is None
        assert seen(self.LAKE, rules="core") == 0

    def test_submerged_units_see_each_other_but_not_across_land(self):
        assert seen(self.LAKE, "0504") == 0
        assert seen(self.LAKE | {"0505": "level -5"}, "0504") is None

    def test_a_hovercraft_is_dry_and_ice_carries_a_mech(self):
        assert seen(self.LAKE, end={"at": "0507", "motive": "hover"}) == 0
        assert seen({"0507": "water 2, ice"}) == 0


def test_a_helicopter_sees_over_a_hill_from_its_elevation():
    assert seen({"0505": "level 4"}, {"at": "0503", "motive": "vtol", "elevation": 4}) == 0
    assert seen({"0505": "level 4"}, {"at": "0503", "motive": "vtol", "elevation": 3}) is None


def test_reasons_name_the_hexes():
    assert reasons({"0504": "light woods", "0506": "level 1", "0507": "light smoke"}) == [
        "Light woods in 0504: +1",
        "Partial cover behind 0506: +1",
        "Target in light smoke: +1",
    ]
    assert reasons({"0505": "building height 2"}) == ["A building in 0505 rises to level 2 and blocks"]


def test_nothing_is_ignored_in_silence():
    found = reasons({"0504": "fire", "0505": "wormhole:1"})
    assert found == [
        "No rule for fire in 0504, so it is not counted",
        "No rule for wormhole in 0505, so it is not counted",
    ]


def test_hexes_off_the_map_never_intervene():
    low = dict.fromkeys(("0101", "0301"), "level -5")
    sight = los(hex_scenario(low | {"0201": "level -5"}), "0101", "0301")
    assert (sight.visible, sight.divided, sight.hexes) == (True, True, [at("0101"), at("0201"), at("0301")])


def test_a_viewshed_stops_at_its_range():
    view = viewshed(hex_scenario({"0808": "heavy woods"}), "0809", range=2)
    assert len(view.modifiers) == 18
    assert {h: m for h, m in view.modifiers.items() if m} == dict.fromkeys(
        map(at, ("0807", "0708", "0908")), 2
    )


def test_a_viewshed_beyond_the_kept_tables_of_lines():
    view = viewshed(hex_scenario({"2,200": "level 5"}, size=(3, 300)), "2,1", range=250)
    assert [Hex(1, y) in view.modifiers for y in (150, 199, 200, 260)] == [True, True, False, False]


TERRAINS = [
    *["clear"] * 6,
    *("light woods", "heavy woods", "light smoke", "water 1", "water 2", "water 3", "water 1, bridge N S"),
    *(
        "building height 1",
        "building height 2",
        "planted fields",
        "heavy industrial 2",
        "light woods height 1",
    ),
]
SIZE = (7, 6)
PLACES = [Hex(x, y) for x in range(SIZE[0]) for y in range(SIZE[1])]
scenarios = st.builds(
    lambda cells, rules: hex_scenario(
        {
            f"{h.x + 1},{h.y + 1}": f"level {level}, {words}"
            for h, (level, words) in zip(PLACES, cells, strict=True)
        },
        SIZE,
        rules,
    ),
    st.lists(
        st.tuples(st.sampled_from([0, 0, 0, 1, 2, -1]), st.sampled_from(TERRAINS)), min_size=42, max_size=42
    ),
    st.sampled_from(["total-warfare", "core"]),
)
kinds = st.sampled_from(unit_kinds())


@given(scenarios, st.sampled_from(PLACES), kinds, kinds)
def test_sight_is_mutual(scenario, origin, own_kind, kind):
    for place in PLACES:
        one, other = unit(origin, kind=own_kind), unit(place, kind=kind)
        assert los(scenario, one, other).visible == los(scenario, other, one).visible


@given(scenarios, st.sampled_from(PLACES), kinds, kinds, st.booleans())
def test_shading_equals_the_ruler_and_reasons_add_up(scenario, origin, own_kind, kind, inward):
    viewer = unit(origin, kind=own_kind)
    view = sight_rules.viewshed(scenario, viewer, Figure(kind), inward=inward)
    for place in set(PLACES) - {origin}:
        ends = viewer, unit(place, kind=kind)
        sight = los(scenario, *(ends[::-1] if inward else ends))
        assert (place in view.modifiers) == sight.visible
        if sight.visible:
            shaded = view.modifier[place], view.partial_cover[place], view.target_terrain[place]
            assert shaded == (sight.modifier, sight.partial_cover, sight.target_terrain)
            assert sum(part.value for part in sight.parts) == sight.modifier + sight.target_terrain
        else:
            assert sight.parts


def test_dust_towns_briefing_is_true():
    town = load(FOLDER / "examples/dust-town.yaml")
    wash = [place for place in town.map if town.map[place].level < 0]
    assert "Rifleman sees all of it" in town.sides[0].briefing
    assert wash and all(los(town, "Rifleman", place).visible for place in wash)
