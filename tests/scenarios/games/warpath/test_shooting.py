import math
import random

import numpy as np
import pytest

from defilade.scenarios import ask, blast, load, shot
from defilade.scenarios.games.warpath.rules.battlefield import battlefield
from defilade.scenarios.games.warpath.rules.shooting import Attack, may_split
from defilade.scenarios.games.warpath.rules.sight import Sights
from defilade.scenarios.games.warpath.unit import Ability, Keyword, WarpathUnit, WarpathWeapon
from defilade.scenarios.model.value import validate
from support import SHARED, box, needs_shared, rank, squad, table_scenario


def firefight(*pieces, keywords=(), shooter=None, weapon=None, rules="warpath", **target):
    gun = {"name": "Gun", "range": 15, "dice": 2, "keywords": keywords, **(weapon or {})}
    blue = squad("Blue", *rank(10, 10, 6), weapons=[gun], **(shooter or {}))
    return table_scenario(*pieces, rules=rules, Blue=[blue], Red=[squad("Red", *rank(20, 10, 6), **target)])


def fire(*pieces, **options):
    return shot(firefight(*pieces, **options), "Blue", "Red", "Gun")


CRATER = box("crater", 18, 5, 25, 25)


@pytest.mark.parametrize(
    ("pieces", "target", "mean", "none", "three"),
    [
        ([], {}, 2.982534, 0.031676, 0.609325),
        ([CRATER], {}, 2.246945, 0.082771, 0.397091),
        ([], {"armour": "7+", "heavy": True}, 0.8125, 0.406011, 0.030268),
    ],
)
def test_the_exact_figures_of_the_rules(pieces, target, mean, none, three):
    scenario = firefight(*pieces, armour=target.get("armour", 5))
    if target:
        scenario = scenario.with_unit(
            "Red", scenario.unit("Red").replace(keywords=(Ability.of(Keyword.HEAVY_ARMOUR),))
        )
    fired = shot(scenario, "Blue", "Red", "Gun")
    assert (fired.firing_bases, fired.dice, fired.cover, len(fired.removed)) == (6, 12, bool(pieces), 7)
    assert (fired.mean, fired.removed[0], sum(fired.removed[3:]), fired.pin) == pytest.approx(
        (mean, none, three, three), abs=1e-6
    )


@needs_shared
def test_the_typed_example():
    scenario = load(SHARED / "examples" / "table.yaml")
    volley = ask(scenario, {"ask": "shot", "from": "Rifles", "to": "Horde", "weapon": "Rifle"})
    assert volley["dice"] == 12
    assert sum(n * chance for n, chance in enumerate(volley["removed"])) == pytest.approx(2.982534, abs=1e-6)
    shell = {"ask": "blast", "from": "Mortar", "weapon": "Shell", "at": [44, 36]}
    assert ask(scenario, shell | {"fire": "indirect"})["expected_covered"] == {"Lurker": 3 / 8}
    direct = ask(scenario, shell | {"fire": "direct"})
    assert (direct["allowed"], direct["reasons"][0]) == (False, "Direct fire needs sight of the aim point.")


def roll_out(dice, gun, target, cover, pinned):
    """One attack of twelve dice at six bases, rolled die by die as the rules read. Gives the losses and the pin."""

    def successes(count, passes, reroll, eights_add):
        total = 0
        while count:
            count -= 1
            face = dice.randint(1, 8)
            if reroll and not passes(face):
                face = dice.randint(1, 8)
            total += passes(face)
            count += passes(face) and face == 8 and eights_add
        return total

    ap = next((int(word[3:]) for word in gun if word.startswith("ap")), 0)
    words = target.get("keywords", ())
    penalty = (cover and "ignores-cover" not in gun) + ("stealthy" in words) + pinned
    sustained = "sustained" in gun or "ignores-cover" in gun
    hits = successes(12, lambda f: f == 8 or (f > 1 and f - penalty >= 5), "reroll hits" in gun, sustained)
    thrown = math.ceil(hits / 2) if "heavy-armour" in words and not ap else hits
    damage = successes(
        thrown,
        lambda f: f > 1 and f + ap >= target.get("armour", 5),
        "reroll damage" in gun,
        "vicious" in gun,
    )
    damage = sum(dice.randint(1, 8) < target.get("save", 9) for _ in range(damage))
    lost = min(6, max(0, damage - 2 * ("resilience 1" in words)))
    return lost, "unflinching" not in words and (lost >= 3 or ("pinning" in gun and hits > 0))


