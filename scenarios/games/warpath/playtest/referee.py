"""Command, movement, overwatch, combat and the end phase."""

import math
from collections.abc import Callable
from typing import Self

from pydantic import model_validator

from .....geometry.table.shapes import Body
from ....maps.table.map import TableObjective, TableZone
from ....model.errors import InvalidAt
from ....model.lengths import Inches, Phrase
from ....model.reason import listed
from ....playtest.prompts import Choosing, Continue, Script
from ....playtest.record import RoundState
from ....playtest.referee import Phase, by_name
from ..rules.battlefield import battlefield, strength_of
from ..rules.casualties import Damage
from ..scenario import WarpathScenario
from ..unit import Keyword, Token, WarpathUnit
from .arrivals import ArrivalReferee
from .deploying import Deploy, DeployAll, Wait
from .fire import Landing
from .prompts import Assigning, Charge, Fight, Give, GoFirst, March, Marching, Remove, Shoot, Shooting

_FOUND_WITHIN = 3  # inches from an enemy, at which a hidden unit is revealed


class WarpathState(RoundState[WarpathUnit]):
    """Each unit has the token that it was last given, which is offered again."""

    landings: tuple[Landing, ...] = ()  # a round can end on a blast, whose templates are still to be seen

    @model_validator(mode="after")
    def _landings_are_whole(self) -> Self:
        if any(not 0 < len(each.centres) == len(each.lost) for each in self.landings):
            raise InvalidAt("each template needs its centre, and whether it was lost", "landings")
        return self


