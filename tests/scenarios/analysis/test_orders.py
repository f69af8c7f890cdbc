import pytest

from defilade.geometry.hex.transforms import fitted, turning
from defilade.scenarios import Audience, Facing, ScenarioError, load, orders, save, view
from defilade.scenarios.api import problems, start_playtest
from defilade.scenarios.forces.groups import moved_to_side
from defilade.scenarios.maps.hex.editing.reshaping import Reshaping
from defilade.scenarios.model.value import validate
from defilade.scenarios.playtest.resume import resumed
from support import at, box, hex_scenario, rank, squad, table_scenario, unit

PPC = [{"name": "PPC"}]
RIFLES = [{"name": "Rifles", "range": 15, "dice": 2}]


def mech(name, place, facing="S", **more):
    return unit(place, facing, name=name, walk=4, weapons=PPC, **more)


def duel(order, hexes=None, *others):
    return hex_scenario(
        hexes, Blue=[mech("Me", "0503", order=order)], Red=[mech("Foe", "0511", "N"), *others]
    )


def judged(scenario):
    return {each.unit.name: each for each in orders(scenario, "Blue")}


def test_an_order_gives_its_move_its_shots_and_the_return_fire():
    order = judged(duel({"to": "0506", "target": "Foe"}))["Me"]
    assert (order.move.words, order.move.cost, order.move.earned) == ("Walks to 0506, facing S", "3 MP", "+1")
    assert order.shots.weapons == [("PPC", "5+")]  # gunnery 4, and it walked
    assert [(each.who, each.odds) for each in order.return_fire] == [
        ("Foe", "5+")
    ]  # gunnery 4, and 3 hexes moved
    assert order.unit.at == at("0503") and not order.faults


def test_an_order_may_be_only_a_target():
    order = judged(duel({"target": "Foe"}))["Me"]
    assert (order.move.words, order.shots.odds) == ("Stays in 0503, facing S", "6+")  # medium range


@pytest.mark.parametrize(
    ("hexes", "fault"),
    [
        ({"0506": "heavy woods"}, "0506 needs 5 MP, and the unit has 4."),
        ({"0509": "level 5"}, "It has no shot at Foe: no sight."),
    ],
)
def test_an_edit_to_the_map_makes_an_order_a_problem_but_no_error(hexes, fault):
    scenario = duel({"to": "0506", "target": "Foe"}, hexes)
    assert judged(scenario)["Me"].faults == [fault]
    (problem,) = problems(scenario)
    assert (problem.text, problem.is_error, problem.unit) == (f"The order of Me fails. {fault}", False, "Me")


@pytest.mark.parametrize(
    "more", [{"arrives": 3}, {"at": None}, {"order": {"to": "4040"}}, {"order": {"building": "0101"}}]
)
def test_an_order_that_cannot_even_start_says_so(more):
    me = {"name": "Me", "at": "0503", "weapons": PPC, "order": {"to": "0504", "target": "Foe"}, **more}
    order = judged(hex_scenario(Blue=[me], Red=[mech("Foe", "0511")]))["Me"]
    assert len(order.faults) == 1 and order.move.end.at == order.unit.at


def pair(first, second):
    return judged(hex_scenario(Blue=[mech("A", "0503", order=first), mech("B", "0505", order=second)]))


def test_two_mechs_cannot_end_in_one_hex():
    both = pair({"to": "0506"}, {"to": "0506"})
    assert both["A"].faults == ["It would share 0506 with B, and two 'Mechs cannot share a hex."]
    assert both["B"].faults


def test_a_unit_may_take_the_hex_that_a_friend_is_ordered_out_of():
    both = pair({"to": "0505"}, {"to": "0507"})
    assert (both["A"].faults, both["A"].notes) == ([], ["It must move after B."])
    assert "share 0505 with B" in pair({"to": "0505"}, {"to": "0517"})["A"].faults[0]  # B cannot go


def test_two_mechs_cannot_change_places():
    assert pair({"to": "0505"}, {"to": "0503"})["A"].faults == [
        "It cannot move before B, which cannot move first."
    ]


def test_hidden_units_and_secret_mines_play_no_part():
    order = {"to": "0506", "target": "Foe"}
    secret = duel(order, None, mech("Lurker", "0506", hidden=True))
    secret = validate(type(secret), dict(secret) | {"minefields": [{"side": "Red", "hexes": "0505"}]})
    plain, order = judged(duel(order))["Me"], judged(secret)["Me"]
    assert (order.move, order.return_fire, order.faults) == (plain.move, plain.return_fire, [])


def test_a_hidden_target_reads_as_one_that_is_not_there():
    order = {"to": "0506", "target": "Lurker"}
    hidden, absent = duel(order, None, mech("Lurker", "0707", hidden=True)), duel(order)
    assert judged(hidden)["Me"].faults == judged(absent)["Me"].faults != []
    assert view(hidden, "Blue") == view(absent, "Blue") == view(duel({"to": "0506"}), "Blue")


