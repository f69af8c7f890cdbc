"""Missions as they are typed, read back, checked, kept secret, exported and fitted to a map."""

import math
from collections import Counter
from pathlib import Path

import pytest
import shapely
import yaml
from games import staged
from megamek_judge import DESTROYED, FLED, ON_BOARD, Judge, Piece

from defilade.resources import FOLDER
from defilade.scenarios import load
from defilade.scenarios.analysis.missions import missions_for, started_from
from defilade.scenarios.api import problems
from defilade.scenarios.files.export_files import Companions
from defilade.scenarios.formats.megamek.exports import export_mms
from defilade.scenarios.maps.hex.generate.maps import generate_map
from defilade.scenarios.maps.table.generate.tables import generate_table
from defilade.scenarios.model.mission import Condition, Event, Scoring
from defilade.scenarios.model.plan import Edge
from defilade.scenarios.model.sentences import mission_in_words, sentence
from defilade.scenarios.model.value import validate
from defilade.scenarios.model.victory import Situation, points_for
from defilade.scenarios.model.view import Audience, view
from defilade.scenarios.registry import game_of, scenario_on
from support import at, hex_scenario, unit


def field(typed=""):
    red = [
        unit("0808", name="Rex"),
        unit("0708", name="Spy", hidden=True),
        unit("0608", name="Aid", arrives="event"),
    ]
    scenario = hex_scenario({"0603": "light building"}, (8, 9), Blue=[unit("0302", name="Ann")], Red=red)
    objectives = [{"letter": "A", "at": "0303", "points": 0}, {"letter": "B", "at": "0603", "points": 0}]
    zones = [{"name": "Home", "kind": "exit", "side": "Blue", "edge": "north"}]
    return staged(
        scenario, **{"turns": 8, "objectives": objectives, "zones": zones} | (yaml.safe_load(typed) or {})
    )


@pytest.mark.parametrize(
    ("listed", "typed", "words"),
    [
        ("victory", "goal: destroy, objectives: B", "Blue wins if it destroys the building at B by turn 8"),
        (
            "victory",
            "goal: Protect, objectives: B, turn: 5",
            "Blue wins if it keeps the building at B standing until the end of turn 5",
        ),
        ("victory", "goal: scan, count: Half", "Blue wins if it scans half of the objectives by turn 8"),
        (
            "victory",
            "goal: carry out, objectives: A, zone: Home",
            "Blue wins if it carries objective A off by Home by turn 8",
        ),
        (
            "victory",
            "goal: all of, turn: 6, of: [{goal: survive}, {goal: any, of: [{goal: scan, turn: 2}, {goal: destroy}]}]",
            "Blue wins if it still has all of its units at the end of turn 6, and "
            "(scans all of the objectives by turn 2, or destroys all of the enemy's units by turn 6)",
        ),
        (
            "scoring",
            "goal: hold, each: yes, when: each_turn",
            "Each turn, Blue scores 1 point for each objective that it holds",
        ),
        (
            "scoring",
            "goal: destroy, each: yes, when: each turn",
            "Each turn, Blue scores 1 point for each enemy unit that it has destroyed",
        ),
        (
            "scoring",
            "goal: all, of: [{goal: scan, objectives: A}, {goal: hold, objectives: B}], when: each turn",
            "Each turn, Blue scores 1 point if it has scanned objective A, and holds objective B",
        ),
        (
            "scoring",
            "goal: destroy, units: Rex, points: 5, turn: 3",
            "At the end, Blue scores 5 points if it destroys Rex by turn 3",
        ),
        (
            "events",
            "goal: hold, objectives: A, arrive: Aid, withdraw: Blue, within: 1",
            "When Blue holds objective A, Aid arrives in the next turn, and Blue must withdraw within 1 turn",
        ),
    ],
)
def test_it_reads_back_as_a_sentence(listed, typed, words):
    scenario = field(f"{listed}: [{{side: Blue, {typed}}}]")
    assert sentence(scenario, getattr(scenario, listed)[0]) == words
    assert staged(scenario) == scenario


