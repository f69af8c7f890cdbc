"""What the tools for tables share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import shapely

from .....geometry.table.shapes import tidy
from .....scenarios.maps.table.bases import OnTable
from .....scenarios.maps.table.marching import carried_unit
from .....scenarios.maps.table.pieces import Frame, Motion, carried
from .....scenarios.maps.table.scenario import TableScenario
from .....scenarios.maps.table.symmetry import why_centred, with_twins_following, without_doubles
from .....scenarios.maps.table.terrain import MAX_PIECES, Kind, Piece, PieceKind
from .....scenarios.model.errors import ScenarioError
from .....scenarios.model.lengths import LengthUnit
from .....scenarios.model.reason import capital
from ....drawing.scene import INCH
from ....workbench.palette import Page
from ....workbench.state import Observable
from ....workbench.view import Pointer
from ....workbench.workbench import Handler, Tool, Workbench

S = TypeVar("S", bound=TableScenario)
MakeEdit = Callable[[], tuple[Mapping[int, Piece], Sequence[Piece]]]  # the changed pieces, and the added
TURN_STEP = 15  # degrees
_GRASP = 7  # pixels


@dataclass(frozen=True)
class TableToolSettings:
    snap: bool
    kind: Kind = PieceKind.BUILDING
    own: Piece | None = None  # one of the user's pieces, for the stamp


def spot_of(pointer: Pointer) -> complex:
    return complex(pointer.x, pointer.y) / INCH


def grasp_of(bench: Workbench) -> float:
    """The inches within which a handle is caught."""
    return _GRASP / bench.view.zoom / INCH


def piece_under(bench: Workbench[S], pointer: Pointer | None) -> int | None:
    """The smallest, so that a piece on a hill can be reached; a locked one only if there is no other."""
    if pointer is None:
        return None
    point, within = shapely.Point(tidy(spot_of(pointer))), grasp_of(bench) / 2
    pieces = bench.scenario.map.pieces
    near = (number for number, piece in enumerate(pieces) if piece.area.dwithin(point, within))
    return min(near, key=lambda number: (pieces[number].locked, pieces[number].area.area), default=None)


def drop_spot(bench: Workbench[S], usual: complex) -> complex:
    """Where a pasted thing goes: under the pointer, if that is on the table."""
    (width, depth), spot = bench.scenario.map.size, spot_of(bench.pointer) if bench.pointer else -1j
    spot = spot if 0 <= spot.real <= width and 0 <= spot.imag <= depth else usual + 2 + 2j
    return complex(max(0, min(width, spot.real)), max(0, min(depth, spot.imag)))


def nudge_step(bench: Workbench, dx: int, dy: int, shift: bool) -> complex:
    """An arrow key moves a thing by a tenth of an inch or centimetre, or with Shift by a whole one."""
    return complex(dx, dy) * (1 if shift else 0.1) / bench.length_unit.per_inch


def place_text(bench: Workbench, pointer: Pointer, thing: str) -> str:
    length, spot = bench.length_unit.length, spot_of(pointer)
    text = f"x {length(round(spot.real, 1))}  y {length(round(spot.imag, 1))}"
    return f"{text}  ·  {thing}" if thing else text


def with_pieces(
    scenario: TableScenario, changes: Mapping[int, Piece], added: Sequence[Piece], exactly: bool = False
) -> TableScenario:
    """Twins follow. Raises ScenarioError if the table could not be saved like that."""
    changes, added = with_twins_following(scenario.map, changes, added, exactly)
    for piece in (*changes.values(), *added):
        if not scenario.map.holds(piece):
            raise ScenarioError(f"the {piece.title} would be wholly off the table")
    if len(scenario.map.pieces) + len(added) > MAX_PIECES:
        raise ScenarioError(f"a table holds at most {MAX_PIECES} pieces")
    kept = (changes.get(number, piece) for number, piece in enumerate(scenario.map.pieces))
    return scenario.with_pieces([*kept, *added])


def with_unit_on_table(scenario: S, unit: OnTable) -> S:
    """In place of the one of its name. Raises ScenarioError if it has left the table."""
    if not any(body.shape.intersects(scenario.map.area) for body in scenario.bodies_of(unit)):
        raise ScenarioError(f"{unit.name} would be wholly off the table")
    return scenario.with_unit(unit.name, unit)


class PieceHandler(Handler[TableScenario]):
    """The base of whatever changes pieces."""

    def __init__(self, bench: Workbench[TableScenario], settings: Observable[TableToolSettings]) -> None:
        super().__init__(bench)
        self.settings = settings
        self.refusal = ""  # why the last draft could not be shown

    @property
    def grasp(self) -> float:
        return grasp_of(self.bench)

    @property
    def pieces(self) -> dict[int, Piece]:
        """Those that are selected."""
        pieces = self.bench.scenario.map.pieces
        return {number: pieces[number] for number in self.bench.selection.pieces if number < len(pieces)}

    @property
    def loose_pieces(self) -> dict[int, Piece]:
        return {number: piece for number, piece in self.pieces.items() if not piece.locked}

    def unlocked(self) -> dict[int, Piece]:
        """Says so, if none is."""
        if not self.pieces:
            self.bench.say("Select some pieces first.")
        elif not self.loose_pieces:
            self.bench.say("The selection is locked; Ctrl+L unlocks it.")
        return self.loose_pieces

    @property
    def units(self) -> list[OnTable]:
        """Those that a box has selected."""
        names = self.bench.selection.units
        return [unit for unit in self.bench.scenario.units() if unit.name in names and unit.is_placed]

    def frame(self) -> Frame:
        """Round all that is selected and can be moved."""
        pieces, scenario = list((self.loose_pieces or self.pieces).values()), self.bench.scenario
        bases = [body.shape for unit in self.units for body in scenario.bodies_of(unit)]
        return Frame.of_shapes([*bases, *(piece.area for piece in pieces)]) if bases else Frame.around(pieces)

    def select(self, numbers: Iterable[int], units: Iterable[str] = ()) -> None:
        self.bench.selection.select_pieces(numbers, units)
        if self.bench.selection.pieces:
            self.bench.parts.show_page(Page.PIECE)

    def snaps(self, pointer: Pointer) -> bool:
        """Alt turns snapping off for the moment."""
        return self.settings.value.snap and not pointer.alt

    def snap(self, pointer: Pointer) -> Callable[[float], float]:
        step = 0.5 if self.bench.length_unit is LengthUnit.INCHES else 1 / 2.54
        return lambda length: round(length / step) * step if self.snaps(pointer) else length

    def snapped(self, pointer: Pointer, spot: complex | None = None) -> complex:
        spot, snap = spot_of(pointer) if spot is None else spot, self.snap(pointer)
        return complex(snap(spot.real), snap(spot.imag))

    def draft(self, make: MakeEdit) -> None:
        self._draft(lambda: with_pieces(self.document.committed, *make()))

    def draft_motion(self, motion: Motion) -> None:
        """Of all that is selected, from where it was before the gesture."""
        scenario, selection = self.document.committed, self.bench.selection
        pieces = {number: scenario.map.pieces[number] for number in self.loose_pieces}

        def moved() -> TableScenario:
            changed = with_pieces(scenario, {n: carried(piece, motion) for n, piece in pieces.items()}, ())
            for unit in (
                unit for unit in scenario.units() if unit.name in selection.units and unit.is_placed
            ):
                changed = with_unit_on_table(changed, carried_unit(unit, scenario.footprint_of(unit), motion))
            return changed

        self._draft(moved)
        drafted = self.document.scenario.map.pieces
        held = (p for n, p in pieces.items() if drafted[n] is p and carried(p, motion) != p)
        if not self.refusal and (piece := next(held, None)):
            self.refusal = capital(why_centred(piece))

    def _draft(self, make: Callable[[], TableScenario]) -> None:
        """A shape that cannot be is not shown, and the last good one stays."""
        try:
            self.document.draft(make())
            self.refusal = ""
        except ScenarioError as error:
            self.refusal = capital(str(error))

    def commit(self, text: str) -> bool:
        scenario = self.document.scenario
        changed = scenario != self.document.committed
        if self.refusal and not changed:
            self.bench.say(f"{self.refusal}.")
        self.refusal = ""
        if changed and scenario.map.symmetry:
            scenario = scenario.with_pieces(without_doubles(scenario.map, self.bench.selection.pieces))
        self.document.edit(text, scenario)
        return changed

    def change(self, text: str, make: MakeEdit) -> str:
        """In one step. Gives the cause, if it is refused."""
        self._draft(lambda: with_pieces(self.document.committed, *make(), exactly=True))
        refusal = self.refusal
        self.commit(text)
        return refusal


class TableTool(PieceHandler, Tool[TableScenario]):
    pass