@pytest.mark.parametrize("viewer", ["Red", Audience.EVERYONE])
def test_no_one_else_has_a_sides_orders(viewer):
    assert view(duel({"to": "0506"}), viewer, True) == view(duel(None), viewer, True)


def test_orders_follow_a_new_name_and_stay_behind_when_a_unit_changes_sides():
    scenario = duel({"target": "Foe"})
    renamed = scenario.with_unit("Foe", scenario.unit("Foe").replace(name="Hunter"))
    assert renamed.unit("Me").order.target == "Hunter"
    assert "Its target, Foe, is not" in judged(scenario.with_unit("Foe", None))["Me"].faults[0]
    assert not moved_to_side(scenario, "Me", 1).orders()


def test_orders_turn_with_the_map_and_lose_what_falls_off():
    scenario = duel({"to": "0506", "via": "0504", "facing": "SE", "target": "Foe"})
    motion, size = fitted(turning(3), scenario.map.size)
    order = Reshaping(scenario, motion, size).after.unit("Me").order
    assert (order.to, order.via, order.facing) == (motion(at("0506")), (motion(at("0504")),), Facing.NW)
    cut = Reshaping(scenario, turning(0), (16, 4))
    assert not cut.after.unit("Me").order.moves
    assert "Me would lose the part of its order that falls off." in cut.losses()


def test_a_saved_position_has_no_orders():
    game = start_playtest(duel({"to": "0506"}), 1)
    assert game.setup.orders() and not resumed(game.referee).orders()


@pytest.mark.parametrize("ending", ["yaml", "json"])
def test_every_key_is_saved(tmp_path, ending):
    order = {
        "to": "0506",
        "mode": "run",
        "facing": "N",
        "via": ["0504"],
        "end_elevation": 0,
        "buildings": "enter",
    }
    for scenario in (
        duel(order | {"building": "0101"}),
        skirmish({"bases": rank(7, 10, 2), "token": "sprint"}),
    ):
        save(scenario, tmp_path / f"s.{ending}")
        assert load(tmp_path / f"s.{ending}") == scenario


@pytest.mark.parametrize(
    ("order", "complaint"),
    [
        ("{too: '0504'}", "unknown key 'too'"),
        ("{to: north}", "'north' is not a hex"),
        ("{end_elevation: high}", "whole number or 'landed'"),
        ("{end_elevation: 99999}", "at most"),
        ("{target: Foe, building: '0101'}", "not both"),
    ],
)
def test_a_bad_order_names_its_line(tmp_path, order, complaint):
    (tmp_path / "s.yaml").write_text(
        f"map: {{size: [9, 9]}}\nsides:\n- name: A\n  units:\n  - order: {order}\n"
    )
    with pytest.raises(ScenarioError, match=f"5.*{complaint}"):
        load(tmp_path / "s.yaml")


def skirmish(order, *pieces, friend=None, **more):
    me = squad("Me", *rank(4, 10, 2), speed=[5, 8], weapons=RIFLES, order=order, **more)
    foe = squad("Foe", *rank(20, 10, 2), weapons=RIFLES)
    return table_scenario(*pieces, Blue=[me, *filter(None, [friend])], Red=[foe])


def test_on_a_table_the_token_is_the_slowest_that_gets_there():
    order = judged(skirmish({"to": [8, 10], "target": "Foe"}))["Me"]
    assert order.move.words == 'Advances 4" to 8", 10"'
    assert [place[:2] for place in order.move.end.bases] == [(8, 10), (8, 11.2)]
    assert order.shots.weapons == [("Rifles", "4 dice at 5+")]
    assert [each.who for each in order.return_fire] == ["Foe"]
    assert judged(skirmish({"to": [11, 10]}))["Me"].move.end.token == "sprint"


@pytest.mark.parametrize(
    ("order", "more", "fault"),
    [
        ({"to": [11, 10], "token": "advance"}, {}, "too far to advance"),
        ({"to": [13, 10]}, {}, 'a sprint is 8"'),
        ({"to": [11, 10], "target": "Foe"}, {}, "no shot at Foe"),
        ({"to": [6, 10], "token": "overwatch"}, {}, "does not move"),
        ({"token": "overwatch"}, {"pinned": True}, "must take the advance token"),
        ({"assault": True, "target": "Foe"}, {}, 'a sprint is 8"'),
        ({"bases": [[5, 10]]}, {}, "Every base needs a place"),
    ],
)
def test_an_illegal_order_on_a_table_says_why(order, more, fault):
    (found,) = judged(skirmish(order, **more))["Me"].faults
    assert fault in found


def test_bases_that_would_overlap_collide():
    friend = squad("Pal", (12, 10), speed=[5, 8], order={"to": [8.5, 10]})
    both = judged(skirmish({"to": [8, 10]}, friend=friend))
    assert both["Me"].faults == ["After its move, it overlaps Pal."]


def test_a_unit_enters_a_building_whole():
    order = judged(skirmish({"to": [8, 10]}, box("building", 7, 8, 11, 12)))["Me"]
    assert "into the building" in order.move.words and not order.faults
    assert all(7 < place.x < 11 and 8 < place.y < 12 for place in order.move.end.bases)
