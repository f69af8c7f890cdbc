"""The scenario that every game on a table derives from."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic, Self, TypeVar, cast

from pydantic import (
    Field,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
)
from shapely import affinity

from ....geometry.table.shapes import Body, Point
from ...model.cache import by_identity
from ...model.errors import InvalidAt
from ...model.map import Deployment, Map
from ...model.plan import Tracing
from ...model.rule_set import RuleSet
from ...model.scenario import R, Scenario
from ...model.value import normalise
from .bases import Footprint, OnTable
from .house_kinds import TableRuleSet
from .map import Table, TableLabel, TableObjective, TableZone
from .terrain import HOUSE_KINDS, WALL_KINDS, HouseKind, Kind, Piece, PieceKind, keys_of_kind

U = TypeVar("U", bound=OnTable)


@by_identity
def _house_kinds(rules: RuleSet) -> dict[str, HouseKind]:
    """By their normal names."""
    kinds = rules.house_kinds() if isinstance(rules, TableRuleSet) else {}
    return {normalise(name): kind for name, kind in kinds.items()}


class TableScenario(Scenario[U, R, Table, TableZone, TableObjective, TableLabel], Generic[U, R]):
    MAP: ClassVar = Table
    WALLS_HIDE: ClassVar[str] = "infantry"  # whom `blocks_sight` is about

    map: Table = Field(alias=Table.KEY)

    @field_validator("map", mode="wrap")
    @classmethod
    def _read_table(cls, data: object, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Table:
        """Its pieces may be of the kinds that the rules add."""
        kinds = _house_kinds(info.data["rules"]) if "rules" in info.data else {}
        token = HOUSE_KINDS.set(kinds)
        try:
            table: Table = read(data)
        finally:
            HOUSE_KINDS.reset(token)
        for number, piece in enumerate(table.pieces):
            if piece.house_kind and piece.house_kind not in kinds.values():
                message = f"add '{piece.kind_name}' under 'terrain' in the rules, and name it as the 'kind'"
                raise InvalidAt(message, "pieces", number)
        return table

    @classmethod
    def on(cls, map: Map, name: str = "") -> Self:
        assert isinstance(map, Table)
        return super().on(map.replace(pieces=()), name).with_pieces(map.pieces)

    @property
    def backdrop(self) -> Tracing | None:
        return self.tracing if self.tracing and self.tracing.backdrop else None

    def with_pieces(self, pieces: Iterable[Piece]) -> Self:
        """The rules learn the house kinds that they lack, as of a piece from another table."""
        pieces = tuple(pieces)
        if any(piece.house_kind for piece in pieces):
            return self._joined(self.rules, pieces)
        return self.replace(map=self.map.replace(pieces=pieces))

    def under(self, rules: R) -> Self:
        """Pieces follow a change to their house kind. One that these rules lack is carried over."""
        has_house_kinds = any(piece.house_kind for piece in self.map.pieces)
        return self._joined(rules, self.map.pieces) if has_house_kinds else super().under(rules)

    def _joined(self, rules: R, pieces: Sequence[Piece]) -> Self:
        assert isinstance(rules, TableRuleSet)
        rules = rules.knowing(piece.house_kind for piece in pieces if piece.house_kind)
        kinds = _house_kinds(rules)

        def by_the_rules(piece: Piece) -> Piece:
            kind = piece.house_kind and kinds[normalise(piece.kind_name)]
            return piece.replace(**keys_of_kind(kind)) if kind and kind != piece.house_kind else piece

        return self.replace(rules=rules, map=self.map.replace(pieces=tuple(map(by_the_rules, pieces))))

    def deployed_as(self, pair: Deployment) -> Self:
        """A side whose new zone is not at its home edge makes the opposite edge its home."""
        scenario = super().deployed_as(pair)
        for number, zone in enumerate(pair):
            if home := scenario.sides[number].home:
                edge = self.map.region(TableZone(name="-", edge=home, depth=1))
                if not edge.intersects(self.map.region(zone)):
                    scenario = scenario.with_side(number, home=home.opposite)
        return scenario

    def portable(self, piece: Piece) -> Piece:
        """With the height that house rules give its built-in kind, since another table may lack those."""
        if piece.given_height is not None:
            return piece
        plain = self.replace(rules=self.rules.named(self.rules.based_on), map=self.map.replace(pieces=()))
        height = self.height_of(piece)
        return piece if height == plain.height_of(piece) else piece.replace(height=height)

    @property
    def kinds(self) -> list[Kind]:
        """Those that a piece can be."""
        return [*PieceKind, *_house_kinds(self.rules).values()]

    @abstractmethod
    def height_of(self, piece: Piece) -> float: ...

    def depth_of(self, piece: Piece) -> float | None:
        """For a piece whose `height` this game reads as a depth."""
        return None

    @abstractmethod
    def bodies_of(self, unit: U) -> tuple[Body, ...]:
        """One for each base."""

    def standing_on(self, place: object) -> tuple[U, float] | None:
        spot = Body.disc(self.map.point(cast(Point, place)), 0)
        covering = (
            (unit, body) for unit in self.units() for body in self.bodies_of(unit) if body.gap(spot) <= 0
        )
        return next(((unit, body.extent + abs(body.centre - spot.centre)) for unit, body in covering), None)

    def footprint_of(self, unit: U) -> Footprint:
        body = self.bodies_of(unit)[0]
        core = affinity.rotate(body.core, -unit.bases[0].angle)
        left, top, right, bottom = core.bounds
        length, width = (round(side + 2 * body.radius, 9) for side in (right - left, bottom - top))
        return Footprint((length, width), body.is_round)

    @abstractmethod
    def blocks_sight(self, piece: Piece) -> bool:
        """Whether it is tall enough to hide one soldier from another."""

    def is_opaque(self, piece: Piece) -> bool:
        """Whether a tabletop should let no one see into it, as well as through it."""
        return piece.kind in WALL_KINDS

    @abstractmethod
    def blocks_movement(self, piece: Piece) -> bool:
        """Whether it is closed to every unit."""
