"""Infantry, VTOLs, buildings, heat, mines and hidden units in a playtest, with typed dice."""

import pytest
from games import go_to, staged

from defilade.geometry.hex.lattice import Facing
from defilade.scenarios import load, save
from defilade.scenarios.api import start_playtest
from defilade.scenarios.designs.machine import MoveMode
from defilade.scenarios.formats.saved_game import read_game, write_game
from defilade.scenarios.games.battletech.playtest.declarations import Declare
from defilade.scenarios.games.battletech.playtest.prompts import (
    Ambushing,
    Declaring,
    Deploy,
    Deploying,
    Move,
    Moving,
    Switch,
)
from defilade.scenarios.games.battletech.rules.building_damage import Strength
from defilade.scenarios.maps.hex.terrain import Feature, Terrain
from defilade.scenarios.playtest.playtest import Playtest
from defilade.scenarios.playtest.prompts import Choosing, Continue, Pass, Rolling, Throw
from defilade.scenarios.playtest.resume import resumed
from support import at, hex_scenario, unit

WALK, JUMP = MoveMode.WALK, MoveMode.JUMP
HUNCHBACK, PLATOON = "Hunchback HBK-4G", "Foot Platoon (Rifle)"
ELEMENTALS, WARRIOR = "Elemental Battle Armor [Laser](Sqd5)", "Warrior Attack Helicopter H-7"
FAR = unit("1617", name="Far")


def house(kind=2, height=2, cf=40, **figures):
    own = {"building": kind, "bldg_elev": height, "bldg_cf": cf, **figures}
    return Terrain(features=tuple(Feature(*each) for each in own.items()))


def roll(game, *throws):
    """Each is a total, or what must be asked for and a total."""
    for throw in throws:
        asked, total = throw if isinstance(throw, tuple) else ("", throw)
        assert isinstance(game.prompt, Rolling) and asked in game.prompt.text, game.prompt.text
        game.do(Throw((total,)))
    return game


def begin(blue, red, built=None, hexes=None, rules="total-warfare", seed=1, **keys):
    """Blue loses the initiative, and is to move."""
    scenario = staged(hex_scenario(hexes, rules=rules, Blue=blue, Red=red), **keys)
    scenario = scenario.replace(map=scenario.map.painted({at(k): v for k, v in (built or {}).items()}))
    return new_round(start_playtest(scenario, seed, typed_rolls=True))


def new_round(game):
    while "begins" not in game.prompt.text:
        game.do(next(game.prompt.options()))
    game.do(Continue())
    return roll(game, 2, 12)


def declare(game, *attacks):
    """No one else moves or fires."""
    waiting = list(attacks)
    go_to(game, Declaring)
    while isinstance(game.prompt, Declaring):
        own = next((each for each in waiting if each.unit in game.prompt.units), None)
        game.do(waiting.pop(waiting.index(own)) if own else Pass())
    assert not waiting
    game.do(Continue())
    return game


def now(game, name):
    return game.referee.position.find(name)


def terrain(game, label):
    return game.referee.position.map[at(label)]


def gun(*weapons, place="0502", **figures):
    return unit(place, "S", name="Gun", weapons=list(weapons), **figures)


# Turn order


def movers(game):
    names = []
    while isinstance(game.prompt, Moving):
        names.append(game.prompt.units[0])
        game.do(Move(names[-1]))
    return " ".join(names)


@pytest.mark.parametrize(
    ("rules", "blue", "red", "order"),
    [
        ("total-warfare", 4, 2, "A1 A2 B1 A3 A4 B2"),
        ("total-warfare", 3, 2, "A1 B1 A2 A3 B2"),
        ("total-warfare", 2, 5, "A1 B1 B2 A2 B3 B4 B5"),
        ("core", 3, 2, "A1 A2 B1 A3 B2"),
        ("core", 2, 5, "A1 B1 B2 B3 A2 B4 B5"),
    ],
)
def test_unequal_sides_move_in_pairs(rules, blue, red, order):
    sides = (
        [unit(f"{n:02}{row}", name=f"{letter}{n}") for n in range(1, count + 1)]
        for letter, row, count in (("A", "01", blue), ("B", "09", red))
    )
    assert movers(begin(*sides, rules=rules)) == order


