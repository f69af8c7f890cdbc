import pickle

import pytest

from defilade.scenarios import ScenarioError, ask, load, los, path, save, with_rules
from defilade.scenarios.api import problems
from defilade.scenarios.registry import scenario_on

CRATES = """
rules:
  based_on: {rules}
  terrain:
    Crates: {{like: {like}, height: 1{more}}}
table:
  size: [48, 36]
  pieces:
    - {{Kind: crates, at: [20, 10], size: [4, 12]}}
"""
FORD = """
rules: {rules}
table:
  size: [48, 36]
  pieces:
    - {{kind: river, line: [[20, -1], [20, 37]], height: 3}}
    - {{kind: ford, at: [20, 10], size: [5, 4]}}
"""


def typed(tmp_path, text):
    (file := tmp_path / "table.yaml").write_text(text)
    return load(file)


def crates(tmp_path, rules="warpath", like="ruins", more=""):
    return typed(tmp_path, CRATES.format(rules=rules, like=like, more=more))


def test_a_house_kind_plays_like_its_like_at_its_own_height(tmp_path):
    scenario = crates(tmp_path)
    sight = los(scenario, (10, 10), (30, 10))
    assert (sight.sight, sight.reasons[0].text) == ("cover", "The Crates, height 1, obscures")
    tank = {"type": "vehicle", "at": (15, 10), "speed": (8, 12)}
    assert path(scenario, tank, (25, 10)).tokens == []  # ruins are difficult, so 10" is too far
    closed = crates(tmp_path, more=", closed: [vehicle]")
    assert path(closed, tank, (25, 10)).length > 15


@pytest.mark.parametrize("rules", ["warpath", "warpath-preview", "alpha-strike"])
@pytest.mark.parametrize("ending", ["yaml", "json"])
def test_it_is_saved_as_it_was_typed(tmp_path, rules, ending):
    scenario = crates(tmp_path, rules)
    data = scenario.to_data()
    assert data["rules"] == {"based_on": rules, "terrain": {"Crates": {"like": "ruins", "height": 1}}}
    assert data["table"]["pieces"][0]["kind"] == "Crates"
    assert scenario.height_of(scenario.map.pieces[0]) == 1
    save(scenario, tmp_path / f"again.{ending}")
    assert load(tmp_path / f"again.{ending}") == scenario == pickle.loads(pickle.dumps(scenario))


def test_it_goes_with_its_pieces_to_other_rules_and_other_games(tmp_path):
    scenario = crates(tmp_path)
    for other in with_rules(scenario, "warpath-preview"), scenario_on(scenario.map, rules="alpha-strike"):
        save(other, tmp_path / "other.yaml")
        again = load(tmp_path / "other.yaml")
        kind, was = again.map.pieces[0].house_kind, scenario.map.pieces[0].house_kind
        assert (kind.name, kind.like, kind.height, kind.colour) == ("Crates", "ruins", 1, was.colour)
    taller = {"terrain": {"crates": {"like": "ruins", "height": 5}}}
    assert (
        ask(scenario, {"ask": "los", "from": [10, 10], "to": [30, 10], "rules": taller})["sight"] == "blocked"
    )


@pytest.mark.parametrize(
    ("rules", "more", "figures"),
    [
        ("open-table", ", solid: true, closed: true", {"solid": True, "closed": True}),
        ("warpath", ", closed: [vehicle], armour: 1", {"closed": ["vehicle"], "armour": 1}),
    ],
)
def test_it_keeps_its_games_figures_in_that_game_alone(tmp_path, rules, more, figures):
    table = crates(tmp_path, rules, more=more).map
    for other in "open-table", "warpath", "alpha-strike":
        kind = scenario_on(table, rules=other).rules.house_rules()["terrain"]["Crates"]
        own = {key: kind[key] for key in kind.keys() - {"like", "height", "colour", "motif"}}
        assert own == (figures if other == rules else {})


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("like: ruins, ", "", 5, "a new kind such as 'Crates' needs 'like'"),
        ("like: ruins", "like: runes", 5, "like: 'runes' is not known; did you mean 'ruins'?"),
        ("Crates:", "forest:", 5, "'forest' is a built-in kind of terrain"),
        ("Crates:", "hill:", 5, "only a new kind of terrain has 'like'"),
        ("{like: ruins, height: 1}", "", 5, "a new kind such as 'Crates' needs 'like'"),
        (
            "    Crates:",
            "    crates: {like: hill}\n    Crates:",
            6,
            "'crates' and 'Crates' are the same name",
        ),
        ("height: 1", "height: tall", 5, "expected a length"),
        ("Kind: crates", "Kind: crate", 9, "kind: 'crate' is not known; did you mean 'Crates'?"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, line, message):
    with pytest.raises(ScenarioError) as raised:
        typed(tmp_path, CRATES.format(rules="warpath", like="ruins", more="").replace(old, new))
    assert message in str(raised.value)
    assert raised.value.line == line