def test_results_read_back_as_bands():
    scenario = field(
        "{scoring: [{side: Blue, goal: scan}], results: [{name: Rout, lead: 9}, {name: Win, lead: 3}]}"
    )
    assert mission_in_words(scenario)["Results"] == [
        "Draw: a lead of less than 3 points",
        "Win: a lead of 3 to 8 points",
        "Rout: a lead of 9 points or more",
    ]


@pytest.mark.parametrize(
    ("kind", "typed", "error"),
    [
        (Condition, "goal: all", "needs a list of goals under 'of'"),
        (Condition, "goal: carry", "to carry, a condition needs a 'zone'"),
        (Condition, "goal: scan, units: Rex", "'units' does not go with the goal 'scan'"),
        (Condition, "goal: scan, of: [{goal: hold}]", "'of' does not go with the goal 'scan'"),
        (Condition, "goal: scan, count: 0", "should be from 1 to 9999, or half, not 0"),
        (
            Condition,
            "goal: any, of: [" + "{goal: any, of: [" * 3 + "{goal: scan}" + "]}" * 3 + "]",
            "only 3 deep",
        ),
        (Scoring, "goal: scan, each: true, count: 2", "'each' does not go with a count"),
        (Scoring, "goal: hold, when: each turn, turn: 2", "has no 'turn' of its own"),
        (Event, "goal: scan", "an event needs units that 'arrive'"),
    ],
)
def test_what_cannot_be_meant_is_refused(kind, typed, error):
    with pytest.raises(ValueError, match=error):
        validate(kind, yaml.safe_load(f"{{side: Blue, {typed}}}"))


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        (
            "victory: [{side: Blue, goal: demolish, objectives: A}]",
            "A victory condition of Blue names objective A, where there is no building that can be destroyed",
        ),
        (
            "victory: [{side: Blue, goal: any, count: 2, of: [{goal: scan}]}]",
            "A victory condition of Blue needs 2 goals, and has only 1",
        ),
        (
            "scoring: [{side: Blue, goal: all, of: [{goal: scan, objectives: Z}]}]",
            "A scoring rule of Blue names objective Z, which is not in the scenario",
        ),
        (
            "scoring: [{side: Red, goal: carry, zone: Home}]",
            "A scoring rule of Red names Home, which is another side's exit",
        ),
        (
            "events: [{side: Blue, goal: scan, arrive: Rex}]",
            "An event of Blue brings on Rex, which is there from the start; have it arrive on an event",
        ),
        (
            "events: [{side: Blue, goal: scan, withdraw: Red}]",
            "An event of Blue has Red withdraw, which has no exit zone to leave by",
        ),
        (
            "events: [{side: Blue, goal: survive, arrive: Aid}]",
            "An event of Blue is met from the start; give it a turn",
        ),
        ("results: [{name: Win, lead: 1}]", "The results are graded by points, and nothing scores any"),
        ("{}", "Aid waits for an event, and none brings it on"),
    ],
)
def test_it_is_checked_under_problems(typed, problem):
    assert problem in [each.text for each in problems(field(typed))]


WHOLE = """
victory:
  - {side: Blue, goal: all, of: [{goal: destroy, units: [Rex, Spy]}, {goal: exit, zone: Home}]}
  - {side: Blue, goal: all, of: [{goal: scan}, {goal: destroy, units: Spy}]}
scoring: [{side: Blue, goal: destroy, units: Spy, points: 7}, {side: Red, goal: protect}]
results: [{name: Rout, lead: 3}]
events: [{side: Blue, goal: hold, objectives: A, arrive: [Aid], withdraw: Blue}, {side: Blue, goal: scan, arrive: Spy}]
"""


def test_names_are_followed_into_every_part():
    scenario = (
        field(WHOLE)
        .renamed("objectives", "A", "Z")
        .renamed("zone", "Home", "Gate")
        .with_side(0, name="Green")
    )
    for old, new in (("Spy", "Mole"), ("Aid", "Help")):
        scenario = scenario.with_unit(old, scenario.unit(old).replace(name=new))
    words = " ".join(sentence(scenario, each) for each in scenario.all_conditions())
    assert [old for old in ("Blue", "Spy", "Aid", "Home", "objective A") if old in words] == []


