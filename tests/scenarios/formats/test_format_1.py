"""Every later version must read these files as this one does."""

import re
from pathlib import Path

import pytest
import yaml

from defilade.geometry.hex.lattice import Facing
from defilade.scenarios.formats import json_schema, load, read, save

FOLDER = Path(__file__).with_name("format-1")
HEX, COMBINED_ARMS, TABLE = (FOLDER / f"{name}.yaml" for name in ("hex", "combined-arms", "table"))
CARDS_ON_TABLE, CARDS_ON_HEXES = (FOLDER / f"alpha-strike-{name}.yaml" for name in ("table", "hexes"))
OPEN_TABLE = FOLDER / "open-table.yaml"
SAMPLES = HEX, COMBINED_ARMS, TABLE, CARDS_ON_TABLE, CARDS_ON_HEXES, OPEN_TABLE
SCHEMA = json_schema()
FIELDS = {
    (name, key)
    for name, model in SCHEMA["$defs"].items()
    for form in model.get("anyOf", [model])
    for key in form.get("properties", ())
}


def has(value, /, **fields):
    assert {key: getattr(value, key) for key in fields} == fields


def test_the_hex_map():
    hexmap = load(HEX).map
    has(hexmap, size=(6, 5), roads_join_pavement=False)
    has(hexmap.sheets[0], name="Ford", at=(2, 0), size=(4, 5), turned=True, first=(2, 1))
    assert {at: "rough" in terrain for at, terrain in hexmap.unlike_paper.items()} == {(3, 0): True}
    board = hexmap.board
    has(board, header="# Drawn for this test", tags=("Woods", "River"))
    has(board, descriptions=("A ford.",), backgrounds=("ford.png",))
    has(board.notes[0], label="0101", text="High ground")
    found = {
        at: (t.level, t.theme, {f.name: f.level if f.exits is None else f[1:] for f in t.features})
        for at in hexmap
        if (t := hexmap[at]).features or t.level or t.theme != "snow"
    }
    building = {"building": (3, 3), "bldg_elev": 3, "bldg_cf": 70, "bldg_class": 1, "bldg_armor": 5}
    assert found == {
        (0, 0): (2, "snow", {"woods": 2, "foliage_elev": 1}),
        (0, 1): (-1, "snow", {"water": 2, "rapids": 1}),
        (1, 0): (0, "snow", {"road": (1, 9), "rough": 1}),
        (1, 1): (0, "snow", building | {"bldg_basement_type": 2, "bldg_base_collapsed": 1, "bldg_fluff": 4}),
        (2, 0): (0, "snow", {"bridge": (1, 9), "bridge_elev": 1, "bridge_cf": 20}),
        (2, 1): (0, "snow", {"fuel_tank": 1, "fuel_tank_elev": 2, "fuel_tank_cf": 30, "fuel_tank_magn": 50}),
        (3, 0): (0, "Red planet", {"moss": (1, 3), "fire": 2}),
        (5, 4): (0, "snow", {"cliff_top": (1, 4), "snow": 2}),
    }


def test_the_hex_forces():
    scenario = load(HEX)
    (raiders, garrison), (heron, skimmer, unknown) = scenario.sides, scenario.units()
    has(raiders, name="Raiders", colour="#123abc", team=2, home="west", briefing="Be quick.")
    has(garrison, name="Garrison", colour="#cf3648", team=None, home=None)
    has(heron, name="Heron", design="Heron HRN-1", arrives=2, hidden=True, at=(2, 3), facing=Facing.SE)
    has(heron, elevation=1, gunnery=3, piloting=2, pilot="Ace", moved="jump", hexes_moved=4, jumped=True)
    has(heron, kind="prone", tons=52.5, walk=5, run=9, jump=4, torso_jets=2, placeholder=False)
    has(heron.armour, HD=1, CT=2, LT=3, RT=4, LA=5, RA=6, LL=7, RL=8, CTR=9, LTR=10, RTR=11)
    has(heron.structure, HD=1, CT=2, LT=3, RT=4, LA=5, RA=6, LL=7, RL=8)
    assert (heron.full_armour.HD, heron.damage_taken) == (9, 70)
    ppc, sling = heron.weapons
    has(ppc, name="PPC", mount="CT", rear=False, range=None)
    has(sling, name="Sling", mount="LT", rear=True, min_range=1, range=(3, 6, 9), damage=(3, 2, 1))
    has(sling, cluster=5, to_hit=(-1, -1, -1), group=2, traits=("streak",))
    has(skimmer, at=(4, 0), kind="vehicle", motive="hover", facing=Facing.N, gunnery=4, piloting=5, walk=4)
    has(skimmer.armour, front=12, left=13, right=14, back=15, turret=16, rotor=17)
    has(skimmer.structure, front=1, left=2, right=3, back=4)
    has(unknown, name="Unknown UNK-1", placeholder=True, is_placed=False)


