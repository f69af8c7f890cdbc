"""The live view of an open table: what is quick to know of one unit, its rings, a template and a tape."""

from dataclasses import dataclass
from functools import cached_property

from ....geometry.table.shapes import Body, Point, Shape
from ....scenarios.games.open_table.battlefield import Stand, battlefield
from ....scenarios.games.open_table.problems import faults
from ....scenarios.games.open_table.rule_set import Template
from ....scenarios.games.open_table.scenario import OpenScenario, OpenUnit
from ....scenarios.games.open_table.templates import Covered, under
from ....scenarios.model.reason import Reason
from ...maps.table.overlays import Ring, range_rings
from ...maps.table.tape import Anchor, tape_ends

LISTED = 8  # enemies, in the Verdict


@dataclass(frozen=True)
class Focus:
    unit: str | None = None
    base: int | None = None  # one of its models, in place of all
    marching: bool = False  # the unit is being dragged, and its move is measured from where it stood
    goal: Point | None = None
    target: str | None = None  # by default the nearest enemy
    pointed: str | None = None
    reach: bool = True
    move: float | None = None  # as typed, in place of the unit's own
    sight: bool = True
    height: float | None = None  # of the target imagined in the shading; by default the present one's
    rings: bool = True
    ranges: tuple[float, ...] | None = None  # as typed, in place of the unit's own
    template: int = 0  # which of the rule set's
    aim: Point | None = None  # where it lies
    angle: float = 0
    tape: tuple[Anchor, Anchor] | None = None
    bare: bool = False  # an analysis has the map, so there is no shading, reach or line of sight


NO_PLAN = {"goal": None, "aim": None}


class Preview:
    """`before` is the scenario as it was when a drag began."""

    def __init__(self, scenario: OpenScenario, focus: Focus, before: OpenScenario | None = None) -> None:
        self.scenario, self.focus, self.before = scenario, focus, before or scenario
        self.field, self.unit = battlefield(scenario), scenario.find(focus.unit)
        self.start = self.before if focus.marching and self.before.find(focus.unit) else scenario

    def chosen(self, stands: tuple[Stand, ...]) -> tuple[Stand, ...]:
        base = self.focus.base
        return stands if base is None else stands[base : base + 1] or stands

    @property
    def eyes(self) -> tuple[Stand, ...]:
        return self.chosen(self.field.stands(self.unit)) if self.unit else ()

    @cached_property
    def gaps(self) -> dict[str, float]:
        """To each enemy, nearest first."""
        eyes, bodies = [eye.body for eye in self.eyes], self.scenario.bodies_of
        enemies = self.scenario.enemies_of(self.unit.name) if self.unit else ()
        gaps = {each.name: min(eye.gap(body) for body in bodies(each) for eye in eyes) for each in enemies}
        return dict(sorted(gaps.items(), key=lambda gap: gap[1]))

    @cached_property
    def target(self) -> OpenUnit | None:
        wanted = (name for name in (self.focus.pointed, self.focus.target, *self.gaps) if name in self.gaps)
        return self.scenario.find(next(wanted, None))

    @property
    def listed(self) -> list[str]:
        return list(self.gaps)[:LISTED]

    @property
    def move(self) -> float:
        own = self.scenario.move_of(self.unit) if self.unit else 0
        return own if self.focus.move is None else self.focus.move

    @property
    def height(self) -> float:
        """Of the target imagined in the shading."""
        present = self.scenario.unit_height(self.target) if self.target else self.scenario.rules.usual.height
        return self.focus.height or present

    @cached_property
    def faults(self) -> list[Reason]:
        return list(faults(self.field, self.unit)) if self.unit else []

    @cached_property
    def rings(self) -> list[Ring]:
        if self.unit is None or not self.focus.rings:
            return []
        ranges = self.unit.ranges if self.focus.ranges is None else self.focus.ranges
        return range_rings([eye.body for eye in self.eyes], dict.fromkeys(ranges, ""))

    @property
    def template(self) -> Template | None:
        templates = self.scenario.rules.templates
        return templates[min(self.focus.template, len(templates) - 1)] if templates else None

    @cached_property
    def laid(self) -> Shape | None:
        """The template, where it lies."""
        aim = self.focus.aim
        return self.template.outline(aim, self.focus.angle) if aim and self.template else None

    @cached_property
    def covered(self) -> dict[str, Covered]:
        return under(self.field, self.laid) if self.laid else {}

    @cached_property
    def tape(self) -> tuple[Body, Body] | None:
        return self.focus.tape and tape_ends(self.scenario, self.focus.tape, self.scenario.bodies_of)