@pytest.mark.parametrize(
    ("gun", "target", "cover", "pinned"),
    [
        (["sustained", "vicious"], {}, False, False),
        (["reroll hits", "sustained"], {"save": 6}, True, False),
        (["reroll damage", "vicious", "ap 2"], {"armour": 9, "keywords": ["heavy-armour"]}, False, False),
        (["ignores-cover"], {"keywords": ["heavy-armour", "stealthy"]}, True, False),
        (["pinning"], {"keywords": ["stealthy"]}, True, True),
        (["ap 6", "pinning"], {"keywords": ["resilience 1", "unflinching"]}, False, False),
        (["vicious"], {"armour": 9}, False, False),
    ],
)
def test_odds_with_keywords_agree_with_rolled_dice(gun, target, cover, pinned):
    scenario = firefight(*[CRATER] * cover, keywords=gun, shooter={"pinned": pinned})
    scenario = scenario.with_unit("Red", validate(WarpathUnit, dict(scenario.unit("Red")) | target))
    fired, dice, trials = shot(scenario, "Blue", "Red", "Gun"), random.Random(6), 6000
    lost, pins = np.array([roll_out(dice, gun, target, cover, pinned) for _ in range(trials)]).T
    rolled = [*np.bincount(lost, minlength=7) / trials, pins.mean()]
    for exact, found in zip([*fired.removed, fired.pin], rolled, strict=True):
        assert abs(exact - found) <= 4 * math.sqrt(abs(exact * (1 - exact)) / trials) + 1e-4


def test_only_bases_in_range_and_sight_fire_or_are_removed():
    fired = fire(box("building", 10.55, 12.7, 19.45, 30))
    assert (fired.firing_bases, fired.dice, len(fired.removed)) == (3, 6, 4)
    assert 'the range is 8.9"' in fire(weapon={"range": 8.9}).reasons[0].text
    assert fire(weapon={"min_range": 10.5}).firing_bases == 2


def test_exactly_half_in_cover_is_not_most():
    assert [fire(box("crater", 18, 5, 25, bottom)).cover for bottom in (13, 14.2)] == [False, True]


def test_a_building_gives_cover_and_armour():
    fired = fire(box("building", 18, 5, 25, 25))
    assert fired.removed[0] == pytest.approx((1 - 3 / 8 * 3 / 8) ** 12)


def test_tokens_and_contact_forbid_shooting():
    assert not fire(shooter={"token": "sprint"}).allowed
    scenario = firefight()
    scenario = scenario.plus_unit(
        1, scenario.unit("Red").replace(name="Rusher", bases=scenario.unit("Blue").bases[:1])
    )
    assert "base contact" in shot(scenario, "Blue", "Red", "Gun").reasons[0].text


def test_indirect_fire_without_a_template_needs_the_token_and_hits_on_five():
    wall = box("building", 14, 0, 15, 36)
    assert "needs an overwatch token" in fire(wall, keywords=["indirect"]).reasons[0].text
    fired = fire(wall, CRATER, keywords=["indirect"], shooter={"token": "overwatch", "shoot": 8})
    assert fired.mean == pytest.approx(2.982534, abs=1e-6)


def test_weapons_at_one_target_add_up():
    scenario = firefight()
    half = WarpathWeapon(name="Half", range=15)
    sights = Sights.between(battlefield(scenario), scenario.unit("Blue"), scenario.unit("Red"))
    assert Attack(sights, [half, half]).mean == pytest.approx(2.982534, abs=1e-6)


@pytest.mark.parametrize(("rules", "secondary"), [("warpath", False), ("warpath-preview", True)])
def test_which_weapons_may_split_their_fire(rules, secondary):
    scenario = firefight(shooter={"type": "vehicle"}, rules=rules)
    guns = [WarpathWeapon(name="Gun", range=1, keywords=words) for words in (["primary"], ["secondary"], [])]
    assert [may_split(scenario.unit("Blue"), gun, scenario.rules) for gun in guns] == [True, secondary, False]


RADIUS = 30 / 25.4


def shell(
    at,
    *pieces,
    reds=((30, 18),),
    friends=(),
    fire="indirect",
    keywords=("blast", "indirect"),
    rules="warpath",
    token="overwatch",
    mortars=1,
):
    mortar = squad(
        "Mortar",
        *rank(10, 18, mortars),
        token=token,
        shoot=4,
        weapons=[{"name": "Shell", "range": 36, "min_range": 6, "keywords": keywords}],
    )
    blue = [mortar, *([squad("Friend", *friends)] if friends else [])]
    return blast(
        table_scenario(*pieces, rules=rules, Blue=blue, Red=[squad("Red", *reds)]),
        "Mortar",
        "Shell",
        at,
        fire=fire,
    )


def test_a_base_partly_under_the_template_is_covered():
    assert [shell((30 - 0.5 - RADIUS + by, 18)).covered for by in (0.01, -0.01)] == [{"Red": 1}, {}]


