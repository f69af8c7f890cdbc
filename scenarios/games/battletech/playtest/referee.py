"""Initiative, movement, weapon attacks and damage."""

from collections.abc import Callable, Sequence
from functools import partial

from .....geometry.hex.lattice import Hex
from ....designs.machine import MoveMode
from ....designs.unit_types import HitSide
from ....designs.weapons import LEGS
from ....maps.hex.places import HexObjective, HexZone
from ....maps.hex.scenario import NOWHERE
from ....model.reason import counted, listed
from ....playtest.prompts import Choosing, Continue, Script
from ....playtest.record import RoundState
from ....playtest.referee import Phase, Referee, by_name
from ..rules.arcs import Twist, side_hit
from ..rules.damage import RecordSheet
from ..rules.placement import closed_to
from ..rules.route import stood_still
from ..rules.shots import Shot
from ..rules.sight import Sight
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .prompts import Declare, Declaring, Deploy, Deploying, Move, Moving, volleys

_CROWDED = 2  # hexes round its own in which a reinforcement comes on, if that one is taken


class BattleTechReferee(Referee[BattleTechScenario, BattleTechUnit, HexZone, HexObjective]):
    STATE = RoundState[BattleTechUnit]
    ACTIONS = Referee.ACTIONS | by_name(Deploy, Move, Declare)
    PHASES = (Phase.INITIATIVE, Phase.MOVEMENT, Phase.WEAPONS, Phase.DAMAGE, Phase.END)
    INITIATIVE = 2, 6

    def __init__(
        self, setup: BattleTechScenario, seed: int, round: int, start: RoundState[BattleTechUnit]
    ) -> None:
        super().__init__(setup, seed, round, start)
        self.sheets = {unit.name: RecordSheet.of(unit) for unit in start.units}
        self.declared: list[Declare] = []
        for unit in start.units:
            if unit.at not in setup.map:
                self._put(unit.replace(at=NOWHERE))

    def _strength(self, unit: BattleTechUnit, objective: HexObjective) -> int:
        return unit.at.distance(objective.at) <= objective.radius

    def _is_in(self, unit: BattleTechUnit, zone: HexZone) -> bool:
        return unit.at in self.setup.map.hexes_of(zone)

    def _is_next_to(self, unit: BattleTechUnit, enemy: BattleTechUnit) -> bool:
        return unit.at.distance(enemy.at) <= 1

    def restarted(self, unit: BattleTechUnit) -> BattleTechUnit | None:
        sheet = self.sheets[unit.name]
        return None if sheet.is_out else sheet.applied_to(unit)

    def _phases(self) -> Script[None]:
        self._begin(Phase.INITIATIVE)
        for unit in list(self.position.units()):
            self._put(stood_still(unit))
            if unit.arrives <= self.round and not (unit.arrives == 1 and unit.is_placed):
                yield from self._arrive(stood_still(unit))
        self._find_hidden()
        yield Choosing(None, f"Round {self.round} begins.", {Continue(): "Roll initiative"})
        order = yield from self._initiative()
        if len(order) > 1:
            self._say(f"{self._name(order[-1])} wins the initiative, and {self._name(order[0])} goes first.")
        self._begin(Phase.MOVEMENT)
        yield from self._alternate(order, lambda _: "", Moving, "move a unit", self._move)
        self._begin(Phase.WEAPONS)
        declaring = "declare a unit's attack"
        yield from self._alternate(order, self._has_no_shot, Declaring, declaring, self._declare)
        if self.declared:
            yield Choosing(None, "Every attack is declared.", {Continue(): "Roll the attacks"})
            for declared in self.declared:
                yield from self._attack(declared)
            self._assess()
            yield Choosing(None, "The damage is done.", {Continue(): "End the round"})
        self._begin(Phase.END)

    def _arrive(self, unit: BattleTechUnit) -> Script[None]:
        """One with no room waits for the next round."""
        hexmap, number = self.setup.map, self.setup.side_of(unit.name) or 0
        side, taken = self.setup.sides[number], {other.at for other in self.in_play()}
        if not unit.is_placed or unit.at in taken:
            zones = self.setup.deployment_zones(side.name)
            if not zones and side.home:
                zones = [HexZone(name="-", edge=side.home, depth=1)]
            ground: Sequence[Hex] = [at for zone in zones for at in hexmap.hexes_of(zone)] or list(hexmap)
            ground = [at for at in unit.at.within(_CROWDED) if at in hexmap] if unit.is_placed else ground
            unit = unit.replace(elevation=None)
            untaken = (at for at in ground if at not in taken)
            free = frozenset(at for at in untaken if not closed_to(self.setup, unit.replace(at=at)))
            if not free:
                self._say(f"{unit.name} has no room to come on, and waits.", unit.name)
                return
            text = f"{side.name}: put {unit.name} on the map."
            deployed: Deploy = yield Deploying(number, text, unit.name, free)
            unit = unit.replace(at=deployed.at, facing=deployed.facing)
        self._put(unit.replace(arrives=1))
        self._say(f"{unit.name} arrives in {hexmap.label(unit.at)}.", unit.name)

    def _move(self, move: Move) -> Script[None]:
        route = move.route(self.position)
        assert route is not None
        self._put(end := route.end)
        if end.moved is MoveMode.STAND:
            self._say(f"{end.name} stands still.", end.name)
        else:
            where = f"{self.setup.map.label(end.at)}, facing {end.facing.name}"
            cost = f"{route.mp} MP, {counted(end.hexes_moved, 'hex', 'hexes')}"
            self._say(f"{end.name} {end.moved}s to {where}: {cost}.", end.name)
            self._reveal(end.name, "it moves")
        self._find_hidden()
        yield from self._offer_exit(end.name)

    def _has_no_shot(self, unit: BattleTechUnit) -> str:
        return "" if any(volleys(self.position, unit)) else f"{unit.name} has no shot that can hit."

    def _declare(self, declared: Declare) -> Script[None]:
        shots, name = declared.shots(self.position), declared.unit
        if shots:
            self.declared.append(declared)
            twisted = "" if shots[0].twist is Twist.NONE else f" twists {shots[0].twist} and"
            weapons = listed([shot.weapon.name for shot in shots])
            self._say(f"{name}{twisted} declares {weapons} at {declared.target}.", name)
            self._reveal(name, "it fires")
        else:
            self._say(f"{name} holds its fire.", name)
        yield from ()

    def _two_dice(self, by: str, text: str, tell: Callable[[int], str]) -> Script[int]:
        side = self.setup.side_of(by)
        return sum((yield from self._roll(side, text, 2, 6, lambda faces: tell(sum(faces)), summed=True)))

    def _attack(self, declared: Declare) -> Script[None]:
        """Only the record sheets change, so a unit that is destroyed still fires all that it declared."""
        attacker, target = self.position.unit(declared.unit), self.position.unit(declared.target)
        by, side = attacker.name, side_hit(target, attacker.at)
        covered = Sight(self.position, attacker, target).partial_cover
        self._say(f"{by} fires at the {side} of {target.name}.", by)
        for shot in declared.shots(self.position):
            for points in (yield from self._hits(by, target.name, shot)):
                yield from self._strike(by, target, side, points, covered)

    def _hits(self, by: str, target: str, shot: Shot) -> Script[list[int]]:
        """The damage of each part that is located by itself."""
        name, needs = shot.weapon.name, shot.to_hit
        assert needs is not None
        text = f"{name} at {target}, needs {needs}+"
        if (yield from self._two_dice(by, text, lambda roll: "hit" if roll >= needs else "miss")) < needs:
            return []
        hit, struck = shot.hit, 0
        for row in hit.clusters:
            tell = partial(lambda row, roll: f"{hit.struck(row, roll)} of {row} strike", row)
            struck += hit.struck(row, (yield from self._two_dice(by, f"{name}, cluster table", tell)))
        return [hit.damage(strike) for strike in hit.strikes(struck if hit.clusters else hit.fired)]

    def _strike(
        self, by: str, target: BattleTechUnit, side: HitSide, points: int, covered: bool
    ) -> Script[None]:
        sheet, table = self.sheets[target.name], target.type.hit_table[side]
        place = table[0]
        if len(table) > 1 and sheet.whole.structure:
            text = f"Location of {points} damage, from the {side}"
            roll = yield from self._two_dice(by, text, lambda roll: table[roll - 2].in_words)
            place = table[roll - 2]
            if covered and place in LEGS:
                self._say("The cover takes it.", depth=3)
                return
        self.sheets[target.name], report = sheet.struck(place, points, side is HitSide.REAR)
        self._say(f"{target.name}: {report}", depth=3)

    def _assess(self) -> None:
        self._begin(Phase.DAMAGE)
        for name in dict.fromkeys(declared.target for declared in self.declared):
            sheet, unit = self.sheets[name], self.position.unit(name)
            if sheet.is_out:
                self._remove(name)
                continue
            self._put(damaged := sheet.applied_to(unit))
            lost = [weapon.name for weapon in unit.weapons if weapon not in damaged.weapons]
            losses = [f"loses {listed(lost)}"] if lost else []
            if damaged.walk != unit.walk:
                losses.append(f"is down to {damaged.walk} MP")
            taken = f"has taken {sheet.taken} damage in all" if sheet.taken else "is unharmed"
            self._say(f"{name} {listed([taken, *losses])}.", name)
