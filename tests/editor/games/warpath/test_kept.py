"""What a live preview keeps from one step of a drag to the next."""

from defilade.editor.games.warpath.preview import Focus, Preview
from defilade.scenarios import shot
from support import box, squad, table_scenario

RIFLE = {"name": "Rifle", "range": 24, "dice": 2}


def across(*pieces, apart=6):
    watch = squad("Watch", (4 + apart, 18), token="overwatch", weapons=[RIFLE])
    return table_scenario(*pieces, Blue=[squad("Rush", (4, 18), weapons=[RIFLE])], Red=[watch])


def after_dragging(piece):
    """From a far corner to between the units."""
    first = Preview(across(piece(40, 1, 41, 30)), Focus(unit="Rush"))
    assert first.assault.reaches and first.assault.reaction.allowed
    moved = first.scenario.replace(map=across(piece(6.5, 1, 7.5, 30)).map)
    return first, Preview(moved, first.focus, earlier=first)


def test_a_dragged_hill_keeps_the_moves_but_not_the_overwatch_fire():
    first, second = after_dragging(lambda *corners: box("hill", *corners))
    assert second.mover is first.mover and second.assault.reaches
    assert second.assault.reaction.sights.field.scenario.map == second.scenario.map


def test_a_dragged_wall_that_cannot_be_passed_stops_the_assault():
    _, second = after_dragging(lambda *corners: box("high-wall", *corners) | {"impassable": True})
    assert not second.assault.reaches


def test_a_line_is_found_through_the_one_slit_in_a_pile():
    def sight(slit):
        north = [box("building", 8 + n, 10, 10 + n, 18.1) for n in range(5)]
        south = [box("building", 8 + n, 18.1 + slit, 10 + n, 26) for n in range(5)]
        return shot(across(*north, *south, apart=14), "Rush", "Watch", "Rifle").allowed

    assert sight(0.01) and not sight(-0.01)