class WarpathReferee(ArrivalReferee):
    STATE = WarpathState
    ACTIONS = ArrivalReferee.ACTIONS | by_name(
        Deploy, DeployAll, Wait, Give, GoFirst, March, Charge, Shoot, Fight, Remove
    )
    PHASES = (Phase.COMMAND, Phase.MOVEMENT, Phase.OVERWATCH, Phase.COMBAT, Phase.END)
    INITIATIVE = 1, 8

    def __init__(self, setup: WarpathScenario, seed: int, round: int, start: WarpathState) -> None:
        super().__init__(setup, seed, round, start)
        self.landings = start.landings
        self._given = {unit.name: unit.token for unit in start.units}  # spent or not
        self._fought: set[frozenset[str]] = set()

    def next_state(self) -> RoundState[WarpathUnit]:
        units = tuple(unit.replace(token=self._given[unit.name]) for unit in self.position.units())
        return super().next_state().replace(units=units, landings=self.landings)

    def _strength(self, unit: WarpathUnit, objective: TableObjective) -> int:
        spot, bases = Body.disc(objective.at, 0), battlefield(self.position).bases(unit)
        near = any(base.outline.gap(spot) <= objective.radius for base in bases)
        return near * self._own_strength(unit)

    def _own_strength(self, unit: WarpathUnit) -> int:
        return min(strength_of(unit), 1) if unit.pinned else strength_of(unit)

    def _is_in(self, unit: WarpathUnit, zone: TableZone) -> bool:
        area = self.setup.map.region(zone)
        return all(area.intersects(base.body.shape) for base in battlefield(self.position).bases(unit))

    def _is_next_to(self, unit: WarpathUnit, enemy: WarpathUnit) -> bool:
        return battlefield(self.position).gap(unit, enemy) <= _FOUND_WITHIN

    def restarted(self, unit: WarpathUnit) -> WarpathUnit:
        return unit.replace(token=Token.ADVANCE if unit.pinned else unit.token or self._given[unit.name])

    def _phases(self) -> Script[None]:
        self._begin(Phase.COMMAND)
        yield from self._reinforce()
        self._find_hidden()
        yield from self._command()
        order = (yield from self._initiative())[::-1]
        if len(order) > 1:
            self._say(f"{self._name(order[0])} wins the initiative.")
        for phase, why_idle, kind, verb, act in (
            (Phase.MOVEMENT, self._cannot_move, Marching, "move a unit", self._move),
            (Phase.OVERWATCH, self._cannot_watch, Shooting, "fire a unit on overwatch", self._act),
            (Phase.COMBAT, self._cannot_fight, Shooting, "shoot or fight with a unit", self._act),
        ):
            self._begin(phase)
            turns = yield from self._choose_order(order, why_idle)
            yield from self._alternate(turns, why_idle, kind, verb, act)
        # A side that passes does not get out of its assaults.
        while fight := next((Fight(u.name, e.name) for u in self.in_play() for e in self._unfought(u)), None):
            yield from self._act(fight)
        self._begin(Phase.END)
        for unit in self.in_play():
            if unit.pinned and (yield from self._test_nerve(unit.name, 1)):
                self._put(unit.replace(pinned=False))
                self._say(f"{unit.name} is no longer pinned.", unit.name)

    def _command(self) -> Script[None]:
        for unit in self.in_play():
            token = None if unit.pinned else self._given[unit.name]
            self._put(unit.replace(token=token or Token.ADVANCE))
        if not self.in_play():
            yield Choosing(None, "No unit is on the table yet.", {Continue(): "Go on"})
        for side in range(len(self.setup.sides)):
            own = tuple(unit.name for unit in self._in_play_for(side))
            why = {unit.name: f"It is the turn of {self._name(side)}." for unit in self.in_play()}
            text = f"{self._name(side)}: give each unit a token."
            while own and isinstance(give := (yield from self._ask(Assigning, side, text, own, why)), Give):
                self._put(self.position.unit(give.unit).replace(token=give.token))
            self.landings = ()
            self._given |= (tokens := {name: self.position.unit(name).token for name in own})
            for token in Token:
                if names := [name for name in own if tokens[name] is token]:
                    self._say(f"{token.capitalize()}: {listed(names)}.", own[0])

    def _choose_order(self, order: list[int], why_idle: Callable[[WarpathUnit], str]) -> Script[list[int]]:
        """The winner of the initiative chooses who goes first, if more than one side has anything to do."""
        busy = self._sides_of([unit.name for unit in self.in_play() if not why_idle(unit)])
        return self._first_chosen(order, busy, f"acts first in the {self.phase.title.lower()} phase")

    def _cannot_move(self, unit: WarpathUnit) -> str:
        if enemy := battlefield(self.position).fighting(unit):
            return f"{unit.name} is in contact with {enemy.name}."
        if unit.token not in (Token.ADVANCE, Token.SPRINT):
            return f"{unit.name} is on overwatch, and does not move."
        return ""

    def _has_no_target(self, unit: WarpathUnit) -> str:
        field, longest = battlefield(self.position), max((w.range for w in unit.weapons), default=-1)
        if any(weapon.has(Keyword.BLAST) for weapon in unit.weapons):
            longest += max(rules.template for rules in field.rules.blast.values())
        targets = (enemy for enemy in self.position.enemies_of(unit.name) if not enemy.hidden)
        near = any(field.gap(unit, enemy) <= longest for enemy in targets)
        return "" if near else f"{unit.name} has no enemy in range."

    def _cannot_watch(self, unit: WarpathUnit) -> str:
        if unit.token is not Token.OVERWATCH:
            return f"{unit.name} has no overwatch token."
        fighting = battlefield(self.position).fighting(unit)
        return self._cannot_move(unit) if fighting else self._has_no_target(unit)

    def _unfought(self, unit: WarpathUnit) -> list[WarpathUnit]:
        touching = battlefield(self.position).in_contact(unit)
        return [enemy for enemy in touching if frozenset((unit.name, enemy.name)) not in self._fought]

    def _cannot_fight(self, unit: WarpathUnit) -> str:
        if self._unfought(unit):
            return ""
        if any(unit.name in pair for pair in self._fought):
            return f"{unit.name} has fought already."
        if unit.token is not Token.ADVANCE:
            return f"{unit.name} cannot shoot: it {'sprinted' if unit.token is Token.SPRINT else 'was on overwatch'}."
        return self._has_no_target(unit)

    def _move(self, action: March | Charge) -> Script[None]:
        unit, self.landings = self.position.unit(action.unit), ()
        if isinstance(action, March):
            places = action.bases or unit.bases
            furthest = max(math.dist(was[:2], now[:2]) for was, now in zip(unit.bases, places, strict=True))
            self._put(unit.replace(bases=places))
            did = Phrase(f"{unit.token}s ", Inches(furthest)) if furthest else "stays"
            self._say(Phrase(f"{unit.name} ", did, "."), unit.name)
            if places != unit.bases:
                self._reveal(unit.name, "it moves")
            self._find_hidden()
            yield from self._offer_exit(unit.name)
            return
        self._reveal(unit.name, "it moves")  # first, so that its target can fire at it
        assault = action.assault(self.position)
        self._put(assault.arrived)
        self._say(f"{unit.name} assaults {action.target}.", unit.name)
        self._find_hidden()
        if reaction := assault.reaction:
            self._put(assault.target.replace(token=None))
            fire = "fires at once" if reaction.allowed else "has no shot"
            self._say(f"{action.target} spends its overwatch token, and {fire}.", action.target)
            yield from self._take_damage(unit.name, (yield from self._volleys(reaction, action.target)))

    def _act(self, action: Shoot | Fight) -> Script[None]:
        name, field, self.landings = action.unit, battlefield(self.position), ()
        if isinstance(action, Fight):
            if (pair := frozenset((name, action.target))) not in self._fought:
                self._fought.add(pair)
                self._say(f"{name} fights {action.target}.", name)
                yield from self._melee(name, action.target)
            return
        # All of a unit's fire is judged on the table as it stands, and each target suffers it as one attack.
        attacks, blasts, damages = action.attacks(field), action.blasts(field), dict[str, list[Damage]]()
        if not attacks and not blasts:
            self._say(f"{name} holds its fire.", name)
            return
        self._reveal(name, "it fires")
        if self.phase is Phase.OVERWATCH:
            self._put(self.position.unit(name).replace(token=None))
        for attack in attacks:
            weapons = listed([each.weapon.name for each in attack.fired])
            self._say(f"{name} fires {weapons} at {attack.target.name}.", name)
            damages[attack.target.name] = yield from self._volleys(attack, name)
        for blast in blasts:
            aim = Phrase(Inches(blast.aim.real), ", ", Inches(blast.aim.imag))
            self._say(Phrase(f"{name} fires {blast.weapon.name} {blast.fire}ly at ", aim, "."), name)
            for target, damage in (yield from self._shell(blast)).items():
                damages.setdefault(target, []).append(damage)
        for target, suffered in damages.items():
            yield from self._take_damage(target, suffered)