@pytest.mark.parametrize(("rules", "order"), [("total-warfare", "Legless Far"), ("core", "Far")])
def test_units_that_never_move_take_no_turn(rules, order):
    legless = unit("0101", name="Legless", design=HUNCHBACK, structure={"LL": 0, "RL": 0})
    turret = unit("0303", name="Turret", design="AC/10 Turret (Dual)")
    assert movers(begin([legless, turret], [FAR], {"0303": house()}, rules=rules)) == order


def test_under_core_a_unit_walks_on_at_its_turn_to_move():
    scenario = hex_scenario(rules="core", Blue=[{"name": "Late"}], Red=[FAR]).with_side(0, home="north")
    game = new_round(start_playtest(staged(scenario), 1, typed_rolls=True))
    assert isinstance(game.prompt, Deploying) and {each.y for each in game.prompt.hexes} == {0}
    game.do(Deploy(at("0501"), Facing.S))
    game.do(Move("Late", WALK, at("0504")))
    assert now(game, "Late").at == at("0504") and game.prompt.units == ("Far",)


# Moves


def test_a_move_ends_at_the_height_that_was_asked_for():
    blue = [
        unit("0502", name="Suits", design=ELEMENTALS),
        unit("0802", "S", name="Air", design=WARRIOR, elevation=1),
    ]
    game = begin(blue, [FAR], {"0504": house(height=3)})
    game.do(Move("Suits", JUMP, at("0504"), height=2))
    roll(game, ("going in through a wall of 0504, needs 6+", 5), ("Which trooper of Suits takes 3", 2))
    game.do(Move("Air", WALK, at("0804"), height=5))
    assert (now(game, "Suits").elevation, now(game, "Suits").suits, now(game, "Air").elevation) == (
        2,
        (10, 7, 10, 10, 10),
        5,
    )
    assert "Air flies to 0804, at elevation 5, facing S: 6 MP, 2 hexes." in game.log_text


def test_a_reinforcement_shares_its_hex_where_there_is_room():
    blue = [unit("0502", name="Big"), unit("0502", name="Foot", design=PLATOON, arrives=2)]
    assert now(new_round(begin(blue, [FAR])), "Foot").arrives == 1


def test_walls_hurt_the_building_and_the_unit_that_fails():
    game = begin([gun(design=HUNCHBACK, walk=5)], [FAR], {"0503": house()})
    game.do(Move("Gun", WALK, at("0504"), enters=True, via=(at("0503"),)))
    roll(
        game,
        ("in through a wall of 0503, needs 6+", 6),
        ("out through a wall of 0503", 5),
        ("Location of 4", 7),
    )
    assert (Strength.of(terrain(game, "0503")).cf, now(game, "Gun").armour.CT) == (40 - 5 - 5, 26 - 4)
    assert now(game, "Gun").at == at("0504")


def test_an_overloaded_roof_collapses_and_the_mech_falls():
    game = begin([gun(design="Griffin GRF-1N")], [FAR], {"0504": house()})
    game.do(Move("Gun", JUMP, at("0504")))
    # A CF of 40 gives 4 on the top floor, and 55 tons that fall two levels take 6 x 3.
    roll(game, ("Location of 4", 6), 7, 7, 8, ("Location of 3", 8))
    fallen = now(game, "Gun")
    assert (fallen.damage_taken, fallen.kind, fallen.elevation) == (22, "prone", None)
    assert terrain(game, "0504") == Terrain(features=(Feature("rubble", 2),))


def test_other_piloting_rolls_are_named_and_not_played():
    game = begin([gun()], [FAR], hexes={"0503": "rubble"})
    game.do(Move("Gun", WALK, at("0503")))
    assert "Not played: the piloting roll for rubble in 0503." in game.log_text


# Attacks