def test_the_orders_and_the_bends_of_arrows():
    hexes, table = load(HEX), load(TABLE)
    skimmer, unknown = hexes.orders().values()
    has(skimmer, to=(4, 2), mode="run", facing=Facing.S, via=((4, 1),), end_elevation=0, buildings="over")
    assert (skimmer.target, unknown.building) == ("Heron", (1, 1))
    has(table.unit("Mortars").order, to=(24, 36), token="advance")
    has(table.unit("Tank").order, bases=((12, 10, 90),), assault=False, target="Keep guard")
    assert (hexes.labels[0].via, table.labels[0].via) == (((1, 0),), ((5, 8),))


def test_the_hex_plan():
    scenario = load(HEX)
    has(scenario, defilade=1, name="Gué du héron", description="Every key of a hex scenario.", turns=8)
    has(scenario, briefing="# Orders\nTake the *ford*.\n", game_master="The bridge is mined.")
    has(scenario.zones[0], name="West bank", kind="deployment", side="Raiders", edge="west", depth=2)
    has(scenario.zones[1], name="East road", kind="exit", side="", hexes=((5, 0), (5, 1)))
    has(scenario.objectives[0], letter="A", name="The bridge", at=(2, 0), radius=1, points=2)
    has(scenario.victory[0], side="Garrison", goal="hold", objectives=("A",), turn=6)
    has(scenario.victory[1], side="Raiders", goal="exit", units=("Heron",), zone="East road", count=1)
    has(scenario.labels[0], text="The ford", at=(0, 1), to=(1, 1), side="")
    has(scenario.labels[1], text="Mines", side="Garrison")
    assert [side.points for side in scenario.sides] == [3, 0]
    has(scenario.tracing, at=(2.5, 3), width=6, angle=15, mirrored=True, opacity=0.25, locked=True)
    assert scenario.tracing.picture[:4] + scenario.tracing.picture[-8:-4] == b"\x89PNGIEND"


def test_the_hex_rules():
    rules = load(HEX).rules
    sight, movement, shots = rules.sight, rules.movement, rules.shots
    assert (rules.based_on, sight.heights["vehicle"], sight.woods.points["woods"]) == ("core", 2, (1, 3))
    has(sight, smoke_height=3, fields_height=2, partial_cover=2, surface_blocks=True)
    has(sight.woods, points_per_modifier=2, blocks_at=4, protects_target=False)
    assert (sight.industry.blocks_at, sight.fields.blocks_at) == (5, 7)
    has(movement.mech, max_climb=3, climb_cost=2, climbs_buildings=False, climbs_cliffs=False)
    has(movement.mech, rides_on_water=True, runs_into_water=True)
    has(movement.mech, rolls_walking=("mud",), rolls_running=("ice", "sand"))
    assert (movement.mech.costs["woods"], movement.mech.costs["sand"]) == ((1, 3, "closed"), (1,))
    assert [going.climb_cost for going in (movement.tracked, movement.wheeled, movement.hover)] == [3, 4, 5]
    has(movement, turn=2, stand_up=3, backward_climb=2, paved_climb_discount=2, through_friends=False)
    assert (movement.jump_pays_for, shots.attacker_moved["jump"]) == (("rough",), 2)
    has(shots, target_moved=(2, 4, 6), target_jumped=2, range=(0, 1, 3), prone_adjacent=-1, prone_distant=2)
    has(shots, torso_twist=False)