def test_no_part_of_a_mission_gives_a_hidden_unit_away():
    public = view(field(WHOLE), Audience.EVERYONE).scenario
    assert "Spy" not in str(public.to_data())
    assert [len(each) for each in (public.victory, public.scoring, public.events)] == [2, 1, 1]


def test_megamek_judges_joined_goals_and_is_told_the_rest(tmp_path):
    scenario, path = field(WHOLE), Path(tmp_path / "game.mms")
    bundle = export_mms(scenario, Companions(path))
    for file, content in bundle.files.items():
        file.write_bytes(content())
    data = yaml.safe_load(path.read_bytes())
    ann, rex, spy, aid = (judge := Judge(data)).owners
    dead = dict.fromkeys((rex, spy), Piece(DESTROYED, (8, 8))) | {aid: Piece(ON_BOARD, (6, 8))}
    assert judge.result(5, dead | {ann: Piece(ON_BOARD, (3, 2))}) is None
    assert judge.result(5, dead | {ann: Piece(FLED, None)}) == 1
    lost = " ".join(bundle.lost)
    assert [
        words in lost for words in ("if it scans", "scores 7 points", "When Blue holds", "graded results")
    ] == [True] * 4
    assert "leave its hidden units out: At the end, Blue scores 7 points" in lost
    assert "gives it to the players: At the end, Red scores 1 point" in lost
    assert "what waits for an event arrives in round 4: 'Aid'" in bundle.approximated
    messages = " ".join(each["text"] for each in data["messages"])
    assert ("Rout" in messages, "When Blue holds" in messages, "Spy" in messages) == (True, True, False)
    assert load(path) == scenario

    del data["defilade"]
    path.write_text(yaml.safe_dump(data, sort_keys=False), encoding="utf-8")
    with pytest.warns():
        (joined,) = load(path).victory
    assert (joined.goal, [part.goal for part in joined.of]) == ("all", ["destroy", "exit"])


def test_a_mission_follows_a_side_that_is_renamed_in_the_export(tmp_path):
    scenario = field(WHOLE)
    home = validate(Scoring, {"side": "Blue", "goal": "exit", "zone": "Home"})
    path = tmp_path / "game.mms"
    for file, content in export_mms(
        scenario.with_item("scoring", None, home), Companions(path)
    ).files.items():
        file.write_bytes(content())
    megameks, ours = path.read_text(encoding="utf-8").split("\ndefilade:")
    path.write_text(f"{megameks.replace('Blue', 'Green')}\ndefilade:{ours}", encoding="utf-8")
    edited = load(path)
    assert [each.side for each in edited.scoring] == ["Green", "Red", "Green"]
    assert edited.events[0].withdraw == ("Green",)
    assert [each.name for each in edited.exit_zones("Green")] == [edited.scoring[-1].zone]


def fitted(scenario, title, edge=Edge.SOUTH, attacker=0):
    ground = game_of(scenario).ground
    mission = next(each for each in missions_for(ground) if each.title == title)
    return started_from(scenario, ground, mission, attacker, edge)


TITLES = [
    "Raid",
    "Breakthrough",
    "Escort",
    "Hold the line",
    "Reconnaissance",
    "Salvage",
    "Pitched battle",
    "Seize ground",
]


@pytest.mark.parametrize(("title", "edge"), list(zip(TITLES, [*Edge, *Edge], strict=False)))
def test_each_mission_fits_a_map_without_a_problem(title, edge):
    sides = {name: [unit("0808", name=f"{name} {n}") for n in (1, 2)] for name in ("defender", "Red")}
    scenario = hex_scenario(None, (16, 17), **sides).replace(map=generate_map((16, 17), len(title)).map)
    scenario = fitted(scenario, title, edge)
    assert [each.text for each in problems(scenario)] == []
    assert [side.home for side in scenario.sides] == [edge, edge.opposite]
    assert staged(scenario) == scenario


def test_a_table_has_every_mission_but_the_raid():
    table = scenario_on(generate_table((72, 48), 3).map)
    assert [each.title for each in missions_for(game_of(table).ground)] == TITLES[1:]
    assert [
        each.at[1] for each in fitted(scenario_on(table.map.replace(pieces=())), "Salvage").objectives
    ] == [24] * 3


