"""Judges an order on a table: its token, its move, its shots or its assault, and the return fire."""

from dataclasses import replace
from functools import partial

import shapely

from ....geometry.table.shapes import Point, tidy
from ...analysis.orders import OrderedMove, Staff, Volley
from ...maps.table.marching import Formation, middle_of
from ...model.lengths import Inches, Phrase, coordinates
from ...model.reason import counted, percent, sentences
from .formations import formed, garrisoned, marched
from .rules.assault import Assault
from .rules.battlefield import battlefield, shapes_of
from .rules.blast import SAMPLES, blast_at
from .rules.dice import Rolls
from .rules.marching import charge_refusal, march_refusal
from .rules.movement import MOVING, Mover
from .rules.placing import Fault, faults
from .rules.shooting import Attack
from .rules.sight import Sights
from .scenario import WarpathScenario
from .unit import Keyword, Token, WarpathOrder, WarpathUnit
from .unplayed import not_played

_ALIKE = 0.003  # inches between two places that differ only by rounding
_VERBS = {Token.ADVANCE: "Advances", Token.SPRINT: "Sprints", Token.OVERWATCH: "Moves on overwatch"}


def taken_to(scenario: WarpathScenario, unit: WarpathUnit, to: Point) -> WarpathUnit:
    """With its first base at a point, in its formation. It enters a building whole, and forms up on leaving one."""
    field, rules = battlefield(scenario), scenario.rules
    if building := field.building_for(unit, shapely.Point(to)):
        return garrisoned(unit, building, rules)
    if field.bases(unit)[0].building:
        unit = formed(unit, len(unit.bases), Formation.BLOCK, complex(*to), 270, rules)
    shift = complex(*to) - complex(*unit.place)
    return marched(unit, lambda point: point + shift, rules)


def order_to(scenario: WarpathScenario, unit: WarpathUnit, moved: WarpathUnit) -> WarpathOrder:
    """The shortest order that leaves a unit's bases where `moved` has them."""
    if moved.bases == unit.bases:
        return WarpathOrder()
    pairs = zip(taken_to(scenario, unit, moved.place).bases, moved.bases, strict=True)
    if all(abs(a - b) < _ALIKE for one, other in pairs for a, b in zip(one, other, strict=True)):
        return WarpathOrder(to=moved.place)
    return WarpathOrder(bases=moved.bases)


def wanted(scenario: WarpathScenario, unit: WarpathUnit, order: WarpathOrder) -> WarpathUnit:
    """With its bases where an order would have them, legal or not. An assault finds its own places."""
    if order.bases:
        return unit.replace(bases=order.bases[: len(unit.bases)])
    return taken_to(scenario, unit, order.to) if order.to else unit


def _dice_in_words(dice: int, rolls: Rolls) -> str:
    return counted(dice, "die", "dice") + (f" at {rolls.hit.needs}+" if rolls.hit else "")