def test_combined_arms_holds_just_what_its_file_says():
    assert load(COMBINED_ARMS).to_data() == yaml.safe_load(COMBINED_ARMS.read_bytes())


def test_the_table_and_its_forces():
    scenario = load(TABLE)
    (keep, woods, wall), (mortars, tank) = scenario.map.pieces, scenario.units()
    assert scenario.map.size == (72, 48)
    has(keep, kind="building", name="Keep", height=6, locked=True, outline=((30, 30), (36, 30), (36, 42)))
    has(woods, kind="woods", shape="ellipse", at=(50, 12), size=(6, 4), angle=20, height=None)
    has(wall, kind="low-wall", line=((40, 20), (46, 20)), width=0.5)
    has(scenario.sides[0], name="Relief", colour="#0f9688", team=1, home="north", briefing="Hurry.")
    has(mortars, name="Mortars", arrives=3, hidden=True, type="heavy-infantry", base=2, height=0.75)
    has(mortars, speed=(4, 7), shoot=4, armour=6, save=7, assault=3, strength=9, token="overwatch")
    has(mortars, keywords=("stealthy", "resilience 2"), pinned=True, bases=((22, 36, 0), (22, 38.5, 0)))
    has(mortars.weapons[0], name="Shell", range=30, min_range=6, dice=2)
    has(mortars.weapons[0], keywords=("blast 2", "indirect", "ap 1"))
    has(tank, type="vehicle", hull=(3, 2), bases=((10, 10, 45),), shoot=5, armour=5, save=None)


def test_the_table_plan():
    scenario = load(TABLE)
    has(scenario, defilade=1, name="The redoubt", description="Every key of a table scenario.", turns=5)
    has(scenario, briefing="Hold until dawn.", game_master="Nobody is coming.")
    has(scenario.zones[0], name="North", side="Relief", edge="north", depth=12)
    has(scenario.zones[1], name="Gate", kind="exit", outlines=(((0, 40), (8, 40), (0, 48)),))
    has(scenario.objectives[0], letter="B", name="The keep", at=(34, 34), radius=4.5, points=3)
    has(scenario.victory[0], side="Relief", goal="survive", units=("Tank",), count=None, turn=None)
    has(scenario.labels[0], text="This way", at=(5, 6), to=(7, 8))
    has(scenario.labels[1], text="Rally here", side="Relief")
    assert scenario.sides[0].points == 2
    has(scenario.tracing, at=(36, 24), width=72, backdrop=True, opacity=0.5)


def test_the_table_rules():
    rules = load(TABLE).rules
    has(rules, based_on="warpath-preview", nerve=3)
    has(rules.terrain["woods"], height=5, difficult=("bike",), closed=("super-heavy",), armour=2)
    has(rules.terrain["woods"], covers=("infantry", "walker"))
    has(rules.types["bike"], base=1.5, hull=(2, 1), uses_hull=True, height=1.25, speed=(9, 14))
    has(rules.sight, woods_depth=4, overlook=2)
    has(rules.movement, enemy_gap=2, link=3, spread=7, road_bonus=(1, 3), road_users=("bike",))
    has(rules.movement, anti_grav=4, strider=5, bases_per_square_inch=0.75)
    has(rules.shooting, cover=-2, stealthy=-3, pinned=-4, absorbed=7, indirect_hit=7)
    has(rules.shooting, indirect_needs_overwatch="never", primary_splits=("walker",))
    has(rules.shooting, secondary_splits=("bike",))
    has(rules.blast["indirect"], template=4, scatter=(1, 2, 5), first_scatters=False, rolls_to_hit=True)