@pytest.mark.parametrize(
    ("weapon", "ground", "throws", "lost"),
    [
        ("AC/20", "clear", [12], 4),
        ("AC/20", "rough", [12], 2),
        ("Machine Gun", "rough", [12, ("burst", 9)], 9),
    ],
)
def test_a_platoon_loses_troopers(weapon, ground, throws, lost):
    game = begin([gun(weapon)], [unit("0504", name="Foot", design=PLATOON)], hexes={"0504": ground})
    roll(declare(game, Declare("Gun", "Foot", (0,))), *throws)
    assert now(game, "Foot").troopers == 28 - lost


def test_battle_armour_dies_trooper_by_trooper_and_the_dead_still_fire():
    game = begin([gun("AC/20", "Medium Laser")], [unit("0504", name="Suits", design=ELEMENTALS)])
    declare(game, Declare("Gun", "Suits", (0, 1)), Declare("Suits", "Gun", (0,)))
    roll(game, 12, ("takes 20", 1), 12, ("takes 5", 4), 12, ("cluster table", 12))
    assert "5 of 5 strike" in game.log_text and now(game, "Gun").damage_taken == 15
    assert (now(game, "Suits").troopers, now(game, "Suits").suits) == (4, (10, 10, 10, 5))


def test_a_rotor_takes_a_tenth_and_a_vtol_falls_without_it():
    game = begin(
        [gun("AC/20", "AC/20", "Medium Laser")], [unit("0505", name="Air", design=WARRIOR, elevation=1)]
    )
    roll(declare(game, Declare("Gun", "Air", (0,))), 12, 4)
    assert (now(game, "Air").armour.rotor, now(game, "Air").speeds) == (0, "8/12/0")
    roll(declare(new_round(game), Declare("Gun", "Air", (1, 2))), 12, 3, 12, 10)
    roll(game, ("Location of 5", 7), ("Location of 1", 7))  # 21 tons that fall one level take 3 x 2
    assert (now(game, "Air").walk, now(game, "Air").elevation, now(game, "Air").armour.front) == (0, None, 0)


def test_a_building_shields_a_vehicle_by_its_cf_at_the_start_of_the_phase():
    tank = unit("0505", name="Tank", design="Vedette Medium Tank", elevation=0)
    game = begin([gun("AC/10", "AC/10")], [tank], {"0505": house(cf=41)})
    roll(declare(game, Declare("Gun", "Tank", (0, 1))), 12, 12)
    assert (now(game, "Tank").damage_taken, Strength.of(terrain(game, "0505")).cf) == (10, 31)


def test_a_shot_at_a_building_reaches_infantry_and_brings_it_down(tmp_path):
    foot = unit("0503", name="Foot", design=PLATOON, elevation=0)
    game = begin([gun("AC/20")], [foot], {"0503": house(cf=35)})
    assert "indoors" in go_to(game, Declaring).prompt.refusal(Declare("Gun", "Foot", (0,)))
    declare(game, attack := Declare("Gun", weapons=(0,), building=at("0503")))
    assert "hits automatically" in game.log_text
    assert (now(game, "Foot").troopers, Strength.of(terrain(game, "0503")).cf) == (27, 15)
    declare(new_round(game), attack)
    # One more through the wall; then 15 x 2 / 10, three times over.
    assert (now(game, "Foot").troopers, "rubble" in terrain(game, "0503")) == (27 - 1 - 9, True)
    position = new_round(game).referee.position
    assert Playtest(read_game(write_game(game.record))).referee.position == position
    save(resumed(game.referee), tmp_path / "end.yaml")
    assert load(tmp_path / "end.yaml").map == position.map
    while game.can_undo:
        game.undo()
    assert terrain(game, "0503") == house(cf=35)


def test_armour_goes_first_and_a_fortress_takes_half():
    game = begin([gun("AC/20")], [FAR], {"0503": house(bldg_armor=5, bldg_class=2)})
    declare(game, Declare("Gun", weapons=(0,), building=at("0503")))
    assert Strength.of(terrain(game, "0503")) == (40 - 7, 0)


