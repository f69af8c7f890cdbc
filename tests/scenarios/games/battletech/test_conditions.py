import pytest
from lanes import PLATOON, SUITS, TANK, VTOL, fire, lane, mp, row, texts

from defilade.scenarios import ScenarioError, ask, los, reach, shot
from support import at

NIGHT = {"light": "moonless"}
RIDGE = ("clear", "level 3")


def test_a_searchlight_lights_what_it_sees_ahead_within_30_hexes():
    lamp = {"searchlight": True}
    assert [fire(by=by, conditions=NIGHT).to_hit for by in ({}, lamp)] == [7, 4]
    assert fire(by=lamp, conditions={"light": "pitch_black"}).to_hit == 5
    assert fire(by=lamp, conditions={"light": "dusk"}).to_hit == 5
    assert fire(by=lamp | {"facing": "N"}, rear=True, conditions=NIGHT).to_hit == 7
    far = [fire(weapon="Extended LRM 10", by=lamp, distance=n, conditions=NIGHT).to_hit for n in (30, 31)]
    assert far == [8, 11]


def test_what_slows_a_unit_is_given_as_a_reason():
    found = reach(lane(), row(1, heat=5), conditions=NIGHT)
    slowed = ["Heat 5, walking MP: -1", "Moonless night: each hex costs 2 MP more"]
    assert texts(found.route("0102").notes) == slowed
    assert texts(found.why_not("0103")) == ["0103 needs 6 MP, and the unit has 3", *slowed]


def test_an_f4_tornado_stops_running():
    found = reach(lane(), row(1), mode="run", conditions={"wind": "tornado_f4"})
    assert list(found.costs) == [at("0101")]
    assert "F4 tornado: no unit can run" in texts(found.why_not("0103"))


@pytest.mark.parametrize(("weather", "added"), [("gusting_rain", 2), ("snow_flurries", 1), ("ice_storm", 1)])
def test_some_weather_brings_its_wind_unless_another_is_given(weather, added):
    usual, calm = (
        fire(weapon="SRM 4", conditions={"weather": weather, **wind}).to_hit
        for wind in ({}, {"wind": "calm"})
    )
    assert usual - calm == added


@pytest.mark.parametrize("weather", ["downpour", "heavy_snow"])
def test_rain_and_snow_cost_no_mp(weather):
    assert mp("clear", "clear", conditions={"weather": weather}) == 1


@pytest.mark.parametrize(
    ("more", "hexes"),
    [({}, 45), ({"fog": "heavy"}, 5), ({"weather": "heavy_rain"}, 15), ({"fog": "light"}, 30)],
)
def test_fog_and_weather_limit_the_range_to_a_lit_target(more, hexes):
    assert los(lane(), row(1), row(3, lit=True), conditions=NIGHT | more).visual_range == hexes


@pytest.mark.parametrize(
    ("weapon", "needs"),
    [
        ("LRM 10", 7),
        ("MML 5", 7),
        ("Thunderbolt 10", 7),
        ("Extended LRM 10", 8),
        ("MRM 20", None),
        ("PPC", None),
    ],
)
def test_which_weapons_fire_indirectly(weapon, needs):
    # At 8 hexes, the first three are at medium range, and the Extended LRM is 3 inside its minimum.
    assert fire(*RIDGE, weapon=weapon, distance=8, spotter=row(10)).to_hit == needs


def test_a_spotter_that_fires_spoils_both_shots():
    assert fire(*RIDGE, weapon="LRM 10", distance=7, spotter=row(9, fired=True, moved="run")).to_hit == 8
    assert fire(by={"fired": True}).to_hit == 5


def test_a_spotter_must_be_a_friend():
    scenario = lane(*RIDGE, Blue=[row(1, name="Me")], Red=[row(8, name="Foe"), row(9, name="Other")])
    with pytest.raises(ScenarioError, match="Other is not a friend of Me"):
        shot(scenario, "Me", "Foe", "LRM 10", spotter="Other")
    with pytest.raises(ScenarioError, match="Me cannot spot for itself"):
        shot(scenario, "Me", "Foe", "LRM 10", spotter="Me")


DUEL = lane(
    "heavy building height 1",
    rows=4,
    Blue=[row(1, name="Me", walk=0, weapons=["Medium Laser"])],
    Red=[row(4, name="Foe", facing="N")],
)
ENDS = {"from": "Me", "to": "Foe"}
QUESTIONS = {
    **dict.fromkeys(("line", "los", "arcs", "positions"), ENDS),
    "viewshed": {"from": "Foe"},
    "reach": {"from": "Foe"},
    "path": {"from": "Foe", "to": "0103"},
    "shot": ENDS | {"weapon": "Medium Laser"},
    "load": {"units": ["Me"]},
    "exposure": {},
    "threat": {"side": "Blue"},
}


@pytest.mark.parametrize("name", QUESTIONS)
def test_every_question_takes_conditions(name):
    question = {"ask": name, **QUESTIONS[name]}
    at_night = DUEL.replace(conditions=DUEL.conditions.model_validate(NIGHT))
    assert ask(DUEL, question | {"conditions": NIGHT}) == ask(at_night, question)
    assert ask(at_night, question | {"conditions": {"light": "day"}}) == ask(DUEL, question)
    matters = name in ("los", "reach", "path", "shot", "threat", "positions")
    assert (ask(at_night, question) != ask(DUEL, question)) == matters


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"ask": "los", **ENDS, "conditions": {"light": "moonles"}}, "did you mean 'moonless'"),
        ({"ask": "los", **ENDS, "conditions": {"lihgt": "dusk"}}, "did you mean 'light'"),
        ({"ask": "los", **ENDS, "conditions": "night"}, "conditions: "),
        ({"ask": "reach", "from": "Foe", "end_elevation": "high"}, "a whole number or 'landed'"),
        ({"ask": "reach", "from": "Foe", "buildings": "under"}, "buildings: "),
        ({"ask": "reach", "from": "Foe", "friends": "0102"}, "friends: expected a list"),
        ({"ask": "reach", "from": "Foe", "enemies": [row(2, elevation=3)]}, "nothing to stand on"),
        ({"ask": "reach", "from": row(1, VTOL, elevation=0)}, "no VTOL can enter"),
        ({"ask": "shot", **ENDS, "weapon": "PPC", "ammo": "cluster"}, "only an LB-X cannon can"),
        ({"ask": "shot", **ENDS, "weapon": "LRM 5", "spotter": "Nobody"}, "Nobody"),
        ({"ask": "shot", "from": {"at": "0101", "kind": "building"}, "to": "Foe", "weapon": "PPC"}, "kind"),
        ({"ask": "los", "from": "Me", "to": {"at": "0109", "kind": "building"}}, "off the map"),
        ({"ask": "shot", "from": "Me", "to": "Me", "weapon": "PPC"}, "its own target"),
        ({"ask": "load", "units": []}, "one unit or more"),
        ({"ask": "load", "units": ["Me", "Foe"]}, "all in the same hex"),
        ({"ask": "load", "units": [row(2, TANK)]}, "no building in 0102"),
        ({"ask": "load", "units": [row(1, SUITS, elevation=5)]}, "nothing to stand on"),
        ({"ask": "los", "from": row(2, PLATOON, motive="legs please"), "to": "Me"}, "motive"),
    ],
)
def test_a_bad_argument_is_named(question, message):
    with pytest.raises(ScenarioError, match=message):
        ask(DUEL, question)
