"""What the sides are out to do: victory conditions, scoring, graded results and events."""

from collections.abc import Callable, Iterator
from typing import Annotated, ClassVar, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema, model_validator

from .errors import InvalidAt
from .plan import Turn
from .scalars import WHOLE, Flag, Name, TextEnum, read_whole
from .value import AtMost, Data, OrderedValue, Value, normalise

HALF = "half"  # rounded up
MAX_COUNT = 9999
MAX_PER_WORTH = 999_999
MAX_WITHIN = 99
MAX_PARTS = 20
MAX_DEPTH = 3  # of joined goals within joined goals

_ONE_OR_MORE = BeforeValidator(lambda names: [names] if isinstance(names, str) else names)
Names = Annotated[tuple[Name, ...], _ONE_OR_MORE]
_Points = Annotated[int, Field(ge=1, le=9999), WHOLE]


def _read_count(value: object) -> int | str:
    if normalise(value) == HALF:
        return HALF
    if not 1 <= (count := read_whole(value)) <= MAX_COUNT:
        raise ValueError(f"should be from 1 to {MAX_COUNT}, or {HALF}, not {count}")
    return count


_Count = Annotated[
    int | Literal["half"],
    PlainValidator(_read_count),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 1, "maximum": MAX_COUNT}, {"const": HALF}]}),
]


class Goal(TextEnum):
    DESTROY = "destroy"
    HOLD = "hold"
    EXIT = "exit"
    SURVIVE = "survive"
    DEMOLISH = "demolish"
    PROTECT = "protect"
    SCAN = "scan"
    CARRY = "carry"
    OCCUPY = "occupy"
    CONTROL = "control"
    ALL = "all"
    ANY = "any"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"all of": "all", "any of": "any", "carry out": "carry"}

    @property
    def joins(self) -> bool:
        return self in (Goal.ALL, Goal.ANY)

    @property
    def counts_units(self) -> bool:
        return self in (Goal.DESTROY, Goal.EXIT, Goal.SURVIVE, Goal.OCCUPY)

    @property
    def counts_objectives(self) -> bool:
        return not (self.joins or self.counts_units or self is Goal.CONTROL)

    @property
    def concerns_buildings(self) -> bool:
        return self in (Goal.DEMOLISH, Goal.PROTECT)

    @property
    def needs_exit(self) -> bool:
        return self in (Goal.EXIT, Goal.CARRY)

    @property
    def is_in_a_zone(self) -> bool:
        """Its zone may be of any kind, and of any side."""
        return self in (Goal.OCCUPY, Goal.CONTROL)

    @property
    def needs_zone(self) -> bool:
        return self.needs_exit or self.is_in_a_zone

    @property
    def takes_count(self) -> bool:
        return self not in (Goal.ALL, Goal.CONTROL)

    @property
    def can_be_undone(self) -> bool:
        """Such a goal is judged at the end of its turn. The others are met for good as soon as they are done."""
        return self in (Goal.HOLD, Goal.SURVIVE, Goal.PROTECT) or self.is_in_a_zone