def test_a_tank_crosses_a_river_at_a_ford_at_an_advance(tmp_path):
    scenario = typed(tmp_path, FORD.format(rules="warpath"))
    over = path(scenario, {"type": "vehicle", "at": (16, 10)}, (24, 10))
    assert (over.length, over.tokens) == (8, ["advance", "sprint"])
    assert path(scenario, {"type": "vehicle", "at": (15, 10)}, (25, 10)).tokens == []  # it is difficult
    assert path(scenario, {"type": "vehicle", "at": (16, 30)}, (24, 30)).length > 36
    assert (
        path(scenario.with_pieces(scenario.map.pieces[:1]), {"type": "bike", "at": (16, 10)}, (24, 10)).length
        is None
    )


def test_in_alpha_strike_a_ford_is_not_water(tmp_path):
    scenario = typed(tmp_path, FORD.format(rules="alpha-strike"))
    card = {"type": "CV", "size": 2, "move": '10"t', "tmm": 2, "armour": 3, "structure": 2, "damage": "1/1/0"}
    cost = ask(scenario, {"ask": "path", "from": {"at": [15, 10], "card": card}, "to": [25, 10]})["cost"]
    assert cost == pytest.approx(10)
    assert ask(scenario, {"ask": "path", "from": {"at": [15, 30], "card": card}, "to": [25, 30]})["cost"] > 30


def test_a_ford_on_dry_land_is_a_problem(tmp_path):
    scenario = typed(tmp_path, FORD.format(rules="warpath"))
    assert not problems(scenario)
    assert [each.text for each in problems(scenario.with_pieces(scenario.map.pieces[1:]))] == [
        "The ford lies on no river"
    ]


@pytest.mark.parametrize(
    ("x", "width", "spans"), [(20, 3, True), (20, 2.9, False), (19, 4, False), (20.5, 4, True)]
)
def test_a_ford_must_reach_both_banks(tmp_path, x, width, spans):
    scenario = typed(
        tmp_path, FORD.format(rules="warpath").replace("[20, 10], size: [5", f"[{x}, 10], size: [{width}")
    )
    expected = [] if spans else ["The ford does not reach from bank to bank"]
    assert [each.text for each in problems(scenario)] == expected


@pytest.mark.parametrize("base", ["[60mm, 35mm]", "60 x 35 mm", "60mm × 35mm"])
def test_an_oval_base_is_measured_from_its_edge_as_it_is_turned(tmp_path, base):
    units = f"""
table: {{size: [48, 36]}}
sides:
  - name: A
    units:
      - {{name: Along, base: {base}, bases: [[10, 10]]}}
      - {{name: Across, base: {base}, bases: [[10, 20, 90]]}}
"""
    scenario, radius = typed(tmp_path, units), 12.5 / 25.4
    assert los(scenario, "Along", (20, 10)).distance == pytest.approx(10 - 30 / 25.4 - radius)
    assert los(scenario, "Across", (20, 20)).distance == pytest.approx(10 - 17.5 / 25.4 - radius)
    assert scenario.to_data()["sides"][0]["units"][0]["base"] == ["60mm", "35mm"]
    with pytest.raises(ScenarioError, match=r"base.*expected a length"):
        typed(tmp_path, units.replace(base, "[60mm, wide]"))
