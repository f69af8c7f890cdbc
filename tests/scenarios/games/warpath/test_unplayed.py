"""Keywords that no rule plays."""

import pytest

from defilade.scenarios import api, load, save
from defilade.scenarios.games.warpath.unit import WarpathUnit
from defilade.scenarios.model.errors import ScenarioError
from defilade.scenarios.model.value import validate
from support import squad, table_scenario

OWN = "Guns: the keywords 'Scout' and 'Transport (6, infantry)' are not played."
RIFLE, SHELL = (f"Guns, {name}: the keyword 'Anti-Air' is not played." for name in ("Rifle", "Shell"))
THEIRS = "Foe: the keyword 'Shielded 2' is not played."


def battle(*, plain=False):
    def words(*some):
        return [] if plain else list(some)

    weapons = [
        {"name": "Rifle", "range": 24, "keywords": ["ap 1", *words("Anti-Air")]},
        {"name": "Shell", "range": 24, "keywords": ["blast", *words("Anti-Air")]},
    ]
    own = words("Scout", "Transport (6", "infantry)")
    guns = squad("Guns", (4, 8), weapons=weapons, keywords=own, order={"target": "Foe"})
    foe = squad("Foe", (12, 8), keywords=words("Shielded  2"))
    return table_scenario(size=(20, 16), Blue=[guns], Red=[foe])


def test_they_are_saved_as_typed_and_are_no_problem(tmp_path):
    save(battle(), tmp_path / "battle.yaml")
    again = load(tmp_path / "battle.yaml")
    assert again.unit("Guns").keywords == ("Scout", "Transport (6, infantry)")
    assert again == battle() and api.problems(again) == []


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ({"ask": "los", "from": "Guns", "to": "Foe"}, [OWN, THEIRS]),
        ({"ask": "path", "from": "Guns", "to": [6, 8]}, [OWN]),
        ({"ask": "shot", "from": "Guns", "to": "Foe", "weapon": "Rifle"}, [OWN, RIFLE, THEIRS]),
        ({"ask": "shot", "from": "Guns", "to": "Foe", "weapon": "Shell"}, [OWN, SHELL, THEIRS]),
        ({"ask": "blast", "from": "Guns", "at": [12, 8], "weapon": "Shell"}, [OWN, SHELL, THEIRS]),
        ({"ask": "aim", "from": "Guns", "weapon": "Shell"}, [OWN, SHELL, THEIRS]),
        ({"ask": "assault", "from": "Guns", "to": "Foe"}, [OWN, RIFLE, SHELL, THEIRS]),
        ({"ask": "threat", "side": "Blue"}, [OWN, RIFLE, SHELL]),
        ({"ask": "positions", "from": "Guns", "to": "Foe"}, [OWN, RIFLE, SHELL, THEIRS]),
    ],
)
def test_an_answer_names_them_and_is_otherwise_the_same(question, named):
    plain = api.ask(battle(plain=True), question)
    assert api.ask(battle(), question) == plain | {"reasons": plain["reasons"] + named}


def test_an_order_names_them():
    assert api.orders(battle(), "Blue")[0].notes == [OWN, RIFLE, SHELL, THEIRS]


@pytest.mark.parametrize(("to", "named"), [([], [OWN]), (["Foe"], [OWN, RIFLE, SHELL, THEIRS])])
def test_the_move_command_names_them(run, tmp_path, to, named):
    save(battle(), tmp_path / "battle.yaml")
    lines = run("move", tmp_path / "battle.yaml", "Guns", *to).out.splitlines()
    assert [line.strip() for line in lines if "played" in line] == named


@pytest.mark.parametrize(
    ("own", "weapon", "advice"),
    [
        ("stelthy", "", "did you mean 'stealthy'?"),
        ("Stealth", "", "did you mean 'stealthy'?"),
        ("strider stealthy", "", "did you mean 'strider'?"),
        ("pinning", "", "did you mean 'pinning' as a weapon's keyword?"),
        ("", "blsat 2", "did you mean 'blast'?"),
        ("", "Blast (D3)", "did you mean 'blast'?"),
        ("", "ignore cover", "did you mean 'ignores-cover'?"),
        ("", "ap two", "did you mean 'ap'?"),
        ("", "Heavy Armor", "did you mean 'heavy-armour' as a unit's keyword?"),
    ],
)
def test_a_near_miss_is_a_warning(own, weapon, advice):
    gun = {"name": "Gun", "range": 6, "keywords": weapon}
    (problem,) = api.problems(table_scenario(Blue=[squad("A", (4, 4), keywords=own, weapons=[gun])]))
    owner = "A" if own else "A, Gun"
    assert problem.text == f"{owner}: the keyword '{own or weapon}' is not played ({advice})"
    assert not problem.is_error


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [([{"ap": 2}], "plain text"), (["x" * 101], "at most 100 characters"), ("a," * 101, "at most 100")],
)
def test_what_can_be_no_keyword_is_refused(keywords, cause):
    with pytest.raises(ScenarioError, match=cause):
        validate(WarpathUnit, {"bases": 1, "keywords": keywords})