class Task(OrderedValue):
    """One goal, or several joined. It names things, and a name that is gone is a problem."""

    LAST_KEYS: ClassVar = ("of",)

    goal: Goal
    units: Names = ()  # by default all the enemy's, to destroy, or else all its own
    objectives: Names = ()  # by letter; by default all that fit the goal
    zone: str = ""  # to leave by, or to be in
    count: _Count | None = None  # how many of them; by default all, but one for `any`
    turn: Turn | None = None  # by when, or at the end of which; joined goals pass it on to their parts
    of: Annotated[tuple["Task", ...], AtMost(MAX_PARTS)] = ()

    @classmethod
    def with_defaults(cls, data: Data) -> Data:
        is_of_buildings = normalise(data.get("goal")) == Goal.DESTROY and data.get("objectives")
        return data | {"goal": Goal.DEMOLISH} if is_of_buildings and not data.get("units") else data

    @model_validator(mode="after")
    def _fits_its_goal(self) -> Self:
        goal = self.goal
        if goal.needs_zone and not self.zone:
            raise InvalidAt(f"to {goal}, a condition needs a 'zone'", "goal")
        if goal.joins and not self.of:
            raise InvalidAt(f"the goal '{goal}' needs a list of goals under 'of'", "goal")
        fits = {
            "zone": goal.needs_zone,
            "objectives": goal.counts_objectives,
            "units": goal.counts_units,
            "count": goal.takes_count,
            "of": goal.joins,
        }
        for key in fits:
            if getattr(self, key) and not fits[key]:
                raise InvalidAt(f"'{key}' does not go with the goal '{goal}'", key)
        if self.depth > MAX_DEPTH:
            raise InvalidAt(f"goals can be joined only {MAX_DEPTH} deep", "of")
        return self

    @property
    def depth(self) -> int:
        return max((1 + part.depth for part in self.of), default=0)

    @property
    def task(self) -> "Task":
        """Without the keys that a subclass adds."""
        return Task.model_construct(**{key: getattr(self, key) for key in Task.model_fields})

    def needed(self, among: int) -> int:
        """How many of so many units, objectives or parts it takes."""
        if self.count == HALF:
            return (among + 1) // 2
        return self.count or (1 if self.goal is Goal.ANY else among)

    def leaving_by(self, zone: str) -> Self:
        """With one exit zone for all its parts."""
        parts = tuple(part.leaving_by(zone) for part in self.of)
        return self.replace(zone=zone if self.goal.needs_exit else self.zone, of=parts)

    def renamed(self, key: str, old: str, new: str) -> Self:
        """With a new name under one of its keys, and of its parts'."""
        changes: Data = {"of": tuple(part.renamed(key, old, new) for part in self.of)}
        names = getattr(self, key, None)
        if isinstance(names, tuple):
            changes[key] = tuple(new if name == old else name for name in names)
        elif names == old:
            changes[key] = new
        return self.replace(**changes)


class Condition(Task):
    """A side's task. A side wins by meeting any one of its victory conditions."""

    FIRST_KEYS: ClassVar = ("side",)

    side: Name

    @classmethod
    def of_side(cls, side: str, task: Task) -> "Condition":
        return Condition.model_construct(side=side, **dict(task.task))

    @property
    def parts(self) -> list["Condition"]:
        return [Condition.of_side(self.side, each.replace(turn=each.turn or self.turn)) for each in self.of]

    def simple_parts(self) -> Iterator["Condition"]:
        """The single goals that it is made of."""
        if not self.goal.joins:
            yield Condition.of_side(self.side, self)
        for part in self.parts:
            yield from part.simple_parts()

    def has(self, fits: Callable[[Goal], bool]) -> bool:
        return any(fits(part.goal) for part in self.simple_parts())

    def with_task(self, task: Task) -> Self:
        return self.replace(**dict(task.task))


C = TypeVar("C", bound=Condition)


class When(TextEnum):
    END = "at-the-end"
    EACH_TURN = "each-turn"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"end": "at the end", "turn": "each turn", "every turn": "each turn"}


class Scoring(Condition):
    """Points for a task."""

    points: _Points = 1
    each: Flag = False  # the points are for each unit or objective, and not for all together
    # The points are for every full amount, of this size, in what the units that count are worth together.
    per_worth: Annotated[int, Field(ge=1, le=MAX_PER_WORTH), WHOLE] | None = None
    when: When = When.END

    @model_validator(mode="after")
    def _can_be_counted(self) -> Self:
        if self.each and (self.goal.joins or self.count):
            raise InvalidAt(f"'each' does not go with {'joined goals' if self.of else 'a count'}", "each")
        if self.per_worth and not self.goal.counts_units:
            raise InvalidAt(f"'per_worth' needs a goal that counts units, not '{self.goal}'", "per_worth")
        for key in ("each", "count", "turn") if self.per_worth else ():
            if getattr(self, key):
                raise InvalidAt(f"'per_worth' does not go with '{key}'", "per_worth")
        if self.when is When.EACH_TURN and any(part.turn for part in self.simple_parts()):
            raise InvalidAt("what scores each turn has no 'turn' of its own", "when")
        return self


class Result(Value):
    """What a win on points is called. A lead that is less than every result's is a draw."""

    name: Name
    lead: _Points


class Event(Condition):
    """What happens, once, at the end of the turn in which its condition is met."""

    arrive: Names = ()  # units, which come on in the next turn
    withdraw: Names = ()  # sides
    within: Annotated[int, Field(ge=1, le=MAX_WITHIN), WHOLE] = 4  # turns that those sides have to leave

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.arrive or self.withdraw):
            raise InvalidAt("an event needs units that 'arrive', or a side that must 'withdraw'")
        return self

    def renamed(self, key: str, old: str, new: str) -> Self:
        event = super().renamed(key, old, new)
        own = {"units": "arrive", "side": "withdraw"}.get(key)
        return event.renamed(own, old, new) if own else event