@pytest.mark.parametrize("sample", [CARDS_ON_TABLE, CARDS_ON_HEXES], ids=lambda path: path.stem)
def test_an_alpha_strike_unit(sample):
    unit = load(sample).unit("Gunner")
    has(unit, arrives=2, hidden=True, lance="Fire", design="Gunner GN-1", elevation=0, skill=3, heat=2)
    has(unit, pilot="Ace", moved="jump", fired=True, spotting=True, armour_left=1, structure_left=5)
    has(
        unit.hits,
        engine=1,
        fire_control=2,
        weapon=1,
        move=1,
        slowed=1,
        stopped=True,
        stunned=True,
        absorbed=True,
    )
    has(unit.card, type="BM", size=3, moves={"": 8, "j": 6}, tmm=2, armour=7, structure=6, values=(2, 3, 0.5))
    has(unit.card, ov=1, pv=36, specials=("IF2", "ARM"))
    has(unit.order, mode="sprint", target="Tank")


def test_alpha_strike_on_each_map():
    table, hexes = load(CARDS_ON_TABLE), load(CARDS_ON_HEXES)
    has(table.unit("Gunner"), at=(24, 30), facing=45, base=2)
    has(table.unit("Gunner").order, to=(20, 20), facing=180)
    has(hexes.unit("Gunner"), at=(3, 6), facing=Facing.NE)
    has(hexes.unit("Gunner").order, to=(3, 3), facing=Facing.S)
    rules = table.rules
    assert (rules.turn.crippled_withdraw, rules.shots.ranges, rules.damage.mech[5]) == (
        True,
        (8, 20, 40),
        "move",
    )
    assert (rules.table.arc, hexes.rules.hexes.mech_climb.most) == (240, 3)


def test_the_open_table():
    scenario = load(OPEN_TABLE)
    crates, _, ford = scenario.map.pieces
    assert (scenario.map.symmetry, ford.kind, scenario.height_of(crates)) == ("left-right", "ford", 1.5)
    has(crates.house_kind, name="crates", like="low-wall", colour="#c08040", motif="blocks")
    has(scenario.rules, models_block_sight=False, enemy_gap=1)
    has(scenario.rules.templates[0], name="Torrent", shape="teardrop", length=9, width=3)
    riders = scenario.unit("Outriders")
    has(riders, points=110, height=2.25, elevation=3, move=12, flies=True, ranges=(12, 18), notes="Fast.")
    assert riders.base == pytest.approx((60 / 25.4, 35 / 25.4)) and riders.bases[0] == (10, 20, 30)


@pytest.mark.parametrize("ending", [".yaml", ".json"])
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_saving_and_loading_again_changes_nothing(tmp_path, sample, ending):
    opened, first, second = read(sample), tmp_path / f"1{ending}", tmp_path / f"2{ending}"
    scenario = opened.scenario if ending == ".yaml" else opened.scenario.without_comments()
    assert (opened.notices, save(scenario, first)) == ((), ())
    assert load(first) == opened.scenario
    save(load(first), second)
    assert second.read_bytes() == first.read_bytes()


def fields_in(data, schema, model=None):
    """Each model and key of the schema that the data uses."""
    if "$ref" in schema:
        model = schema["$ref"].rpartition("/")[2]
        schema = SCHEMA["$defs"][model]
    for choice in schema.get("anyOf", ()):
        yield from fields_in(data, choice, model)
    if isinstance(data, list):
        for item in data:
            yield from fields_in(item, schema.get("items") or {})
    elif isinstance(data, dict):
        for key, value in data.items():
            if key in schema.get("properties", ()):
                yield model, key
            inner = schema.get("properties", {}).get(key) or schema.get("additionalProperties")
            yield from fields_in(value, inner or {})


def test_every_field_is_in_a_sample():
    on_hexes, *others = SCHEMA["anyOf"]
    used = {
        field
        for sample, kind in zip(SAMPLES, (on_hexes, on_hexes, *others), strict=True)
        for field in fields_in(yaml.load(sample.read_bytes(), yaml.BaseLoader), kind)
    }
    assert {("BattleTechUnit", "torso_jets"), ("MotiveRules", "costs"), ("WarpathRules", "nerve")} <= FIELDS
    assert FIELDS - used == set()


def test_every_field_is_in_the_manual():
    manual = (Path(__file__).parents[3] / "docs/file-format.md").read_text(encoding="utf-8")
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", manual))))
    assert {key for _, key in FIELDS} - named == set()