def test_the_rest_of_a_building_follows_more_than_half():
    labels = ("0503", "0504", "0505")
    row = dict.fromkeys(labels, house(height=1, cf=5).plus(Feature("building", 1, 0b1001)))
    game = begin([gun("AC/5")], [FAR], row)
    declare(game, Declare("Gun", weapons=(0,), building=at("0503")))
    assert ["rubble" in terrain(game, each) for each in labels] == [True, False, False]
    roll(declare(new_round(game), Declare("Gun", weapons=(0,), building=at("0504"))), 12)
    assert all("rubble" in terrain(game, each) for each in labels)


def emplacement(cf, *throws):
    game = begin(
        [gun("AC/10")],
        [unit("0503", name="Turret", design="AC/10 Turret (Dual)")],
        {"0503": house(height=1, cf=cf)},
    )
    return roll(declare(game, Declare("Gun", "Turret", (0,))), *throws)


@pytest.mark.parametrize(
    ("cf", "throws", "mounts"),
    [
        (100, [], ["turret", "turret"]),
        (90, [5], ["turret", "turret"]),
        (90, [6, 1], ["turret"]),
        (90, [8, 2], ["turret"]),
        (90, [9], None),
        (90, [10], ["front", "front"]),
        (90, [11], []),
        (10, [2], None),
    ],
)
def test_an_emplacement_takes_critical_hits_and_goes_with_its_hex(cf, throws, mounts):
    game = emplacement(cf, *throws)
    turret = now(game, "Turret")
    assert (
        isinstance(game.prompt, Choosing) and (turret and [each.mount for each in turret.weapons]) == mounts
    )


def test_an_emplacement_that_is_still_to_come_is_lost_with_its_building():
    late = unit("0503", name="Turret", design="AC/10 Turret (Dual)", arrives=2)
    game = begin([gun("AC/10")], [late, FAR], {"0503": house(cf=10)})
    assert now(new_round(declare(game, Declare("Gun", weapons=(0,), building=at("0503")))), "Turret") is None


def test_a_position_saved_before_a_building_falls_brings_it_down_when_played(tmp_path):
    game = begin([gun("AC/10", "AC/10")], [FAR], {"0505": house(cf=10)})
    roll(declare(game, Declare("Gun", weapons=(0, 1), building=at("0505"))), 12)
    save(resumed(game.referee), tmp_path / "position.yaml")
    again = new_round(start_playtest(load(tmp_path / "position.yaml"), 1, typed_rolls=True))
    assert "rubble" in terrain(again, "0505")


def test_stunned_gunners_miss_one_round():
    game = go_to(new_round(emplacement(90, 7)), Declaring)
    assert game.prompt.unit_refusal("Turret") == "The gunners of Turret are stunned."
    assert not now(new_round(game), "Turret").stunned


def test_a_spotter_that_fires_costs_both_one_more():
    blue = [gun("LRM 5"), unit("0510", name="Eyes", weapons=["Medium Laser"])]
    game = go_to(begin(blue, [unit("0509", name="Foe")], hexes={"0503": "level 4"}), Declaring)
    indirect = Declare("Gun", "Foe", (0,), spotter="Eyes")
    assert (
        "no sight" in game.prompt.refusal(Declare("Gun", "Foe", (0,))) and indirect in game.prompt.options()
    )
    assert "needs 5+" in declare(Playtest(game.record), indirect).prompt.text
    roll(declare(game, indirect, Declare("Eyes", "Foe", (0,))), ("needs 6+", 2), ("needs 5+", 2))


def test_one_arm_of_a_prone_mech_and_field_guns_or_rifles():
    arms = [{"name": "Medium Laser", "mount": arm} for arm in ("LA", "RA")]
    rifles = unit("0101", design=PLATOON).weapons[0].name
    guns = unit("0602", "S", name="Guns", kind="infantry", weapons=[rifles, "AC/10"])
    prompt = go_to(begin([gun(*arms, kind="prone"), guns], [unit("0504", name="Foe")]), Declaring).prompt
    assert "one arm only" in prompt.refusal(Declare("Gun", "Foe", (0, 1)))
    assert "not both" in prompt.refusal(Declare("Guns", "Foe", (0, 1)))
    assert not any(map(prompt.refusal, prompt.options()))


