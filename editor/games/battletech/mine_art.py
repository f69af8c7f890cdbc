"""Minefields on the map, in their side's colour and with their density."""

from collections import defaultdict
from functools import lru_cache

from ....geometry.hex.lattice import Hex
from ....geometry.hex.plane import centre
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ...drawing.canvas import Canvas, disc
from ...drawing.colours import faint
from ...drawing.lettering import PAPER, letters
from ...drawing.paths import line, together, toward
from ...drawing.sprites import Drawing
from ...maps.hex.art.stamps import hexagon

_MARGIN = 60  # scene units; a hex whose centre is this far out of view may still show


@lru_cache(maxsize=256)
def _field(colour: str, known: bool, turn: int) -> Drawing:
    """`turn` counts the minefields before it in the hex."""
    rim = hexagon(-7 - 4 * min(turn, 3))
    art = Drawing().fill(rim, faint(colour, 0.16)).stroke(rim, faint(PAPER, 0.55), 4.5)
    return art.stroke(rim, colour, 2.5, dashes=() if known else (5, 6))


@lru_cache(maxsize=256)
def _mine(colour: str, density: int, known: bool, turn: int) -> Drawing:
    """At the hex's rim, clear of the figures in its middle. A secret one is hollow, as a hidden unit is."""
    art, at = Drawing().upright(), toward(1.5 + 3 * turn + turn // 2, 39)
    spikes = together(line([at + toward(n * 0.75, 18), at - toward(n * 0.75, 18)]) for n in range(4))
    body = disc(13, at.x(), at.y())
    art.stroke(spikes, PAPER, 6).stroke(body, PAPER, 5).stroke(spikes, colour, 3.2)
    art.shape(body, colour if known else PAPER, colour, 2.4)
    return art.fill(letters(str(density), 17, 20).translated(at), PAPER if known else colour)


def paint_minefields(canvas: Canvas, scenario: BattleTechScenario) -> None:
    left, top, right, bottom = canvas.edges
    colours = {side.name: scenario.colour(number) for number, side in enumerate(scenario.sides)}
    rims, mines, before = [], [], defaultdict[Hex, int](int)
    for field in scenario.minefields:
        for at in dict.fromkeys(field.hexes):
            x, y = centre(at)
            if (
                left - _MARGIN < x < right + _MARGIN
                and top - _MARGIN < y < bottom + _MARGIN
                and at in scenario.map
            ):
                colour = colours[field.side]
                rims.append((_field(colour, field.known, before[at]), x, y))
                mines.append((_mine(colour, field.density, field.known, before[at]), x, y))
                before[at] += 1
    canvas.place(rims)
    canvas.place(mines)
