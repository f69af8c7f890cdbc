"""The order of a round: initiative, movement, weapon attacks, damage and heat."""

from collections.abc import Sequence

from ....maps.hex.places import HexObjective, HexZone
from ....maps.hex.scenario import NOWHERE
from ....model.victory import DESTROYED
from ....playtest.prompts import Choosing, Continue, Resume, Script
from ....playtest.record import Round
from ....playtest.referee import Phase, Referee, by_name
from ..rules.record_sheet import RecordSheet
from ..rules.route import stood_still
from ..rules.stance import is_aloft
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .carry_over import CarryOver, Stage, carried_over
from .declarations import Declare
from .moves import MoveReferee
from .prompts import Deploy, Move, Switch
from .state import BattleTechState


class BattleTechReferee(MoveReferee):
    STATE = BattleTechState
    ACTIONS = Referee.ACTIONS | by_name(Deploy, Move, Declare, Switch, CarryOver)
    PHASES = (Phase.INITIATIVE, Phase.MOVEMENT, Phase.WEAPONS, Phase.DAMAGE, Phase.END)
    INITIATIVE = 2, 6

    def __init__(self, setup: BattleTechScenario, seed: int, round: int, start: BattleTechState) -> None:
        super().__init__(setup, seed, round, start)
        for unit in start.units:
            if unit.at not in setup.map:
                self._put(unit.replace(at=NOWHERE))

    def next_state(self) -> BattleTechState:
        state = super().next_state()
        assert isinstance(state, BattleTechState)
        return state.with_ground(self.setup, self.position)

    @classmethod
    def fault_in(cls, setup: BattleTechScenario, saved: Round) -> str:
        assert isinstance(saved.start, BattleTechState)
        carried = (each.fault(setup, saved) for each in saved.actions if isinstance(each, CarryOver))
        return saved.start.fault(setup) or next(filter(None, carried), "")

    @classmethod
    def carried_over(cls, setup: BattleTechScenario, saved: Round) -> Round:
        return carried_over(setup, saved)

    def _strength(self, unit: BattleTechUnit, objective: HexObjective) -> int:
        return unit.at.distance(objective.at) <= objective.radius

    def _can_pick_up(self, unit: BattleTechUnit) -> bool:
        return not (unit.type.is_fixed or is_aloft(self.position.map, unit))

    def _is_in(self, unit: BattleTechUnit, zone: HexZone) -> bool:
        return unit.at in self.setup.map.hexes_of(zone)

    def restarted(self, unit: BattleTechUnit) -> BattleTechUnit | None:
        sheet = self.sheets[unit.name]
        return None if sheet.is_out else sheet.applied_to(unit)

    def _phases(self) -> Script[None]:
        self._begin(Phase.INITIATIVE)
        for unit in list(self.position.units()):
            self._put(stood_still(unit).replace(fired=False))
        yield from self._from_arrivals()

    def _from_arrivals(self) -> Script[None]:
        for unit in list(self.position.units()):
            if self._is_due(unit) and not self._walks_on(unit):
                yield from self._arrive(unit)
        self._find_hidden()
        yield Choosing(None, f"Round {self.round} begins.", {Continue(): "Roll initiative"})
        sides = range(len(self.setup.sides))
        order = yield from self._initiative(
            [s for s in sides if self._in_play_for(s) or self._to_move(s, set())]
        )
        if len(order) > 1:
            self._say(f"{self._name(order[-1])} wins the initiative, and {self._name(order[0])} goes first.")
        self._begin(Phase.MOVEMENT)
        yield from self._settle()  # a floor may be overloaded from the start
        yield from self._move_units(order)
        yield from self._from_weapons(order)

    def _from_weapons(self, order: Sequence[int]) -> Script[None]:
        self._begin(Phase.WEAPONS)
        yield from self._declare_attacks(order)
        yield from self._from_declarations()

    def _from_declarations(self) -> Script[None]:
        self._rouse_gunners()
        if self.declared:
            yield Choosing(None, "Every attack is declared.", {Continue(): "Roll the attacks"})
            yield from self._roll_attacks()
            yield from self._from_damage()
        else:
            self._end()

    def _from_damage(self) -> Script[None]:
        self._begin(Phase.DAMAGE)
        yield from self._settle()
        yield from self._after_damage()

    def _after_damage(self) -> Script[None]:
        yield Choosing(None, "The damage is done.", {Continue(): "End the round"})
        self._end()

    def _end(self) -> None:
        self._begin(Phase.END)
        self._shed_heat()
        for unit in (unit for unit in self.in_play() if unit.lit):
            self._put(unit.replace(lit=False))

    def _resumed(self, resume: Resume) -> Script[None]:
        assert isinstance(resume, CarryOver)
        self._take_over(resume)
        order, stage = resume.order, resume.stage
        next_first = (*order[resume.turn :], *order[: resume.turn])
        if stage is Stage.ARRIVALS:
            yield from self._from_arrivals()
        elif stage is Stage.MOVEMENT:
            for name in filter(self.position.find, resume.may_leave):
                yield from self._offer_exit(name)
            yield from self._move_units(next_first, resume.acted)
            yield from self._from_weapons(order)
        elif stage is Stage.DECLARING:
            yield from self._declare_attacks(next_first, resume.acted)
            yield from self._from_declarations()
        elif stage is Stage.ROLLING:
            yield from self._roll_attacks(resume.progress)
            yield from self._from_damage()
        elif stage is Stage.DAMAGE:
            yield from self._after_damage()

    def _take_over(self, kept: CarryOver) -> None:
        self.log, self._throws, self.phase = list(kept.log), kept.throws, kept.stage.phase
        self.declared = list(kept.declared)
        for unit in kept.units:
            self._put(unit)
        for declared in self.declared:
            self.heat[declared.unit] += sum(
                s.figures.heat for s in declared.shots(declared.engagement(self.position))
            )
        for name, place, points, from_behind in kept.hits:
            if isinstance(sheet := self.sheets[name], RecordSheet):
                self.sheets[name], _ = sheet.struck(place, points, from_behind)
        fates = dict(kept.left)
        if kept.stage in (Stage.DAMAGE, Stage.END):
            for name in dict.fromkeys(declared.target for declared in self.declared):
                if damaged := self.restarted(self.position.unit(name)):
                    self._put(damaged)
                else:
                    fates[name] = DESTROYED
        for name in fates:
            self.position = self.position.with_unit(name, None)
        self.fates = self.fates | fates
