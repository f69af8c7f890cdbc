"""The live view of a table: what one unit sees, reaches and shoots, its templates, and a tape."""

import copy
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeVar, cast

from ....geometry.table.shapes import Body, Point, Shape
from ....scenarios.analysis.progress import Progress, no_progress
from ....scenarios.games.warpath.rules.assault import Assault
from ....scenarios.games.warpath.rules.battlefield import Base, Battlefield, battlefield
from ....scenarios.games.warpath.rules.blast import SAMPLES, Blast
from ....scenarios.games.warpath.rules.movement import MOVING, Mover, Route, bears_on_moves, worst
from ....scenarios.games.warpath.rules.placing import faults
from ....scenarios.games.warpath.rules.shooting import Attack, may_split
from ....scenarios.games.warpath.rules.sight import Sights
from ....scenarios.games.warpath.rules.view import COARSE, FINE, Sweep, sweep
from ....scenarios.games.warpath.scenario import WarpathScenario, height_of
from ....scenarios.games.warpath.unit import Fire, Keyword, Token, UnitType, WarpathUnit, WarpathWeapon
from ....scenarios.model.reason import Reason
from ...maps.table.overlays import Ring, range_rings
from ...maps.table.tape import Anchor, tape_ends

T = TypeVar("T")
LISTED = 8  # enemies, in the Verdict
_LOOKED_AT = 3  # of the nearest enemies, for one that can be seen
# What may be slow, in the order in which it is worked out, and what stands for it until then.
_SLOW_PARTS: dict[str, object] = {
    "faults": [],
    "gaps": {},
    "enemies": [],
    "tape": None,
    "rings": [],
    "mover": None,
    "areas": {},
    "march": None,
    "target": None,
    "blast": None,
    "outlook": None,
    "sweep": None,
    "attacks": [],
    "assault": None,
}


@dataclass(frozen=True)
class Focus:
    unit: str | None = None
    base: int | None = None  # one of its bases, in place of all
    marching: bool = False  # the unit is being dragged, and its move is measured from where it stood
    goal: Point | None = None
    target: str | None = None  # by default the nearest enemy in sight
    pointed: str | None = None
    second: str | None = None  # the target of the weapons that split their fire
    weapon: int | None = None  # the blast weapon whose templates are shown; by default the first
    reach: bool = True
    stick: bool = False
    sight: bool = True
    height: float | None = None  # of the target imagined in the shading; by default the present one's
    rings: bool = False
    aim: Point | None = None
    fire: Fire | None = None  # by default direct, unless it has to be indirect
    placed: tuple[tuple[int, float], ...] = ()  # further templates, and their bearings
    tape: tuple[Anchor, Anchor] | None = None
    bare: bool = False  # an analysis has the map, so there is no shading, reach or line of fire


NO_PLAN = {"goal": None, "aim": None, "placed": ()}  # clears the move and the templates from a Focus


@dataclass(frozen=True)
class March:
    """The ways of some bases, and the tokens that allow them all."""

    routes: list[Route]

    @cached_property
    def tokens(self) -> list[Token]:
        return [token for token in MOVING if all(token in route.by_token for route in self.routes)]

    @property
    def worst(self) -> Route:
        return worst(self.routes)

    @cached_property
    def length(self) -> float | None:
        """Of the longest way."""
        ways = [route.by_token[self.tokens[0]] if self.tokens else route.shortest for route in self.routes]
        return max(way.length for way in ways if way) if all(ways) else None


@dataclass(frozen=True)
class Outlook:
    """All that the shading depends on."""

    field: Battlefield
    eyes: tuple[Base, ...]
    height: float
    kind: UnitType | None

    def coarse(self) -> Sweep:
        return sweep(self.field, self.eyes, self.height, self.kind, COARSE)

    def fine(self, progress: Progress = no_progress) -> Sweep:
        found = sweep(self.field, self.eyes, self.height, self.kind, FINE, progress)
        progress(1)
        _ = found.view  # merged now, so that whoever paints it need not wait
        return found