def test_cluster_ammunition_strikes_point_by_point():
    game = begin(
        [gun({"name": "LB 10-X AC", "ammo": "cluster"})], [unit("0505", name="Foe", design=HUNCHBACK)]
    )
    roll(
        declare(game, Declare("Gun", "Foe", (0,))),
        ("needs 3+", 3),
        ("cluster", 2),
        *[("Location of 1 ", 7)] * 3,
    )
    assert now(game, "Foe").armour.CT == 23


def test_a_searchlight_lights_its_target_and_the_line_for_one_round():
    blue = [gun(), unit("0706", "SW", name="Pal", weapons=["Medium Laser"])]
    red = [unit("0507", name="Foe"), unit("0505", name="Between"), unit("0805", name="Aside")]
    game = begin(blue, red, conditions={"light": "moonless"})
    game.do(Switch("Gun"))
    declare(game, Declare("Gun", "Foe"), Declare("Pal", "Foe", (0,)))
    assert [now(game, each.name).lit for each in red] == [True, True, False]
    new_round(roll(game, ("needs 4+", 2)))
    assert (now(game, "Foe").lit, now(game, "Gun").searchlight) == (False, True)


# Heat


@pytest.mark.parametrize(("sinks", "heat"), [(10, 1 + 20 - 10), ("unknown", 0)])
def test_heat_is_carried_into_the_next_round(sinks, heat):
    game = begin([gun("PPC", "PPC", heat_sinks=sinks)], [unit("0509", name="Foe")])
    game.do(Move("Gun", WALK, at("0503")))
    new_round(roll(declare(game, Declare("Gun", "Foe", (0, 1))), 2, 2))
    assert now(game, "Gun").heat == heat
    assert bool(game.prompt.refusal(Move("Gun", WALK, at("0506")))) == bool(heat)


@pytest.mark.parametrize(("rules", "heat"), [("total-warfare", 0), ("core", 2)])
def test_a_flamer_also_heats_under_core(rules, heat):
    game = begin([gun("Flamer")], [unit("0503", name="Foe", heat_sinks=0)], rules=rules)
    new_round(roll(declare(game, Declare("Gun", "Foe", (0,))), 12))
    assert (now(game, "Foe").damage_taken, now(game, "Foe").heat) == (2, heat)


# Mines and hidden units


def mined(known, seed=1):
    field = {"side": "Red", "density": 15, "known": known, "hexes": ["0503", "0909"]}
    game = begin([gun(design=HUNCHBACK)], [FAR], minefields=[field], seed=seed)
    game.do(Move("Gun", WALK, at("0504")))
    return game


def test_mines_strike_the_legs_and_thin_in_their_own_hex():
    game = new_round(roll(mined(known=True), ("go off on 8+", 8), 1, 2, 6, ("thin on 8+", 8)))
    hurt, position = now(game, "Gun"), Playtest(game.record).referee.position
    assert (hurt.at, hurt.armour.RL, hurt.armour.LL) == (at("0504"), 10, 15)
    assert [position.minefields_in(at(each))[0].density for each in ("0503", "0909")] == [10, 15]


def test_secret_mines_leave_no_trace_unless_they_go_off():
    games = [mined(known=False, seed=seed) for seed in range(100)]
    gone_off = [game for game in games if "Mines" in game.log_text]
    assert 27 <= len(gone_off) <= 57  # 15 in 36, within three deviations
    for game in games:
        known = [at for field in game.referee.position.minefields if field.known for at in field.hexes]
        assert (known, isinstance(game.prompt, Rolling)) == (
            ([at("0503")], True) if game in gone_off else ([], False)
        )


def lurker(place="0505", **figures):
    return unit(place, name="Lurker", hidden=True, **figures)


@pytest.mark.parametrize(("mode", "goal"), [(WALK, "0505"), (WALK, "0506"), (JUMP, "0505")])
def test_a_move_ends_before_a_hidden_unit_that_leaves_no_room(mode, goal):
    game, empty = begin([gun(jump=4)], [lurker(), FAR]), begin([gun(jump=4)], [FAR])
    assert list(game.prompt.options()) == list(empty.prompt.options())
    game.do(Move("Gun", mode, at(goal)))
    assert (now(game, "Gun").at, now(game, "Gun").hexes_moved, now(game, "Lurker").hidden) == (
        at("0504"),
        2,
        False,
    )


