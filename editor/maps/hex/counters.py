"""Units on a hex map: where each counter lies in its hex, and the badges that go with it."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ....geometry.hex.lattice import Facing
from ....geometry.hex.plane import centre
from ....scenarios.maps.hex.scenario import HexScenario, OnHex
from ....scenarios.model.cache import IdentityCache
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.model.unit import Unit
from ...drawing.badges import damage_badge
from ...drawing.canvas import Canvas, Layer
from ...drawing.lettering import LabelPlacer, tag
from ...drawing.livery import Livery
from ...drawing.renderer import Marker
from ...drawing.sprites import Drawing, Placed
from ...drawing.turning import view_turn
from .counter_art import Look, counter
from .stacks import Spot, counter_size, spots

S = TypeVar("S", bound=HexScenario, covariant=True)
_BESIDE = 0.6  # the size of a ghost in a hex that has other units
_counters = IdentityCache[list[Placed]](2)


@dataclass(frozen=True)
class Counters(ABC, Generic[S]):
    """A game says how each of its units looks."""

    scenario: S

    @abstractmethod
    def look(self, unit: Any) -> Look: ...

    @abstractmethod
    def badge(self, unit: Any, size: float) -> Drawing | None:
        """On the other shoulder from its number. Of the map, it may depend only on the unit's own hex."""

    def beneath(self, unit: Any, size: float) -> Drawing | None:
        return None

    def marker(self, name: str) -> Marker:
        look = self.look(self.scenario.unit(name).replace(facing=Facing.S))._replace(callsign="")
        kind = "prone " * look.is_prone + look.silhouette.name
        drawing = counter(look, Livery.of(self.scenario, name))
        return Marker(kind, drawing, look.facing is not None, self.elevation(self.scenario.unit(name)))

    def elevation(self, unit: Any) -> int:
        return unit.elevation or 0

    def paint_ghost(self, canvas: Canvas, unit: OnHex, colour: str) -> None:
        """Where a unit would be. It leaves any others in that hex in sight."""
        (x, y), size, look = centre(unit.at), counter_size(canvas.scale), self.look(unit)
        is_shared = any(other.name != unit.name for other in self.scenario.units_at(unit.at))
        spot = Spot(x + 30 * size, y - 34 * size, _BESIDE * size) if is_shared else Spot(x, y, size)
        livery = Livery(colour, self.scenario.side_of(unit.name) or 0)
        ghost = counter(look, livery, "ghost", spot.size), spot.x, spot.y
        canvas.stack([ghost, *self._badges(canvas, unit, look, spot)])

    def paint(self, canvas: Canvas, selected: str | None = None) -> None:
        if Layer.UNITS not in canvas.hidden:
            scenario = self.scenario
            # Of the map, only what they stand on matters, so a brush stroke elsewhere changes nothing.
            under = tuple(scenario.map[unit.at] for unit in scenario.on_map(scenario.units()))
            key = under, scenario.map.size, selected, canvas.scale, view_turn()
            canvas.stack(_counters.get((scenario.sides,), key, lambda: self._lay_out(canvas, selected)))

    def _lay_out(self, canvas: Canvas, selected: str | None) -> list[Placed]:
        scenario = self.scenario
        numbers, places = repeats(scenario), spots(scenario, canvas.scale)
        lowest, counters, tags = list[Placed](), list[Placed](), list[Placed]()
        for number, side in enumerate(scenario.sides):
            livery = Livery(scenario.colour(number), number)
            for unit in (unit for unit in side.units if unit.name in places):
                look, spot = self.look(unit), places[unit.name]
                counters.append((counter(look, livery, _state(unit, selected), spot.size), spot.x, spot.y))
                if drawing := self.beneath(unit, spot.size):
                    lowest.append((drawing, spot.x, spot.y))
                tags += self._badges(canvas, unit, look, spot)
                if unit.is_damaged:
                    tags.append(_damage_badge(canvas, look, spot))
                if unit.name in numbers:
                    tags.append(_number(canvas, look, numbers[unit.name], spot))
        return lowest + counters + tags

    def _badges(self, canvas: Canvas, unit: OnHex, look: Look, spot: Spot) -> list[Placed]:
        if not (badge := self.badge(unit, _badge_size(canvas, spot))):
            return []
        down = 40 if look.facing in (Facing.NW, Facing.NE) else -28
        return [(badge, spot.x - 42 * spot.size, spot.y + down * spot.size)]


def _badge_size(canvas: Canvas, spot: Spot) -> float:
    """Never too small to read."""
    return max(spot.size**0.5, canvas.px(0.46))


def _number(canvas: Canvas, look: Look, number: int, spot: Spot) -> Placed:
    """On the counter's shoulder, clear of its point."""
    (x, y, size), hand = spot, -1 if look.facing is Facing.NE else 1
    return tag(str(number), max(20 * min(1, size), canvas.px(6))), x + 37 * size * hand, y - 30 * size


def _damage_badge(canvas: Canvas, look: Look, spot: Spot) -> Placed:
    """At the counter's foot, clear of its point."""
    hand = -1 if look.facing is Facing.SE else 1
    badge = damage_badge(_badge_size(canvas, spot))
    return badge, spot.x + 40 * spot.size * hand, spot.y + 22 * spot.size


def entrance_tags(canvas: Canvas, room: LabelPlacer, scenario: HexScenario) -> list[Placed]:
    """For the units that are hidden or still to come, and by choice beneath them."""
    tagged = [unit for unit in scenario.on_map(scenario.units()) if unit.entrance]
    places, tags, gap = spots(scenario, canvas.scale) if tagged else {}, [], 45 * counter_size(canvas.scale)
    for unit in tagged:
        spot, livery, (x, y) = places[unit.name], Livery.of(scenario, unit.name), centre(unit.at)
        label = tag(unit.entrance, canvas.px(9 if spot.size >= 1 else 7), livery.fill, livery.ink)
        across, down = gap + label.bounds.width() / 2, gap + label.bounds.height() / 2
        rows = [(spot.x, y + down), (spot.x, y - down)]
        choices = [*(rows[::-1] if spot.y < y else rows), (x + across, spot.y), (x - across, spot.y)]
        tags.append(room.place(label, choices))
    return tags


def _state(unit: Unit, selected: str | None) -> str:
    """A unit that is hidden or still to come is drawn hollow, like a ghost."""
    if unit.name == selected:
        return "selected"
    return "ghost" if unit.hidden or unit.arrives > 1 else ""


def repeats(scenario: AnyScenario) -> dict[str, int]:
    """By name, the numbers of the second and later units with the same letters.

    Hidden units count last, and within their side, so that every copy agrees and no number gives one away.
    """
    numbers, in_the_open = dict[str, int](), Counter[str]()

    def count(units: list[Unit], seen: Counter[str]) -> None:
        for unit in sorted(units, key=lambda unit: unit.stem_and_number[1]):
            seen[unit.callsign] += 1
            numbers[unit.name] = seen[unit.callsign]

    count([unit for unit in scenario.units() if not unit.hidden], in_the_open)
    for side in scenario.sides:
        count([unit for unit in side.units if unit.hidden], in_the_open.copy())
    return {name: number for name, number in numbers.items() if number > 1}


def callsign(scenario: AnyScenario, unit: Unit) -> str:
    return f"{unit.callsign} {repeats(scenario).get(unit.name, '')}".rstrip()
