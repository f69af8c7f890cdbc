import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from alpha_strike_samples import on_table
from defilade.editor.drawing.scene import INCH
from defilade.editor.maps.table import my_pieces
from defilade.editor.maps.table.my_pieces import store
from defilade.editor.window.command_finder import matching, menu_items
from defilade.editor.workbench.palette import Page
from defilade.scenarios import load
from defilade.scenarios.api import problems
from defilade.scenarios.formats import read
from defilade.scenarios.games.open_table.scenario import OpenScenario
from defilade.scenarios.games.warpath.scenario import WarpathScenario
from defilade.scenarios.maps.table.map import TableObjective
from defilade.scenarios.maps.table.terrain import Piece
from user import LEFT, press_button


def on(x, y):
    return x * INCH, y * INCH


def table(*pieces, symmetry=None, units=()):
    sides = [{"name": "A", "units": units}] if units else []
    return WarpathScenario.model_validate(
        {"table": {"size": (60, 40), "symmetry": symmetry, "pieces": pieces}, "sides": sides}
    )


def house(x, y, size=(6, 4), **keys):
    return {"kind": "building", "at": (x, y), "size": size, **keys}


def places(user):
    return [piece.at for piece in user.scenario.map.pieces]


def type_into(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


@pytest.mark.parametrize(
    ("choice", "twin", "moved", "angle"),
    [
        ("Through the Centre", (50, 30), (47, 28), 15),
        ("Left to Right", (50, 10), (47, 12), 165),
        ("Top to Bottom", (10, 30), (13, 28), 165),
    ],
)
def test_a_twin_follows_in_every_step_of_a_drag(user, choice, twin, moved, angle):
    user.open(table(house(10, 10)))
    with user.answering("Add Twins"):
        user.choose("Map", "Live Symmetry", choice)
    assert places(user) == [(10, 10), twin]
    user.press(on(10, 10))
    user.hover(on(12, 11), on(13, 12))
    assert places(user) == [(13, 12), moved]
    user.release(on(13, 12))
    user.key("E")
    assert [piece.angle for piece in user.scenario.map.pieces] == [15, angle]
    user.key("Ctrl+S")
    assert load(user.folder / "scenario.yaml") == user.scenario
    user.key("Del")
    assert places(user) == []
    user.key("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert places(user) == [(10, 10), twin]


def test_drawing_reshaping_and_typing_reach_the_twin(user):
    user.open(table(symmetry="half-turn"))
    user.key("R")
    user.drag(on(4, 4), on(10, 8))
    assert places(user) == [(7, 6), (53, 34)]
    user.key("C")
    user.drag(on(10, 8), on(12, 11))
    assert user.scenario.map.pieces[1].outline == ((56, 36), (50, 36), (48, 29), (56, 32))
    type_into(user.editor.inspector.fields["height"], "7")
    assert [piece.height for piece in user.scenario.map.pieces] == [7, 7]
    assert not problems(user.scenario)


def test_a_piece_in_the_middle_is_its_own_twin(user):
    user.open(table(house(30, 20), symmetry="half-turn"))
    user.drag(on(30, 20), on(31, 20))
    assert places(user) == [(30, 20)]
    user.drag(on(30, 20), on(25, 15), on(20, 10))
    assert (places(user), user.bench.selection.pieces) == ([(20, 10), (40, 30)], (0,))
    user.drag(on(40, 30), on(35, 25), on(30, 20))
    assert (places(user), user.bench.selection.pieces) == ([(30, 20)], (0,))


def test_a_road_through_the_middle_bends_at_both_ends(user):
    user.open(table({"kind": "road", "line": [(2, 20), (20, 16), (40, 24), (58, 20)]}, symmetry="half-turn"))
    user.click(on(30, 20))
    user.key("C")
    user.drag(on(20, 16), on(20, 12))
    assert [piece.line for piece in user.scenario.map.pieces] == [((2, 20), (20, 12), (40, 28), (58, 20))]
    user.drag(on(11, 16), on(10, 10))
    (road,) = user.scenario.map.pieces
    assert road.line == ((2, 20), (10, 10), (20, 12), (40, 28), (50, 30), (58, 20))


def test_a_single_stays_single_and_is_listed(user):
    user.open(table(house(10, 10)))
    with user.answering("Leave Single"):
        user.choose("Map", "Live Symmetry", "Through the Centre")
    user.drag(on(10, 10), on(14, 10))
    assert places(user) == [(14, 10)]
    assert [each.text for each in problems(user.scenario)] == [
        "The building has no twin, though the table is symmetric"
    ]
    user.key("Ctrl+M", "Ctrl+M")
    assert places(user) == [(14, 10), (46, 30)]


RIVER = {"kind": "river", "line": [(30, 0), (30, 40)]}


def resize(user, *sides):
    def answer(dialog):
        for field, side in zip(dialog.sides, sides, strict=True):
            field.setText(str(side))
        press_button(dialog, "OK")

    with user.answering(answer):
        user.choose("Map", "Table Size")


def test_a_symmetric_table_grows_about_its_centre_with_all_that_is_on_it(user):
    fords = house(30, 10, kind="ford"), house(30, 30, kind="ford")
    scout = {"name": "One", "bases": [(10, 10)], "order": {"to": (12, 10)}}
    scenario = table(*fords, RIVER, symmetry="half-turn", units=[scout])
    user.open(scenario.replace(objectives=(TableObjective(letter="A", at=(30, 10)),)))
    resize(user, 72, 48)
    assert places(user)[:2] == [(36, 14), (36, 34)]
    assert user.scenario.map.pieces[2].line == ((36, 0), (36, 48))
    unit = user.scenario.unit("One")
    assert (unit.place, unit.order.to, user.scenario.objectives[0].at) == ((16, 14), (18, 14), (36, 14))


def test_any_other_table_grows_at_the_east_and_south(user):
    user.open(table(house(10, 10), {"kind": "road", "line": [(20, 10), (60, 30)]}))
    resize(user, 72, 48)
    assert (places(user)[0], user.scenario.map.pieces[1].line) == ((10, 10), ((20, 10), (72, 36)))


def test_what_symmetry_cannot_do_is_refused_with_the_reason(user, monkeypatch):
    user.open(table(RIVER, house(10, 10), house(50, 10), symmetry="left-right"))
    before, said = user.scenario, []
    monkeypatch.setattr(user.bench, "say", said.append)
    user.click(on(30, 20))
    user.key("E")
    assert "would then cross its own mirror image" in said.pop()
    user.key("Right")
    assert "is its own twin, so it stays centred" in said.pop()
    inspector = user.editor.inspector
    type_into(inspector.edges.distances[0], "27")
    assert "is its own twin, so it stays centred" in inspector.error.text()
    assert inspector.edges.distances[0].text() == "28.5"
    user.editor.select([1, 2])
    user.choose("Map", "Align and Distribute", "Align West Sides")
    assert "must mirror each other" in said.pop()
    assert user.scenario == before


def test_commands_are_found_by_their_usual_words(user):
    user.open(table(house(10, 10)))
    found = [matching(menu_items(user.window), words)[0].name for words in ("align left", "align top")]
    assert found == ["Align West Sides", "Align North Sides"]


def test_pieces_are_aligned_and_distributed(user):
    user.open(table(house(10, 10), house(18, 15, (2, 2)), house(40, 22, (10, 6))))
    user.key("Ctrl+A")
    user.choose("Map", "Align and Distribute", "Align North Sides")
    assert places(user) == [(10, 10), (18, 9), (40, 11)]
    user.choose("Map", "Align and Distribute", "Distribute West to East")
    assert places(user) == [(10, 10), (24, 9), (40, 11)]  # gaps of 10"
    user.key("Esc")
    user.click(on(10, 10))
    user.choose("Map", "Align and Distribute", "Align Centres, in a Row")
    assert places(user)[0] == (10, 20)


def test_a_piece_is_placed_by_its_distances_from_two_edges(user):
    user.open(table(house(50, 10)))
    user.click(on(50, 10))
    edges = user.editor.inspector.edges
    assert [each.currentText() for each in edges.edges] == ["From east", "From north"]
    assert [each.text() for each in edges.distances] == ["7", "8"]
    type_into(edges.distances[0], "12")
    type_into(edges.distances[1], "10.16 cm")
    assert places(user) == [(45, 6)]
    edges.point.setCurrentText("corner 4")  # the south-west one
    type_into(edges.distances[0], "20")
    type_into(edges.distances[1], "20")
    assert places(user) == [(43, 18)]
    type_into(edges.distances[0], "far")
    assert "Expected a length" in user.editor.inspector.error.text()
    assert places(user) == [(43, 18)]


UNITS = [
    {"name": "One", "bases": [(10, 10), (11.5, 10)]},
    {"name": "Two", "type": "vehicle", "bases": [(10, 14)]},
]


def test_a_box_selects_units_which_move_turn_and_go_together(user):
    user.open(table(house(16, 12, (2, 2)), units=UNITS))
    user.key("Esc")
    user.drag(on(6, 6), on(12, 12), on(19, 17))
    assert (user.bench.selection.units, user.bench.selection.pieces) == (("One", "Two"), (0,))
    assert "2 units selected. 1 piece, in inches." in [
        each.text() for each in user.editor.inspector.findChildren(QLabel)
    ]
    user.drag(on(10, 14), on(12, 16), on(15, 24))
    assert [unit.place for unit in user.scenario.units()] + places(user) == [(15, 20), (15, 24), (21, 22)]
    user.key("E")
    assert [unit.bases[0].angle for unit in user.scenario.units()] == [0, 15]
    user.key("Ctrl+Z", "Ctrl+X")
    assert (list(user.scenario.units()), places(user)) == ([], [])
    user.hover(on(40, 20))
    user.key("Ctrl+V")
    one, two = user.scenario.units()
    assert (one.name, two.name, len(places(user))) == ("One", "Two", 1)
    assert (two.place[0] - one.place[0], two.place[1] - one.place[1]) == pytest.approx((0, 4))


def test_a_box_moves_alpha_strike_units_too(user):
    card = {"type": "BM", "size": 2, "move": '8"', "tmm": 1, "armour": 3, "structure": 2, "damage": "1/1/0"}
    units = [{"name": name, "at": (10, y), "facing": 90, "card": card} for name, y in (("A", 10), ("B", 14))]
    data = {"table": {"size": (60, 40)}, "sides": [{"name": "Blue", "units": units}]}
    user.open(type(on_table()).model_validate(data))
    user.key("Esc")
    user.drag(on(6, 6), on(12, 12), on(14, 17))
    user.drag(on(10, 14), on(12, 16), on(15, 24))
    assert [(unit.at, unit.facing) for unit in user.scenario.units()] == [((15, 20), 90), ((15, 24), 90)]


def test_a_house_kind_is_added_drawn_renamed_copied_and_removed(user):
    def name_it(name):
        def answer(dialog):
            fields = dialog.table.rows[0].fields
            fields["name"].setText(name)
            fields["height"].setText("2")
            press_button(dialog, "OK")

        return answer

    user.open(table())
    with user.answering(name_it("crates")):
        user.choose("Map", "Your Own Kinds of Terrain")
    *_, swatch = user.page(Page.TERRAIN).swatches.values()
    assert swatch.text() == "Crates"
    QTest.mouseClick(swatch, LEFT)
    user.click(on(10, 10))
    with user.answering(name_it("pallets")):
        user.choose("Map", "Your Own Kinds of Terrain")
    assert user.scenario.to_data()["table"]["pieces"][0]["kind"] == "pallets"
    user.key("Ctrl+C")
    with user.answering(
        lambda dialog: (dialog.table.rows[0].widgets[-1].click(), press_button(dialog, "OK"))
    ):
        user.choose("Map", "Your Own Kinds of Terrain")
    (piece,) = user.scenario.map.pieces
    assert (piece.kind_name, piece.height, user.scenario.rules.house_rules()) == ("ruins", 2, {})
    user.key("Ctrl+V", "Ctrl+S")
    assert [piece.kind_name for piece in load(user.folder / "scenario.yaml").map.pieces] == [
        "ruins",
        "pallets",
    ]


def test_use_my_terrain_lays_out_as_many_of_each_as_the_user_has(user):
    store([Piece.model_validate(house(0, 0, name=name)) for name in ("Barn", "Chapel")])

    def count(dialog):
        next(iter(dialog.counts.values())).setValue(4)
        press_button(dialog, "Create")

    with user.answering(count):
        user.choose("File", "Use My Terrain")
    assert sorted(piece.name for piece in user.scenario.map.pieces) == [*["Barn"] * 4, "Chapel"]


def open_table(*pieces, **terrain):
    return OpenScenario.model_validate(
        {"rules": {"terrain": terrain}, "table": {"size": (60, 44), "pieces": pieces}}
    )


def bunker_and_tall_ruins():
    pieces = house(10, 10, kind="bunker"), house(20, 10, kind="ruins")
    return open_table(*pieces, bunker={"like": "ruins", "solid": True, "closed": True}, ruins={"height": 9})


def figures(scenario):
    return {
        piece.kind_name: (
            scenario.height_of(piece),
            scenario.rules_for(piece).solid,
            scenario.blocks_movement(piece),
        )
        for piece in scenario.map.pieces
    }


AS_THEY_WERE = {"bunker": (9, True, True), "ruins": (9, False, False)}


def test_pasted_pieces_arrive_as_they_were(user):
    user.open(bunker_and_tall_ruins(), "one.yaml")
    user.key("Ctrl+A", "Ctrl+C", "Ctrl+V")
    assert [piece.height for piece in user.scenario.map.pieces] == [None] * 4  # they still follow their kinds
    user.open(open_table(), "two.yaml")
    user.key("Ctrl+V")
    assert figures(user.scenario) == AS_THEY_WERE


def test_kept_pieces_arrive_as_they_were_at_the_size_and_rules_of_the_table_in_front(user):
    user.open(bunker_and_tall_ruins(), "one.yaml")
    for x in 10, 20:
        user.click(on(x, 10))
        with user.answering("OK"):
            user.choose("Map", "Keep in My Pieces")
    assert [len(read(path).notices) for path in my_pieces.library_folder().glob("my-pieces*.yaml")] == [0, 0]
    user.open(open_table(), "two.yaml")
    with user.answering("Create"):
        user.choose("File", "Use My Terrain")
    assert user.scenario.map.size == (60, 44)
    assert figures(user.scenario) == AS_THEY_WERE


def test_a_box_round_units_leaves_the_road_that_they_stand_on(user):
    user.open(table({"kind": "road", "line": [(0, 14), (60, 14)]}, units=UNITS))
    user.drag(on(6, 6), on(12, 12), on(19, 17))
    assert (user.bench.selection.units, user.bench.selection.pieces) == (("One", "Two"), ())
