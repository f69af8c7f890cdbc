"""How one kind of unit stands on a table's terrain, and what it pays to cross it."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from .....geometry.arrays import Flags, Floats
from ....designs.card import Card, CardType
from ....maps.table.terrain import Piece, PieceKind
from ....model.cache import cached
from ..rules.condition import motive_of
from ..table_rules import Surface, TableRules
from ..unit import TableUnit
from .terrain import SURFACES, Survey

_TRACKED, _WHEELED, _HOVER, _VTOL, _WIGE, _RAIL, _SUBMARINE = "twhvgrs"
_SHIP = "n"
_LARGE = ("LG", "VLG", "SLG")


class InWater(Enum):
    BARRED = auto()
    WADES = auto()  # on the floor
    SWIMS = auto()  # on the surface, slowly
    SKIMS = auto()
    SAILS = auto()  # and never leaves it


class Stance(NamedTuple):
    """A unit's heights above the table, at each of some points."""

    foot: Floats
    top: Floats
    floor: Floats  # the top of what it stands on or in
    is_in_woods: Flags

    @property
    def is_wading(self) -> Flags:
        return self.foot < self.floor

    @property
    def is_submerged(self) -> Flags:
        return self.top <= self.floor + 1e-9


@dataclass(frozen=True, eq=False)
class Going:
    card: Card
    rules: TableRules
    motive: str
    in_water: InWater

    @property
    def height(self) -> float:
        return self.rules.mech_height if self.card.type.is_mech else self.rules.other_height

    @property
    def is_large(self) -> bool:
        return any(map(self.card.has, _LARGE))

    @property
    def is_vtol(self) -> bool:
        return self.motive == _VTOL

    @property
    def flies(self) -> bool:
        return self.motive in (_VTOL, _WIGE)

    @property
    def usual_elevation(self) -> float:
        return self.rules.elevations["v" if self.is_vtol else "g"] if self.flies else 0

    def air_toll(self, rise: float) -> float:
        """For a flier to go up or down."""
        return math.ceil(abs(rise) - 1e-9) * self.rules.moves.air_climb

    @property
    def road_bonus(self) -> float:
        return self.rules.moves.road_bonus if self.motive in (_TRACKED, _WHEELED) else 0

    @property
    def climb(self) -> float:
        moves = self.rules.moves
        if self.card.type.is_mech:
            return moves.mech_climb
        return moves.air_climb if self.motive == _WIGE else moves.climb

    @property
    def step(self) -> float:
        moves = self.rules.moves
        if self.card.type.is_mech:
            return moves.mech_step
        if self.in_water is InWater.SAILS:
            return 0
        return moves.mountain_step if self.card.has("MTN") else moves.step

    def elevation(self, unit: TableUnit) -> float:
        """0 for a unit that does not fly, whatever it gives."""
        return unit.elevation if self.flies and unit.elevation is not None else self.usual_elevation

    def levels(self, survey: Survey) -> Floats:
        """Of its feet, when it is not in the air."""
        return survey.top - survey.water if self.in_water in (InWater.WADES, InWater.BARRED) else survey.top

    def stance(self, survey: Survey, elevation: float) -> Stance:
        foot = self.levels(survey) + elevation
        return Stance(
            foot, foot + self.height, survey.top, (survey.trees > foot.clip(0)) & (survey.built == 0)
        )

    def is_barred_from(self, surface: Surface) -> bool:
        return self.motive in self.rules.moves.closed[surface]

    def extras(self, survey: Survey) -> dict[str, Floats]:
        """What each thing adds to an inch, by the words that follow a length."""
        moves, found, water = self.rules.moves, {}, survey.water
        for surface, is_there in zip(SURFACES, survey.surfaces, strict=True):
            is_skimmed = self.flies and surface is not Surface.WOODS
            if not (is_skimmed or (self.card.type.is_infantry and surface in moves.free_for_infantry)):
                name = "rough ground" if surface is Surface.ROUGH else surface.value
                found[f"of {name}"] = is_there * moves.extra[surface]
        if self.in_water is InWater.WADES:
            found["of water"] = (water > 0) * (water <= moves.shallow) * moves.shallow_water
            found["of deep water"] = (water > moves.shallow) * moves.deep_water
        elif self.in_water is InWater.SWIMS:
            found["afloat"] = (water > 0) * moves.amphibious
        if (
            self.motive == _WHEELED
            and self.card.type is CardType.SUPPORT_VEHICLE
            and not self.card.has("ORO")
        ):
            found["off the road"] = (~survey.is_road & (water == 0)) * moves.off_road
        return found

    def closed(self, survey: Survey, altitude: Floats | float = 0) -> Flags:
        """Where it cannot be. Only a VTOL heeds its altitude above the table."""
        if self.is_vtol:
            is_down = altitude <= survey.top
            is_under = (altitude < survey.top) | (altitude < survey.trees)
            return survey.is_impassable | is_under | (is_down & (survey.water > 0))
        barred = [self.is_barred_from(surface) for surface in SURFACES]
        closed = survey.is_impassable | survey.surfaces[barred].any(axis=0)
        if self.in_water is InWater.SAILS:
            return closed | (survey.depth == 0) | (survey.built > 0)
        if self.motive == _RAIL:
            return closed | ~survey.is_road
        return closed | (survey.water > 0) if self.in_water is InWater.BARRED else closed

    def is_too_high(self, elevation: float) -> bool:
        return not self.is_vtol and elevation > self.usual_elevation

    def cannot_stop(self, survey: Survey, elevation: float) -> Flags:
        """At an elevation above what is there."""
        is_perched = (survey.fence > 0) & (elevation == 0)
        return self.closed(survey, survey.top + elevation) | is_perched | self.is_too_high(elevation)

    def refusal(self, pieces: list[Piece]) -> tuple[str, list[Piece]]:
        """Why a place is `closed`, given the pieces there; and those to blame."""
        if found := [piece for piece in pieces if piece.impassable]:
            return f"The {found[0].title} is impassable", found
        if self.in_water is InWater.SAILS:
            return "A ship stays in the water", []
        if self.motive == _RAIL:
            return "A rail vehicle stays on the road", []
        if self.is_vtol and (found := [piece for piece in pieces if piece.kind is PieceKind.WOODS]):
            return f"A VTOL cannot be below the treetops of the {found[0].title}", found
        if self.is_vtol:
            return "A VTOL cannot land on water", [piece for piece in pieces if piece.kind is PieceKind.RIVER]
        surfaces = self.rules.moves.counts_as
        found = [p for p in pieces if p.kind in surfaces and self.is_barred_from(surfaces[p.kind])]
        found = found or [piece for piece in pieces if piece.kind is PieceKind.RIVER]
        return f"It cannot enter the {found[0].title}", found


@cached(2048)
def going(card: Card, rules: TableRules) -> Going:
    motive = "" if card.type.is_mech else motive_of(card).removeprefix("q")
    return Going(card, rules, motive, _in_water(card, motive))


def _in_water(card: Card, motive: str) -> InWater:
    if motive == _SHIP or (motive == _SUBMARINE and card.type.is_vehicle):
        return InWater.SAILS
    if motive in (_HOVER, _WIGE, _VTOL):
        return InWater.SKIMS
    if card.has("AMP") and not card.type.is_mech:
        return InWater.SWIMS
    is_sealed = card.type is CardType.MECH or (card.type is CardType.INDUSTRIAL_MECH and card.has("SEAL"))
    return InWater.WADES if is_sealed or card.has("UMU") or _SUBMARINE in card.moves else InWater.BARRED