def test_a_mech_walks_over_hidden_infantry_without_finding_it():
    game = begin([gun()], [lurker(kind="infantry")])
    game.do(Move("Gun", WALK, at("0505")))
    assert now(game, "Lurker").hidden and now(game, "Gun").at == at("0505")


@pytest.mark.parametrize(
    ("probe", "place", "kind", "found"),
    [
        ("beagle", "0506", "mech", True),
        ("beagle", "0507", "mech", False),
        ("beagle", "0504", "infantry", False),
        ("beagle", "0503", "infantry", True),
        ("bloodhound", "0510", "infantry", True),
        ("beagle", "0902", "mech", False),
        ("none", "0503", "mech", False),
    ],
)
def test_probes(probe, place, kind, found):
    game = begin([gun(probe=probe)], [lurker(place, kind=kind)], hexes={"0702": "level 5"})
    assert now(game, "Lurker").hidden != found


def test_a_point_blank_shot_ignores_the_move_and_the_woods():
    red = [lurker("0605", facing="NW", weapons=["AC/20"]), FAR]
    game = begin([gun(design=HUNCHBACK, walk=6)], red, hexes={"0505": "light woods"})
    game.do(Move("Gun", WALK, at("0506"), via=(at("0505"),)))
    assert isinstance(game.prompt, Ambushing) and now(game, "Gun").at == at("0505")
    quiet = Playtest(game.record)
    while isinstance(quiet.prompt, Ambushing):
        quiet.do(Declare("Lurker"))
    assert "Lurker" not in quiet.log_text and now(quiet, "Lurker").hidden
    game.do(Declare("Lurker", "Gun", (0,)))
    roll(game, ("needs 4+", 4), 7)
    assert (now(game, "Gun").at, now(game, "Gun").damage_taken, now(game, "Lurker").hidden) == (
        at("0506"),
        20,
        False,
    )
    assert game.prompt.unit_refusal("Lurker") == "Lurker has taken a point-blank shot."


@pytest.mark.parametrize(("mode", "verb"), [(WALK, "cruises"), (MoveMode.RUN, "flanks")])
def test_the_log_has_a_vehicle_cruise_and_flank(mode, verb):
    game = begin([unit("0502", name="Tank", design="Vedette Medium Tank", facing="S")], [FAR])
    game.do(Move("Tank", mode, at("0504")))
    assert f"Tank {verb} to 0504, facing S: 2 MP, 2 hexes." in game.log_text


def test_a_volley_at_a_building_is_one_hit_for_the_infantry_inside():
    foot = unit("0503", name="Foot", design=PLATOON, elevation=0)
    game = begin([gun("SRM 6")], [foot], {"0503": house()})
    declare(game, Declare("Gun", weapons=(0,), building=at("0503")))
    roll(game, ("cluster table", 12))
    # Half of 12 damage passes a medium wall, and a tenth of that is one trooper.
    assert (now(game, "Foot").troopers, Strength.of(terrain(game, "0503")).cf) == (27, 28)


def test_a_unit_that_starts_damaged_plays_with_what_is_left():
    lame = unit("0505", name="Lame", design="Atlas AS7-D", structure={"LL": 0, "RT": 0})
    game = begin([lame], [unit("0503", name="Foe", design=HUNCHBACK)])
    assert now(game, "Lame").speeds == "1/0/0"
    go_to(game, Declaring)
    while "Lame" not in game.prompt.units:
        game.do(Pass())
    weapons = now(game, "Lame").weapons
    fired = {
        weapons[n].name for each in game.prompt.options() if isinstance(each, Declare) for n in each.weapons
    }
    assert fired == {"LRM 20", "SRM 6", "Medium Laser"}
    assert Playtest(read_game(write_game(game.record))).referee.position == game.referee.position
