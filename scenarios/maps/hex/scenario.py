"""What every game on hexes shares: where a unit is, and the scenario that holds it."""

from collections.abc import Callable, Iterable
from typing import Annotated, ClassVar, Generic, NamedTuple, Self, TypeVar

from pydantic import Field

from ....geometry.hex.lattice import Facing, Hex
from ...model.scalars import WHOLE
from ...model.scenario import R, Scenario
from ...model.unit import Unit
from ...model.value import Data
from .map import HexMap
from .places import Direction, HexLabel, HexObjective, HexZone, Place
from .terrain import MAX_LEVEL

NOWHERE = Hex(-9999, -9999)


class OnHex(Unit):
    at: Place = NOWHERE  # for a unit that its player will deploy
    facing: Direction = Facing.N
    elevation: Annotated[int, Field(ge=-MAX_LEVEL, le=MAX_LEVEL), WHOLE] | None = None

    @property
    def is_placed(self) -> bool:
        return self.at != NOWHERE

    @property
    def place(self) -> Hex:
        return self.at

    @property
    def named_hexes(self) -> tuple[Hex, ...]:
        """Those that its order names."""
        return ()

    def carried(self, place: Callable[[Hex], Hex | None], side: Callable[[Facing], Facing]) -> Self:
        """Onto a map that is resized, turned or mirrored. One that falls off stays in its force, to be deployed."""
        at = place(self.at) if self.is_placed else None
        return self.replace(at=at or NOWHERE, facing=side(self.facing))


class HexMarker(NamedTuple):
    """Something that a game lays on hexes for a side, such as a minefield."""

    kind: str
    title: str  # which can start a sentence
    side: str
    hexes: tuple[Hex, ...]
    is_secret: bool
    figures: Data  # by the keys of its file

    @property
    def area(self) -> HexZone:
        return HexZone(name=self.kind, hexes=self.hexes)


U = TypeVar("U", bound=OnHex)


class HexScenario(Scenario[U, R, HexMap, HexZone, HexObjective, HexLabel], Generic[U, R]):
    MAP: ClassVar = HexMap

    def to_data(self, **context: object) -> Data:
        return super().to_data(comma=self.map.needs_commas, **context)

    def markers(self) -> list[HexMarker]:
        return []

    def with_markers_moved(self, place: Callable[[Hex], Hex | None]) -> Self:
        """`place` gives None for a hex that is gone."""
        return self

    def on_map(self, units: Iterable[U]) -> list[U]:
        return [unit for unit in units if unit.at in self.map]

    def units_at(self, at: Hex | None) -> list[U]:
        return [unit for unit in self.units() if unit.at == at and unit.is_placed]

    def standing_on(self, place: object) -> tuple[U, float] | None:
        unit = self.unit_at(place) if isinstance(place, Hex) else None
        return unit and (unit, 0.5)

    def unit_at(self, at: Hex | None) -> U | None:
        return next((unit for unit in self.units() if unit.at == at and unit.is_placed), None)