class WarpathStaff(Staff[WarpathScenario, WarpathUnit]):
    def move(self, scenario: WarpathScenario, unit: WarpathUnit) -> OrderedMove[WarpathUnit]:
        order, field = unit.order or WarpathOrder(), battlefield(scenario)
        moved = wanted(scenario, unit, order)
        if order.assault and order.target:
            move = self._assault(scenario, unit.replace(token=order.token or Token.SPRINT), order.target)
        elif moved.bases == unit.bases:
            token = order.token or (Token.ADVANCE if unit.pinned else unit.token or Token.ADVANCE)
            where = shapes_of(field.bases(unit))
            move = OrderedMove(
                unit.replace(token=token), f"Stays, with the {token} token", token, where=where
            )
        else:
            move = self._march(scenario, unit, moved, order.token)
        refusal = move.refusal
        if unit.pinned and move.end.token is not Token.ADVANCE:
            refusal = f"{unit.name} is pinned, and must take the advance token."
        elif order.moves and (enemy := field.fighting(unit)):
            refusal = f"{unit.name} is in contact with {enemy.name}."
        if refusal:
            return OrderedMove(unit, move.words, path=move.path, refusal=refusal, where=move.where)
        target = scenario.find(order.target)
        unplayed = [*not_played(unit, unit.weapons), *not_played(target)] if target else not_played(unit)
        return replace(move, risks=[*move.risks, *sentences(unplayed)])

    def _march(
        self, scenario: WarpathScenario, unit: WarpathUnit, moved: WarpathUnit, token: Token | None
    ) -> OrderedMove[WarpathUnit]:
        """With no token, it takes the slowest that gets there."""
        field = battlefield(scenario)
        mover = Mover(field, unit)
        pairs = zip(mover.bases, unit.bases, moved.bases, strict=False)
        routes = [mover.route(base, to[:2]) for base, was, to in pairs if was[:2] != to[:2]]
        able = [each for each in MOVING if all(each in route.by_token for route in routes)]
        token = token or next(iter(able), Token.ADVANCE if unit.pinned else Token.SPRINT)
        building = field.bases(moved)[0].building
        goal = f"into the {building.piece.title}" if building else Phrase("to ", coordinates(moved.place))
        words, where = Phrase(f"{_VERBS[token]} ", goal), shapes_of(field.bases(moved))
        straight = [self.middle(scenario, unit), self.middle(scenario, moved)]
        if token is Token.OVERWATCH:
            refusal = "A unit on overwatch does not move."
        else:
            refusal = march_refusal(scenario, unit.replace(token=token), moved.bases)
        end = moved.replace(token=token)
        if refusal or not routes:
            return OrderedMove(end, words, token, path=straight, refusal=refusal, where=where)
        ways = [route.by_token[token] for route in routes]
        middlemost = min(ways, key=lambda way: abs(complex(*way.points[0]) - middle_of(unit)))
        length = Phrase(Inches(round(max(way.length for way in ways), 1)))
        return OrderedMove(
            end, Phrase(f"{_VERBS[token]} ", length, " ", goal), token, path=middlemost.points, where=where
        )

    def _assault(self, scenario: WarpathScenario, unit: WarpathUnit, target: str) -> OrderedMove[WarpathUnit]:
        words, field = f"Assaults {target}", battlefield(scenario)
        if refusal := charge_refusal(scenario, unit, target):
            return OrderedMove(unit, words, refusal=refusal, where=shapes_of(field.bases(unit)))
        assault = Assault(field, unit, scenario.unit(target))
        way, where = assault.shortest, shapes_of(field.bases(assault.arrived))
        assert way is not None
        length = Phrase(Inches(round(way.length, 1)))
        fight = partial(self._fight, scenario, assault)
        return OrderedMove(
            assault.arrived, words, "assault", length, path=way.points, where=where, fight=fight
        )

    def _fight(self, scenario: WarpathScenario, assault: Assault) -> Volley:
        target, reaction, odds = assault.target, assault.reaction, assault.odds
        at, where = self.middle(scenario, target), shapes_of(assault.field.bases(target))
        steps = []
        if reaction and reaction.allowed:
            steps.append(("Overwatch", f"removes {reaction.mean:.1f} first"))
        if odds is None:
            return Volley(target.name, "assault", 0, steps, "too many cases for odds", at, where)
        blows = (_dice_in_words(each.dice, each.rolls) for each in (odds.attacker, odds.target))
        steps.append(("Assault", " against ".join(blows)))
        steps.append(
            ("Odds", f"wins {percent(odds.win)}, draws {percent(odds.draw)}, loses {percent(odds.lose)}")
        )
        outcome, costs = f"removes {odds.target.mean:.1f}", [f"loses {odds.attacker.mean:.1f} in all"]
        wins = f"{percent(odds.win)} to win"
        return Volley(target.name, wins, odds.target.mean, steps, outcome, at, where, costs=costs)

    def middle(self, scenario: WarpathScenario, unit: WarpathUnit) -> Point:
        return tidy(middle_of(unit))

    def clash(self, scenario: WarpathScenario, unit: WarpathUnit) -> str:
        found = faults(battlefield(scenario), unit)
        shared = (each for each in found if each.code in (Fault.OVERLAP, Fault.SHARED_BUILDING))
        return next((Phrase("After its move, it ", fault.text, ".") for fault in shared), "")

    def shots(self, scenario: WarpathScenario, unit: WarpathUnit) -> Volley | None:
        if not (unit.order and unit.order.target) or unit.order.assault:
            return None
        target = scenario.unit(unit.order.target)
        return self._volley(scenario, unit, target, target)

    def return_fire(self, scenario: WarpathScenario, unit: WarpathUnit) -> list[Volley]:
        field = battlefield(scenario)
        near = (
            enemy
            for enemy in scenario.enemies_of(unit.name)
            if field.gap(enemy, unit) <= max((weapon.range for weapon in enemy.weapons), default=-1)
        )
        # An enemy is yet to take its token for the round, and overwatch lets it fire the most.
        ready = (enemy.replace(token=Token.ADVANCE if enemy.pinned else Token.OVERWATCH) for enemy in near)
        volleys = (self._volley(scenario, enemy, unit, enemy) for enemy in ready)
        return [volley for volley in volleys if volley.is_possible]

    def _volley(
        self, scenario: WarpathScenario, shooter: WarpathUnit, target: WarpathUnit, other: WarpathUnit
    ) -> Volley:
        """A template is aimed at the middle of the target. Its losses are given apart, as the Verdict gives them."""
        field = battlefield(scenario)
        guns = [weapon for weapon in shooter.weapons if not weapon.has(Keyword.BLAST)]
        attack = Attack(Sights.between(field, shooter, target), guns)
        shells = (weapon for weapon in shooter.weapons if weapon.has(Keyword.BLAST))
        blasts = [blast_at(field, shooter, weapon, target, SAMPLES // 8) for weapon in shells]
        weapons, harms = list[tuple[str, str]](), [attack.mean] if attack.allowed else []
        for each in attack.fired:
            weapons.append((each.weapon.name, _dice_in_words(each.dice, each.rolls)))
        for blast in (blast for blast in blasts if blast.allowed):
            weapons.append((blast.weapon.name, f"{blast.fire} template"))
            harms.append(sum(each.removed for each in blast.losses if each.unit.name == target.name))
        at, where = self.middle(scenario, other), shapes_of(field.bases(other))
        if not weapons:
            refusals = (each.refusal for each in (*attack.volleys, *blasts))
            why = str(next(refusals, "it has no weapons"))
            return Volley(other.name, why, at=at, where=where, is_possible=False)
        outcome = f"removes {' and '.join(f'{harm:.1f}' for harm in harms)}"
        needs = [each.rolls.hit.needs for each in attack.fired if each.rolls.hit]
        return Volley(
            other.name, f"{min(needs)}+" if needs else "blast", sum(harms), weapons, outcome, at, where
        )
