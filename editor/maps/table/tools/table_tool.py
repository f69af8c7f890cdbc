"""What the tools for tables share."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

import shapely

from .....scenarios.games.warpath.rules.battlefield import Base, battlefield
from .....scenarios.games.warpath.scenario import WarpathScenario
from .....scenarios.maps.table.map import MAX_PIECES, Piece
from .....scenarios.maps.table.pieces import tidy
from .....scenarios.model.errors import ScenarioError
from .....scenarios.model.reason import capital
from ....drawing.scene import INCH
from ....workbench.tool import Pointer, Tool

if TYPE_CHECKING:
    from ....games.warpath.bench import TableBench

GRASP = 7  # pixels within which a handle is caught


def spot_of(pointer: Pointer) -> complex:
    return complex(pointer.x, pointer.y) / INCH


def with_pieces(
    scenario: WarpathScenario, changes: Mapping[int, Piece] = {}, added: Sequence[Piece] = ()
) -> WarpathScenario:
    """Raises ScenarioError if the table could not be saved like that."""
    for piece in (*changes.values(), *added):
        if not scenario.map.holds(piece):
            raise ScenarioError(f"the {piece.title} would be wholly off the table")
    if len(scenario.map.pieces) + len(added) > MAX_PIECES:
        raise ScenarioError(f"a table holds at most {MAX_PIECES} pieces")
    return scenario.with_pieces(
        [*(changes.get(n, piece) for n, piece in enumerate(scenario.map.pieces)), *added]
    )


class TableTool(Tool):
    def __init__(self, bench: "TableBench") -> None:
        self.bench, self.document, self.kit = bench, bench.document, bench.kit
        self.refusal = ""  # why the last draft could not be shown

    @property
    def grasp(self) -> float:
        return GRASP / self.bench.view.zoom / INCH

    def snap(self, pointer: Pointer) -> Callable[[float], float]:
        """Alt turns snapping off for the moment."""
        step = 0 if pointer.alt else self.bench.snap_step
        return lambda length: round(length / step) * step if step else length

    def snapped(self, pointer: Pointer, spot: complex | None = None) -> complex:
        spot, snap = spot_of(pointer) if spot is None else spot, self.snap(pointer)
        return complex(snap(spot.real), snap(spot.imag))

    def base_under(self, pointer: Pointer | None) -> Base | None:
        if pointer is None:
            return None
        field, point = battlefield(self.document.scenario), shapely.Point(tidy(spot_of(pointer)))
        later = (unit for unit in field.scenario.units() if unit.arrives > 1)
        near = [base for unit in (*field.units_near(point, self.grasp), *later) for base in field.bases(unit)]
        base = min(near, key=lambda base: base.body.shape.distance(point), default=None)
        return base if base and base.body.shape.distance(point) <= self.grasp / 3 else None

    def piece_under(self, pointer: Pointer | None) -> int | None:
        """The smallest, so that a piece on a hill can be reached; a locked one only if there is no other."""
        if pointer is None:
            return None
        point, pieces = shapely.Point(tidy(spot_of(pointer))), self.document.scenario.map.pieces
        near = (number for number, piece in enumerate(pieces) if piece.area.dwithin(point, self.grasp / 2))
        return min(near, key=lambda number: (pieces[number].locked, pieces[number].area.area), default=None)

    def draft(self, make: Callable[[], WarpathScenario]) -> None:
        """A shape that cannot be is not shown, and the last good one stays."""
        try:
            self.document.draft(make())
            self.refusal = ""
        except ScenarioError as error:
            self.refusal = capital(str(error))

    def commit(self, text: str) -> bool:
        changed = self.document.scenario != self.document.committed
        if self.refusal and not changed:
            self.bench.message.emit(f"{self.refusal}.")
        self.refusal = ""
        self.document.edit(text, self.document.scenario)
        return changed
