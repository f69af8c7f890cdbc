"""Whether a sprint reaches an assault, the fire that it draws from a unit on overwatch, and its odds."""

import copy
from functools import cached_property

from .....geometry.table.paths import Way
from ....model.lengths import Inches, Phrase
from ....model.reason import Reason, counted
from ..unit import Fire, Keyword, Token, WarpathUnit
from .assault_odds import TOO_MANY_CASES, AssaultOdds, assault_odds
from .battlefield import TOUCHING, Battlefield
from .closing import Closing
from .movement import Mover
from .shooting import Attack, fire_modes
from .sight import Sights, hidden_reason


class Assault:
    """`reaches` is the one answer to whether the unit, given a sprint token, may make it."""

    def __init__(self, field: Battlefield, unit: WarpathUnit, target: WarpathUnit) -> None:
        self.field, self.unit, self.target = field, unit, target
        self._mover = mover = Mover(field, unit, assaulting=target)
        self._closing = Closing(mover, target)
        self.gap = field.gap(unit, target)
        self.is_near = self.gap <= mover.horizon  # enough to think of
        self.is_joined = self.gap < TOUCHING  # the two are in contact already
        self._held_by = target if self.is_joined else field.fighting(unit)
        self.shortest = self._closing.shortest if self.is_near and not self._held_by else None
        self._has_room = self.shortest is not None and self._closing.has_room
        self.reaches = self._has_room and not target.hidden

    def on(self, field: Battlefield) -> "Assault":
        """The same assault, on a field that differs only in pieces that do not bear on its moves."""
        if field is self.field:
            return self
        same = copy.copy(self)
        same.field = field
        for part in ("reaction", "odds"):  # since any piece may bear on sight
            vars(same).pop(part, None)
        return same

    @property
    def reasons(self) -> list[Reason]:
        if self.is_joined:
            return [Reason(f"{self.unit.name} is in contact with {self.target.name} already")]
        if not self.target.hidden:
            return self._reasons_in_the_open()
        would = "a sprint reaches it" if self._has_room else "a sprint still does not reach it"
        revealed = Reason(f"Once it is revealed, {would}")
        return [hidden_reason(self.target), revealed, *self._reasons_in_the_open()]

    def _reasons_in_the_open(self) -> list[Reason]:
        if self._held_by:
            return [Reason(f"{self.unit.name} is in contact with {self._held_by.name}, and cannot move")]
        if self.unit.pinned:
            return [Reason("A pinned unit cannot sprint")]
        if self.shortest:
            return [self._of_the_arrival(self.shortest)]
        if self.is_near:
            return min(self._closing.routes, key=lambda route: route.length or float("inf")).reasons
        return [self._mover.too_far(self.gap)]

    def _of_the_arrival(self, shortest: Way) -> Reason:
        _, in_contact, fault = self._closing.arrival
        if not in_contact:
            return Reason("There is no room to make contact")
        if fault:
            return Reason(Phrase("There is no room for the whole unit, which then ", fault.text))
        bases = f"{counted(in_contact, 'base')} of {len(self.unit.bases)}"
        return Reason(Phrase(f"{bases} can make contact, the first in ", Inches(shortest.length)))

    @property
    def arrived(self) -> WarpathUnit:
        """The unit after its sprint: each base in contact, or as near as it gets."""
        return self._closing.arrival.unit if self.shortest else self.unit

    @cached_property
    def reaction(self) -> Attack | None:
        """The target's fire at the attacker after its move, if it has an overwatch token."""
        if not self.reaches or self.target.token is not Token.OVERWATCH or self.field.fighting(self.target):
            return None
        after = self.field.with_moved(self.arrived)
        guns = (weapon for weapon in self.target.weapons if not weapon.has(Keyword.BLAST))
        weapons = [gun for gun in guns if Fire.DIRECT in fire_modes(gun) and not gun.min_range]
        return Attack(Sights.between(after, self.target, self.arrived), weapons, reacting=True)

    @cached_property
    def odds(self) -> AssaultOdds | None:
        """Units that are in contact already fight where they stand."""
        if self.is_joined:
            return assault_odds(self.field, self.unit, self.target)
        if not self.reaches:
            return None
        after = self.reaction.sights.field if self.reaction else self.field.with_moved(self.arrived)
        return assault_odds(after, self.arrived, self.target, self.reaction)

    @property
    def has_kept_odds(self) -> bool:
        """Whether `odds` costs nothing more."""
        return "odds" in vars(self) or not (self.reaches or self.is_joined)

    @property
    def odds_reasons(self) -> list[Reason]:
        return self.odds.reasons if self.odds else [TOO_MANY_CASES] if self.reaches else []