@pytest.mark.parametrize("edge", list(Edge))
def test_units_on_a_table_move_into_their_new_zones(edge):
    scenario = fitted(load(FOLDER / "examples/mill-road.yaml"), "Breakthrough", edge)
    assert [each.text for each in problems(scenario)] == []
    river = shapely.union_all([piece.area for piece in scenario.map.pieces if piece.kind == "river"])
    assert [each.name for each in scenario.units() if river.contains(shapely.Point(each.place))] == []


def test_the_defender_starts_on_the_line_that_it_holds():
    sides = {name: [unit(f"0{n}08", name=f"{name} {n}") for n in (1, 2, 3)] for name in ("Blue", "Red")}
    on_hexes = fitted(hex_scenario(None, (16, 17), **sides), "Hold the line")
    assert [each.at for each in on_hexes.sides[1].units] == [each.at for each in on_hexes.objectives]
    cramped = fitted(
        hex_scenario({f"0{n}04": "water 1" for n in range(1, 9)}, (8, 9), **sides), "Hold the line"
    )
    assert [each.text for each in problems(cramped)] == []
    on_table = fitted(load(FOLDER / "examples/mill-road.yaml"), "Hold the line")
    for guard, post in zip(on_table.sides[1].units, on_table.objectives, strict=False):
        assert min(math.dist(base[:2], post.at) for base in guard.bases) < post.radius


@pytest.mark.parametrize("title", ["Breakthrough", "Reconnaissance"])
def test_an_attacker_that_does_it_all_wins_against_any_number(title):
    red = [{"name": f"Red {n}"} for n in range(15)]
    scenario = fitted(hex_scenario(None, (16, 17), Blue=[{"name": "Ann"}], Red=red), title)
    scanners = {each.letter: [0] for each in scenario.objectives}
    now, points = Situation(5, {"Ann": "Blue exit"}, scanners=scanners, is_over=True), Counter()
    for each in scenario.scoring:
        points[each.side] += points_for(scenario, each, now)
    assert points["Blue"] > points["Red"]


def test_a_unit_that_waits_for_an_event_is_tagged_so():
    assert field().unit("Aid").entrance == "on an event"


def test_a_raid_takes_the_buildings_that_are_there_and_builds_the_rest():
    scenario = fitted(hex_scenario({"0905": "light building", "0407": "water 1"}, (16, 17)), "Raid")
    assert scenario.objectives[1].at == at("0905")
    assert sum(scenario.map[each].building_height > 0 for each in scenario.map) == 3
    assert scenario.map[at("0407")].depth == 1


def test_a_raid_on_a_small_map_passes_over_a_building_at_the_attackers_feet():
    scenario = fitted(hex_scenario({"0603": "light building"}, (8, 9)), "Raid", Edge.NORTH)
    assert at("0603") not in [each.at for each in scenario.objectives]


def test_the_slowest_unit_has_time_to_withdraw():
    blue = [{"name": f"Blue {n}", "walk": walk} for n, walk in enumerate((8, 8, 3))]
    (event,) = fitted(hex_scenario(None, (16, 17), Blue=blue, Red=[]), "Raid").events
    assert event.within == 6


def test_a_slow_attacker_and_a_long_map_get_more_turns():
    def turns(walk, rows):
        return fitted(
            hex_scenario(None, (16, rows), Blue=[unit("0101", walk=walk)], Red=[]), "Breakthrough"
        ).turns

    assert turns(8, 17) < turns(3, 17) < turns(3, 34)


def test_another_mission_replaces_the_first_but_not_a_typed_briefing():
    first = fitted(hex_scenario(None, (16, 17)), "Hold the line").with_side(1, briefing="Dig in.")
    second = fitted(first, "Breakthrough")
    assert (second.objectives, second.events, second.sides[1].briefing) == ((), (), "Dig in.")
    assert second.sides[0].briefing.startswith("The only way out")
    assert second.description == "Breakthrough. Force a way through the enemy, and off the far edge."
    assert fitted(second.replace(description="Dawn."), "Hold the line").description == "Dawn."
