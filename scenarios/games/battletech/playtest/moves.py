"""The part of the referee that brings units on and moves them, through walls, mines and ambushes."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from .....geometry.hex.lattice import Hex
from ....designs.machine import MoveMode
from ....designs.weapons import Mount
from ....maps.hex.places import HexZone
from ....model.reason import counted, listed
from ....playtest.prompts import Script
from ....playtest.turn_order import moves_in_a_pair
from ..minefield import DENSITIES, Minefield
from ..rules.building_damage import tenth, wall_damage
from ..rules.buildings import floor_name
from ..rules.hiding import blocked_by_hidden, probe_finds
from ..rules.hits import GROUP, split
from ..rules.mines import goes_off_on
from ..rules.piloting import WALL_IN, WALL_OUT, roll_in_words, roll_needs
from ..rules.placement import impossible_place, misplaced, put_in
from ..rules.record_sheet import RecordSheet
from ..rules.route import Route, Step, StepKind
from ..rules.stacking import crowding
from ..rules.stance import elevation_of, is_aloft
from ..rules.turn_order import takes_no_move
from ..unit import BattleTechUnit
from .fire import FireReferee
from .prompts import Deploy, Deploying, Move, Moving

_CROWDED = 2  # hexes round its own in which a reinforcement comes on, if that one is taken
_WALLS = (WALL_OUT, WALL_IN)
_LEG_BY_DIE = {face: Mount.RIGHT_LEG if face <= 3 else Mount.LEFT_LEG for face in range(1, 7)}


class MoveReferee(FireReferee):
    # Coming on

    def _walks_on(self, unit: BattleTechUnit) -> bool:
        """Whether it is due, and comes on from its home edge at its turn to move."""
        side, rules = self.setup.sides[self.setup.side_of(unit.name) or 0], self.setup.rules
        from_edge = rules.turn.walk_on and side.home and not self.setup.deployment_zones(side.name)
        return bool(from_edge) and self._is_due(unit) and not (unit.is_placed or takes_no_move(rules, unit))

    def _places_for(self, unit: BattleTechUnit, side: int) -> dict[Hex, BattleTechUnit]:
        hexmap, home = self.setup.map, self.setup.sides[side].home
        zones = self.setup.deployment_zones(self._name(side))
        if not zones and home:
            zones = [HexZone(name="-", edge=home, depth=1)]
        if unit.is_placed:
            ground = [at for at in unit.at.within(_CROWDED) if at in hexmap]
        else:
            ground = [at for zone in zones for at in hexmap.hexes_of(zone)] or list(hexmap)
        tried = (put_in(self.position, unit, at) for at in ground)
        return {each.at: each for each in tried if not misplaced(self.position, each)}

    def _arrive(self, unit: BattleTechUnit) -> Script[None]:
        """One with no room waits for the next round."""
        name, side, unit = unit.name, self.setup.side_of(unit.name) or 0, unit.replace(arrives=1)
        if unit.is_placed and unit.type.is_fixed and "rubble" in self.position.map[unit.at]:
            self._remove(name)  # with its building
            return
        if unit.is_placed and impossible_place(self.position, unit):  # its floor has gone
            unit = put_in(self.position, unit, unit.at)
        if not unit.is_placed or crowding(self.position, unit):
            if not (places := self._places_for(unit, side)):
                self._say(f"{name} has no room to come on, and waits.", name)
                return
            text = f"{self._name(side)}: put {name} on the map."
            deployed: Deploy = yield Deploying(side, text, name, frozenset(places))
            unit = places[deployed.at].replace(facing=deployed.facing)
        self._put(unit)
        self._say(f"{name} arrives in {self._label(unit.at)}.", name)

    def _find_hidden(self) -> None:
        """On hexes, that takes a probe."""
        for unit in (unit for unit in self.in_play() if unit.hidden):
            enemies = self.position.on_map(self.position.enemies_of(unit.name))
            if finder := next((enemy for enemy in enemies if probe_finds(self.position, enemy, unit)), None):
                self._reveal(unit.name, f"the probe of {finder.name} finds it")

    # Taking turns

    def _has_no_move(self, unit: BattleTechUnit) -> str:
        if unit.name in self._ambushers:
            return f"{unit.name} has taken a point-blank shot."
        why = takes_no_move(self.setup.rules, unit)
        return why and f"{unit.name} {why}."

    def _to_move(self, side: int, done: set[str]) -> list[BattleTechUnit]:
        """Those that are on the map come first."""
        on_map = (unit for unit in self._in_play_for(side) if not self._has_no_move(unit))
        off_map = filter(self._walks_on, self.position.sides[side].units)
        return [unit for unit in (*on_map, *off_map) if unit.name not in done]

    def _move_units(self, order: Sequence[int], acted: Sequence[str] = ()) -> Script[None]:
        done = set(acted)
        while any(left := [len(self._to_move(side, done)) for side in order]):
            turns = moves_in_a_pair(left, self.setup.rules.turn.extra_units_first)
            for side, moves in zip(order, turns, strict=True):
                for _ in range(moves):
                    yield from self._move_one(side, done)

    def _move_one(self, side: int, done: set[str]) -> Script[None]:
        for unit in (unit for unit in self._to_move(side, done)[:1] if not unit.is_placed):
            yield from self._arrive(unit)
            if not self.position.unit(unit.name).is_placed:
                done.add(unit.name)
        reasons = self._reasons(done, self._has_no_move)
        yield from self._take_turn(side, reasons, done, Moving, "move a unit", self._move)

    # One move

    def _move(self, move: Move) -> Script[None]:
        name, route = move.unit, move.route(self.position)
        assert route is not None
        if blocked := blocked_by_hidden(self.position, route):
            route = self._cut_short(move, route, blocked.steps)
        self._say(f"{name} {self._in_words(route)}.", name)
        if route.steps:
            self._reveal(name, "it moves")
        else:
            self._put(route.end)
        if rolls := [roll for roll in route.rolls if roll.cause not in _WALLS]:
            causes = listed([f"{roll_in_words(roll.cause)} in {self._label(roll.at)}" for roll in rolls])
            self._say(f"Not played: the piloting {'rolls' if rolls[1:] else 'roll'} for {causes}.", depth=3)
        if (yield from self._follow(route)) and blocked:
            for other in filter(self.position.find, blocked.by):
                self._reveal(other, f"{name} runs into it")
        self._make_room(name)
        self._find_hidden()
        if self.position.find(name):
            yield from self._offer_exit(name)

    def _cut_short(self, move: Move, route: Route, steps: int) -> Route:
        """A jump comes down in the last hex before that it can."""
        if route.mode is MoveMode.JUMP:
            shorter = (replace(move, to=step.at, height=None) for step in reversed(route.steps[:steps]))
            routes = (each.route(self.position) for each in shorter)
            landings = (each for each in routes if each and not blocked_by_hidden(self.position, each))
            return next(landings, replace(route, steps=()))
        return replace(route, steps=route.steps[:steps])

    def _in_words(self, route: Route) -> str:
        end, hexmap = route.end, self.position.map
        if end.moved is MoveMode.STAND:
            return "hovers" if is_aloft(hexmap, end) else "stands still"
        where, terrain, height = [self._label(end.at)], hexmap[end.at], elevation_of(hexmap, end)
        if is_aloft(hexmap, end):
            where.append(f"at elevation {height}")
        elif terrain.building_height and (end.type.is_infantry or end.elevation is not None):
            where.append(f"on {floor_name(terrain, height)}")
        if not end.type.is_infantry:
            where.append(f"facing {end.facing.name}")
        verb = "flies" if end.flies else f"{end.mode_name(end.moved)}s"
        return f"{verb} to {', '.join(where)}: {route.mp} MP, {counted(end.hexes_moved, 'hex', 'hexes')}"

    def _follow(self, route: Route) -> Script[bool]:
        """Step by step. Gives whether the unit got to the end, which a collapse or the loss of MP prevents."""
        name, steps = route.start.name, route.steps
        for taken, step in enumerate(route.touched, len(steps) - len(route.touched) + 1):
            before, collapses = self.position.unit(name), self._collapses
            moved = replace(route, start=before.replace(at=route.start.at), steps=steps[:taken]).end
            self._put(moved)
            yield from self._pass_walls(moved, before.at, step)
            if route.treads(step):
                for field in self.position.minefields_in(step.at):
                    yield from self._tread_on(moved, field)
            yield from self._settle()
            if step.at != before.at or step.step is StepKind.DOWN:
                yield from self._draw_ambushes(name)
            if (unit := self.position.find(name)) is None:
                return False
            if taken < len(steps) and (unit.walk < before.walk or self._collapses > collapses):
                self._say(f"{name} stops in {self._label(unit.at)}.", name)
                return False
        return True

    def _pass_walls(self, unit: BattleTechUnit, came_from: Hex, step: Step) -> Script[None]:
        for cause in (cause for cause in _WALLS if cause in step.rolls):
            at, needs = came_from if cause == WALL_OUT else step.at, roll_needs(unit, step.rolls[cause])
            text = f"{unit.name}, {roll_in_words(cause)} of {self._label(at)}, needs {needs}+"
            roll = yield from self._dice(
                unit.name, text, 2, lambda n, needs=needs: "passed" if n >= needs else "failed"
            )
            if roll < needs:
                yield from self._hurt(unit.name, unit, wall_damage(self.position.map[at], unit))
            if not unit.type.is_infantry and unit.tons:
                yield from self._strike_building(unit.name, at, tenth(unit.tons))

    def _draw_ambushes(self, name: str) -> Script[None]:
        for enemy in self.position.on_map(self.position.enemies_of(name)):
            mover, lurker = self.position.find(name), self.position.find(enemy.name)
            if mover and lurker and lurker.hidden and lurker.at.distance(mover.at) <= 1:
                yield from self._offer_ambush(lurker.name, name)

    # Mines

    def _tread_on(self, unit: BattleTechUnit, field: Minefield) -> Script[None]:
        name, at, rules = unit.name, unit.at, self.setup.rules.mines
        needs, mines = goes_off_on(rules, field, unit), f"Mines of {field.side} in {self._label(at)}"
        if field.known:
            roll = yield from self._dice(name, f"{mines}, go off on {needs}+", 2)
        else:  # to ask for this roll, or to log it, would give the minefield away
            number = self.position.minefields.index(field)
            dice = Random(f"{self.seed}/{self.round}/{name}/{unit.hexes_moved}/{self._label(at)}/{number}")
            roll = dice.randint(1, 6) + dice.randint(1, 6)
        if roll < needs:
            return
        secretly = "" if field.known else f" (needs {needs}+, rolled {roll} in secret)"
        self._say(f"{mines} go off under {name}{secretly}, for {field.density} damage.", name)
        field = self._change_mines(field, at, known=True)
        yield from self._blast(unit, field.density)
        if field.density > DENSITIES[0]:
            thins, thinner = goes_off_on(rules, field), DENSITIES[DENSITIES.index(field.density) - 1]
            text = f"{mines}, thin on {thins}+"
            roll = yield from self._dice(
                name, text, 2, lambda n: f"density {thinner if n >= thins else field.density}"
            )
            if roll >= thins:
                self._change_mines(field, at, density=thinner)

    def _change_mines(self, field: Minefield, at: Hex, **changes: object) -> Minefield:
        """In one of its hexes, which becomes a minefield of its own."""
        fields, changed = list(self.position.minefields), field.replace(hexes=(at,), **changes)
        number, rest = fields.index(field), tuple(each for each in field.hexes if each != at)
        fields[number : number + 1] = [field.replace(hexes=rest), changed] if rest else [changed]
        self.position = self.position.replace(minefields=tuple(fields))
        return changed

    def _blast(self, unit: BattleTechUnit, points: int) -> Script[None]:
        """To a 'Mech's legs, or a vehicle's front."""
        name = unit.name
        if unit.type.is_infantry:
            yield from self._hurt(name, unit, points)
            return
        for group in split(points, GROUP):
            place = Mount.FRONT
            if unit.type.is_mech:
                text = f"Which leg takes {group} damage"
                place = _LEG_BY_DIE[(yield from self._dice(name, text, 1, lambda n: _LEG_BY_DIE[n].in_words))]
            if isinstance(sheet := self.sheets[name], RecordSheet):
                self._record(name, *sheet.struck(place, group))
