"""A game of BattleTech on a hex map."""

from collections.abc import Callable, Iterable
from typing import Annotated, ClassVar, Self

from pydantic import model_validator

from ....geometry.hex.lattice import Hex
from ...maps.hex.places import HexObjective
from ...maps.hex.scenario import HexMarker, HexScenario
from ...model.errors import InvalidAt, ScenarioError
from ...model.value import AtMost
from .conditions import Conditions
from .minefield import MAX_MINEFIELDS, Minefield
from .rule_set import BattleTechRules
from .unit import BattleTechUnit


class BattleTechScenario(HexScenario[BattleTechUnit, BattleTechRules]):
    UNIT: ClassVar = BattleTechUnit
    RULES: ClassVar = BattleTechRules
    SETTINGS: ClassVar = ("conditions",)

    conditions: Conditions = Conditions()
    minefields: Annotated[tuple[Minefield, ...], AtMost(MAX_MINEFIELDS)] = ()

    @model_validator(mode="after")
    def _minefields_have_sides(self) -> Self:
        """A side that is misspelt would leave a secret with no owner."""
        spelt = []
        for number, field in enumerate(self.minefields):
            try:
                spelt.append(field.replace(side=self.sides[self.side_named(field.side)].name))
            except ScenarioError as error:
                raise InvalidAt(str(error), "minefields", number, "side") from None
        return self if tuple(spelt) == self.minefields else self.replace(minefields=tuple(spelt))

    def known_to(self, side: str | None) -> Self:
        return self.replace(minefields=tuple(f for f in self.minefields if f.known or f.side == side))

    def with_side(self, index: int, **changes: object) -> Self:
        old, changed = self.sides[index].name, super().with_side(index, **changes)
        if (new := changed.sides[index].name) == old:
            return changed
        return changed.replace(
            minefields=tuple(f.replace(side=new) if f.side == old else f for f in self.minefields)
        )

    def without_side(self, index: int) -> Self:
        kept = tuple(field for field in self.minefields if field.side != self.sides[index].name)
        return super().without_side(index).replace(minefields=kept)

    def has_building(self, objective: HexObjective) -> bool:
        return objective.at in self.map and self.map[objective.at].building_height > 0

    def markers(self) -> list[HexMarker]:
        return [
            HexMarker("minefield", f.title, f.side, f.hexes, not f.known, f.model_dump(exclude={"hexes"}))
            for f in self.minefields
        ]

    def with_markers_moved(self, place: Callable[[Hex], Hex | None]) -> Self:
        moved = (f.replace(hexes=tuple(filter(None, map(place, f.hexes)))) for f in self.minefields)
        return self.replace(minefields=tuple(moved))._without_empty_minefields()

    def _without_empty_minefields(self) -> Self:
        """A step of its own, since comments can follow a list's items only if they change or move, not both."""
        return self.replace(minefields=tuple(field for field in self.minefields if field.hexes))

    def minefields_in(self, at: Hex) -> list[Minefield]:
        return [field for field in self.minefields if at in field.hexes]

    def _lifted(self, side: str, hexes: Iterable[Hex]) -> Self:
        gone = set(hexes)
        fields = (
            f.replace(hexes=tuple(at for at in f.hexes if at not in gone)) if f.side == side else f
            for f in self.minefields
        )
        return self.replace(minefields=tuple(fields))

    def without_mines(self, side: str, hexes: Iterable[Hex]) -> Self:
        """With one side's mines lifted from some hexes."""
        return self._lifted(side, hexes)._without_empty_minefields()

    def with_mines(self, laid: Minefield) -> Self:
        """They replace their side's mines in those hexes, and join a minefield that is otherwise alike."""
        cleared = self._lifted(laid.side, laid.hexes)
        for number, field in enumerate(cleared.minefields):
            if field.replace(hexes=laid.hexes) == laid:
                joined = field.replace(hexes=tuple(sorted((*field.hexes, *laid.hexes))))
                return cleared.with_item("minefields", number, joined)._without_empty_minefields()
        return cleared.with_item("minefields", None, laid)._without_empty_minefields()