def test_scatter_onto_a_friend_is_a_fraction_of_an_arc():
    def share(ring, apart=4):
        return math.acos(min(1, (ring**2 + apart**2 - (RADIUS + 0.5) ** 2) / (2 * ring * apart))) / math.pi

    expected = sum(map(share, (3, 3, 4, 5, 6))) / 8
    found = shell((30, 18), friends=[(26, 18)])
    assert (found.friendly_fire, found.expected_covered["Friend"]) == pytest.approx(
        (expected, expected), abs=1e-12
    )


def test_direct_fire_does_not_scatter_and_hits_on_shoot():
    # Each 8 adds a die, so a die fails to hurt with chance f = 3/8 + 4/8 * 1/2 + 1/8 * 1/2 * f.
    found = shell((30, 18), fire="direct")
    assert (found.expected_covered, found.removed["Red"]) == (
        {"Red": 1},
        pytest.approx(1 - (5 / 8) / (15 / 16)),
    )


def test_targeting_rolls_a_miss_again():
    assert shell((30, 18), keywords=["blast", "indirect", "targeting"]).expected_covered[
        "Red"
    ] == pytest.approx(39 / 64)


def test_a_template_that_scatters_onto_the_edge_is_lost():
    assert "Red" in shell((30, 14.2), reds=[(30, 9.7)]).expected_covered
    assert shell((30, 4.1), reds=[(30, -0.4)]).expected_covered == {}
    assert shell((30, 0.6), reds=[(30, 0.6)]).expected_covered["Red"] == pytest.approx(3 / 8)


def test_a_building_is_covered_whole_from_its_centre_and_by_one_base_from_its_edge():
    house, garrison = box("building", 28, 14, 36, 24), rank(34, 16, 4)
    assert [shell(at, house, reds=garrison).covered for at in ((28.1, 23), (27, 23), (26.7, 23))] == [
        {"Red": 4},
        {"Red": 1},
        {},
    ]


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"token": "advance"}, "needs overwatch"),
        ({"token": "advance", "rules": "warpath-preview"}, None),
        ({"token": "advance", "rules": "warpath-preview", "walled": True}, "needs overwatch"),
        ({"fire": "direct", "walled": True}, "no sight"),
        ({"fire": "direct", "keywords": ["blast", "indirect-only"]}, "indirect only"),
        ({"keywords": ["blast"]}, "not indirect"),
        ({"at": (14, 18)}, "out of range"),
    ],
)
def test_what_forbids_a_blast(options, refusal):
    options = dict(options)
    wall = [box("building", 20, 0, 21, 36)] * options.pop("walled", False)
    assert shell(options.pop("at", (30, 18)), *wall, **options).refusal == refusal


def test_under_the_preview_the_template_decides_the_hits_and_direct_fire_scatters():
    found = shell((30, 18), fire="direct", rules="warpath-preview")
    assert found.radius == pytest.approx(20 / 25.4)
    assert (found.expected_covered["Red"], found.removed["Red"]) == pytest.approx((7 / 8, 7 / 16))


def test_house_rules_change_the_template_and_the_die():
    rules = {"based_on": "warpath", "blast": {"indirect": {"template": 5, "scatter": [0, 2, 9]}}}
    assert shell((30, 18), rules=rules).expected_covered["Red"] == pytest.approx(2 / 3)


def test_further_templates_go_for_new_enemies_and_a_base_counts_once():
    found = shell(
        (30, 18),
        reds=[(30, 18), (32.6, 18)],
        friends=[(30, 20.6)],
        fire="direct",
        mortars=2,
        keywords=["blast"],
    )
    assert (found.count, found.covered) == (2, {"Red": 2})
    assert math.dist(*found.templates) == pytest.approx(2 * RADIUS)
    # On target three times in eight; otherwise in any direction, of which an arc covers the second base.
    arc = math.acos(((2 * RADIUS) ** 2 + 2.6**2 - (RADIUS + 0.5) ** 2) / (2 * 2 * RADIUS * 2.6)) / math.pi
    (red,) = [each for each in found.losses if not each.friendly]
    assert 0 < red.error < 0.02
    assert red.expected_covered == pytest.approx(1 + 3 / 8 + 5 / 8 * arc, abs=4 * red.error)
    assert found.friendly_fire == pytest.approx(5 / 8 * arc, abs=0.03)


def test_a_template_cannot_be_aimed_at_a_unit_in_base_contact():
    assert shell((30, 18), friends=[(31, 18)]).refusal == "in contact"


def test_a_weapon_of_one_die_is_worded_so():
    assert any(reason.text.endswith("6 bases x 1 die") for reason in fire(weapon={"dice": 1}).reasons)