def _is_same(one: tuple[object, ...], other: tuple[object, ...]) -> bool:
    """The first of each is slow to compare."""
    return one[0] is other[0] and one[1:] == other[1:]


def _standing(scenario: WarpathScenario, name: str | None) -> WarpathUnit | None:
    unit = scenario.find(name)
    return unit if unit and unit.is_placed else None


class Preview:
    """Each part is worked out when it is first asked for. `rough` trades fineness for speed, during a drag.

    One that follows an `earlier` one is live, and its shading is coarse until it is given a fine one to keep.
    """

    def __init__(
        self,
        scenario: WarpathScenario,
        focus: Focus,
        before: WarpathScenario | None = None,
        earlier: "Preview | None" = None,
        rough: bool = False,
    ) -> None:
        self.scenario, self.focus, self.field, self.rough = scenario, focus, battlefield(scenario), rough
        self.unit, self._is_live = _standing(scenario, focus.unit), earlier is not None
        self._start = before if before and focus.marching and _standing(before, focus.unit) else scenario
        self.before, self.is_finished = before, True
        # A hover or a drag leaves much as it was. Each part is kept with all that it was worked out from.
        self._kept: dict[str, tuple[tuple[object, ...], object]] = earlier._kept if earlier else {}

    def work_out(self) -> Iterator[str]:
        """Gives the name of each slow part once all that is painted of it is known."""
        for name in _SLOW_PARTS:
            part = getattr(self, name)
            if isinstance(part, Blast):
                _ = part.losses, part.sights.verdict
            elif name == "attacks":
                _ = [(attack.removed, attack.sights.verdict) for attack in part]
            yield name

    def with_only(self, parts: Collection[str]) -> "Preview":
        """A copy in which the other slow parts are empty."""
        unfinished = copy.copy(self)
        vars(unfinished).update({name: empty for name, empty in _SLOW_PARTS.items() if name not in parts})
        unfinished.is_finished = False
        return unfinished

    def _has(self, name: str, same: tuple[object, ...]) -> bool:
        known = self._kept.get(name)
        return known is not None and _is_same(known[0], same)

    def _keep(self, name: str, same: tuple[object, ...], make: Callable[[], T]) -> T:
        known = self._kept.get(name)
        if known is None or not _is_same(known[0], same):
            known = self._kept[name] = same, make()
        return cast(T, known[1])

    def _chosen(self, bases: tuple[Base, ...]) -> tuple[Base, ...]:
        return bases if self.focus.base is None else bases[self.focus.base : self.focus.base + 1] or bases

    @property
    def eyes(self) -> tuple[Base, ...]:
        return self._chosen(self.field.bases(self.unit)) if self.unit else ()

    @property
    def shaded_for(self) -> tuple[float, UnitType | None]:
        """The height and type of the target imagined in the shading. An aim point has no type."""
        height, rules = self.focus.height, self.scenario.rules
        if height == 0 or (height is None and self.blast):
            return 0, None
        if height is not None:
            return height, min(rules.types, key=lambda kind: abs(rules.types[kind].height - height))
        if self.target:
            return height_of(self.target, rules), self.target.type
        return rules.types[UnitType.INFANTRY].height, UnitType.INFANTRY

    @cached_property
    def outlook(self) -> Outlook | None:
        if not self.eyes or not self.focus.sight or self.focus.bare:
            return None
        return Outlook(self.field, self.eyes, *self.shaded_for)

    @cached_property
    def sweep(self) -> Sweep | None:
        if (outlook := self.outlook) is None:
            return None
        return self._keep(
            "sweep", (outlook.field, outlook), outlook.coarse if self._is_live else outlook.fine
        )

    def keep_fine(self, fine: Sweep) -> None:
        self.sweep = fine
        self._kept["sweep"] = (self.field, self.outlook), fine

    @cached_property
    def mover(self) -> Mover | None:
        start, unit = self._start, _standing(self._start, self.focus.unit)
        if unit is None:
            return None
        field = battlefield(start)
        pieces = [ground.piece for ground in field.grounds if bears_on_moves(ground, unit)]
        same = start.sides, unit.name, start.rules, start.map.size, pieces
        return self._keep("mover", same, lambda: Mover(field, unit))

    @cached_property
    def areas(self) -> dict[Token, Shape]:
        mover = self.mover
        if mover is None or not self.focus.reach or self.focus.bare:
            return {}
        bases, same = self._chosen(mover.bases), (mover, self.focus.base)
        return self._keep("areas", same, lambda: {token: mover.area(token, bases) for token in mover.tokens})

    def march_to(self, moved: WarpathUnit) -> March:
        assert self.mover is not None
        pairs = zip(self.mover.bases, self.mover.unit.bases, moved.bases, strict=True)
        return March([self.mover.route(base, to[:2]) for base, was, to in pairs if was[:2] != to[:2]])

    @cached_property
    def march(self) -> March | None:
        """Of the unit that is being dragged, or else of its nearest base to the pointer."""
        mover, goal = self.mover, self.focus.goal
        if mover is None or self.unit is None or not self.focus.reach:
            return None
        if self.focus.marching:
            march = self.march_to(self.unit)
            return march if march.routes else None
        if goal is None or self.focus.bare:
            return None
        spot = Body.disc(goal, 0)
        base = min(self._chosen(mover.bases), key=lambda base: base.outline.gap(spot))
        return March([mover.route(base, goal)]) if base.outline.gap(spot) < mover.horizon - 1 else None

    @cached_property
    def faults(self) -> list[Reason]:
        if (unit := self.unit) is None:
            return []
        return self._keep("faults", (self.scenario, unit.name), lambda: list(faults(self.field, unit)))

    @cached_property
    def gaps(self) -> dict[str, float]:
        """To each enemy."""
        if (unit := self.unit) is None:
            return {}
        same, enemies = (self.scenario, unit.name), self.scenario.enemies_of(unit.name)
        return self._keep("gaps", same, lambda: {each.name: self.field.gap(unit, each) for each in enemies})

    @cached_property
    def enemies(self) -> list[WarpathUnit]:
        """Nearest first."""
        enemies = (unit for unit in self.scenario.units() if unit.name in self.gaps)
        return sorted(enemies, key=lambda enemy: self.gaps[enemy.name])

    def sights(self, enemy: WarpathUnit) -> Sights:
        name, same = f"sights of {enemy.name}", (self.scenario, self.focus.unit, self.focus.base)
        return self._keep(name, same, lambda: Sights(self.field, self.eyes, self.field.bases(enemy)))

    def _enemy(self, name: str | None) -> WarpathUnit | None:
        hostile = name and self.unit and self.scenario.team_of(name) != self.scenario.team_of(self.unit.name)
        return _standing(self.scenario, name) if hostile else None

    @cached_property
    def target(self) -> WarpathUnit | None:
        if chosen := self._enemy(self.focus.pointed) or self._enemy(self.focus.target):
            return chosen
        enemies = [enemy for enemy in self.enemies if not enemy.hidden] or self.enemies
        seen = (enemy for enemy in enemies[:_LOOKED_AT] if self.sights(enemy).any_seen)
        return next(seen, None) or next(iter(enemies), None)

    @property
    def splitting(self) -> list[WarpathWeapon]:
        """The weapons that can take a second target. If all could, the first stays on the first target."""
        unit = self.unit
        if unit is None:
            return []
        able = [weapon for weapon in unit.weapons if may_split(unit, weapon, self.scenario.rules)]
        chosen = [weapon for weapon in able if weapon.has(Keyword.PRIMARY)] or able
        return chosen if len(chosen) < len(unit.weapons) else chosen[1:]

    @property
    def guns(self) -> list[WarpathWeapon]:
        """The weapons that have no template."""
        return [weapon for weapon in self.unit.weapons if not weapon.has(Keyword.BLAST)] if self.unit else []

    @cached_property
    def attacks(self) -> list[Attack]:
        """At the target, and at the second target if the fire is split. Templates are aimed apart."""
        if self.unit is None or self.target is None:
            return []
        second = self._enemy(self.focus.second)
        split = self.splitting if second and second is not self.target else []
        attacks = [Attack(self.sights(self.target), [weapon for weapon in self.guns if weapon not in split])]
        if second and (aside := [weapon for weapon in self.guns if weapon in split]):
            attacks.append(Attack(self.sights(second), aside))
        return attacks

    def attack_on(self, enemy: WarpathUnit) -> Attack | None:
        """With all its guns. A live preview gives only those that have been weighed."""
        return self.weigh(enemy) if not self._is_live or self._has(*self._attack_key(enemy)) else None

    def weigh(self, enemy: WarpathUnit) -> Attack:
        return self._keep(*self._attack_key(enemy), lambda: Attack(self.sights(enemy), self.guns))

    def _attack_key(self, enemy: WarpathUnit) -> tuple[str, tuple[object, ...]]:
        return f"attack on {enemy.name}", (self.scenario, self.focus.unit, self.focus.base)

    @property
    def unweighed(self) -> list[WarpathUnit]:
        """The listed enemies whose odds are still to be worked out."""
        listed = self.enemies[:LISTED] if self.guns and len(self.enemies) > 1 else []
        return [enemy for enemy in listed if not enemy.hidden and self.attack_on(enemy) is None]

    @cached_property
    def assault(self) -> Assault | None:
        """From where the unit stood, if the target is near enough to think of."""
        mover, target = self.mover, self.target
        if mover is None or target is None or not self.focus.reach:
            return None
        enemy = self._start.unit(target.name)
        field = battlefield(self._start)
        first = self._keep("assault", (mover, enemy.name), lambda: Assault(field, mover.unit, enemy))
        planned = self._keep("assault here", (first, field), lambda: first.on(field))
        return planned if planned.is_near else None

    @property
    def blast_weapon(self) -> WarpathWeapon | None:
        weapons, number = self.unit.weapons if self.unit else (), self.focus.weapon or 0
        return next(
            (each for each in (*weapons[number : number + 1], *weapons) if each.has(Keyword.BLAST)), None
        )

    @cached_property
    def blast(self) -> Blast | None:
        unit, weapon, focus = self.unit, self.blast_weapon, self.focus
        if unit is None or weapon is None or (aim := focus.aim) is None:
            return None

        samples = SAMPLES // 8 if self.rough else SAMPLES
        make = partial(Blast, self.field, unit, weapon, aim, focus.fire, dict(focus.placed), samples)
        same = self.scenario, unit.name, weapon, aim, focus.fire, focus.placed, self.rough
        return self._keep("blast", same, make)

    @cached_property
    def rings(self) -> list[Ring]:
        """Each range of each weapon, with all that lies within it."""
        ranges: dict[float, list[str]] = {}
        for weapon in self.unit.weapons if self.unit and self.focus.rings else ():
            ranges.setdefault(weapon.range, []).append(weapon.name)
            ranges.setdefault(weapon.min_range, []).append(f"{weapon.name} minimum")
        bodies = list(dict.fromkeys(eye.outline for eye in self.eyes))
        return range_rings(bodies, {far: ", ".join(names) for far, names in ranges.items()})

    @cached_property
    def tape(self) -> tuple[Body, Body] | None:
        def outlines(unit: WarpathUnit) -> list[Body]:
            return [base.outline for base in self.field.bases(unit)]

        return self.focus.tape and tape_ends(self.scenario, self.focus.tape, outlines)
