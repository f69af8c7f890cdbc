"""A scenario: sides and their units, on some kind of map, under a rule set."""

from collections.abc import Generator, Iterator, Mapping
from functools import cached_property
from itertools import count
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import ConfigDict, Field, model_validator

from .comments import NO_COMMENTS, Comments, name_of
from .errors import InvalidAt, ScenarioError, suggestion
from .map import Deployment, Map
from .mission import Condition, Event, Result, Scoring
from .order import Order
from .plan import ON_EVENT, Edge, Label, Objective, Tracing, Turn, Zone, ZoneKind
from .rule_set import RuleSet
from .scalars import SIDE_COLOURS, WHOLE, Colour, Name
from .unit import Unit
from .value import AtMost, Data, Value, file_keys, normalise

FORMAT_VERSION = 1
MAX_SIDES = 64
MAX_UNITS = 1000  # of a side
MAX_POINTS = 2_000_000_000  # every objective, at its most, held for every turn
MAX_LIMIT = 9_999_999
MAX_ITEMS = {
    "zones": 200,
    "objectives": 200,
    "victory": 200,
    "scoring": 200,
    "results": 20,
    "events": 200,
    "labels": 2000,
}
# The lists of conditions, and what an item of each is called.
CONDITION_LISTS = {"victory": "victory condition", "scoring": "scoring rule", "events": "event"}


U = TypeVar("U", bound=Unit)
R = TypeVar("R", bound=RuleSet)
M = TypeVar("M", bound=Map, covariant=True)
Z = TypeVar("Z", bound=Zone)
O = TypeVar("O", bound=Objective)  # noqa: E741
L = TypeVar("L", bound=Label)


class Side(Value, Generic[U]):
    name: Name
    colour: Colour | None = None  # by default, one for its place in the list
    team: Annotated[int, Field(ge=1, le=MAX_SIDES), WHOLE] | None = None  # sides of one team are friends
    home: Edge | None = None
    points: Annotated[int, Field(ge=0, le=MAX_POINTS), WHOLE] = 0  # its score at the start
    limit: Annotated[int, Field(ge=1, le=MAX_LIMIT), WHOLE] | None = None  # on what its units are worth
    briefing: str = ""  # Markdown
    units: Annotated[tuple[U, ...], AtMost(MAX_UNITS)] = ()

    @classmethod
    def model_parametrized_name(cls, params: tuple) -> str:
        return f"{params[0].__name__}Side"

    def __reduce__(self) -> tuple[object, ...]:
        """A side of one game's units is a class that pickle cannot find by name."""
        return _blank_side, self.__pydantic_generic_metadata__["args"], self.__getstate__()


def _blank_side(unit: type[Unit]) -> Side:
    return object.__new__(Side[unit])


class Scenario(Value, Generic[U, R, M, Z, O, L]):
    """Units are known by name, which is unique in a scenario."""

    model_config = ConfigDict(arbitrary_types_allowed=True)  # until a subclass says which map

    MAP: ClassVar[type[Map]]
    UNIT: ClassVar[type[Unit]]
    RULES: ClassVar[type[RuleSet]]
    SETTINGS: ClassVar[tuple[str, ...]] = ()  # a game's own mappings, which any question may override

    defilade: Annotated[int, Field(ge=1, le=FORMAT_VERSION), WHOLE] = FORMAT_VERSION
    name: str = ""
    description: str = ""
    rules: R
    turns: Turn | None = None
    briefing: str = ""  # Markdown, for everyone
    game_master: str = ""  # Markdown, for the game master alone
    sides: Annotated[tuple[Side[U], ...], AtMost(MAX_SIDES)] = ()
    zones: Annotated[tuple[Z, ...], AtMost(MAX_ITEMS["zones"])] = ()
    objectives: Annotated[tuple[O, ...], AtMost(MAX_ITEMS["objectives"])] = ()
    victory: Annotated[tuple[Condition, ...], AtMost(MAX_ITEMS["victory"])] = ()
    scoring: Annotated[tuple[Scoring, ...], AtMost(MAX_ITEMS["scoring"])] = ()
    results: Annotated[tuple[Result, ...], AtMost(MAX_ITEMS["results"])] = ()
    events: Annotated[tuple[Event, ...], AtMost(MAX_ITEMS["events"])] = ()
    labels: Annotated[tuple[L, ...], AtMost(MAX_ITEMS["labels"])] = ()
    tracing: Tracing | None = None
    map: M

    @classmethod
    def model_rebuild(cls, **options: Any) -> bool | None:
        # Pydantic builds a generic class when it is subscripted, which would slow every start for nothing.
        return None if cls.__pydantic_generic_metadata__["parameters"] else super().model_rebuild(**options)

    @classmethod
    def on(cls, map: Map, name: str = "") -> Self:
        """A scenario that is only a map so far."""
        return cls.model_validate({"name": name, map.KEY: map})

    @classmethod
    def with_defaults(cls, data: Data) -> Data:
        return {"rules": cls.RULES.named(cls.RULES.BUILT_IN[0]), **data}

    @model_validator(mode="after")
    def _names_are_unique(self) -> Self:
        sides, units = set(), set()
        for i, side in enumerate(self.sides):
            if side.name in sides:
                raise InvalidAt(f"two sides are called '{side.name}'; rename one", "sides", i, "name")
            sides.add(side.name)
            for j, unit in enumerate(side.units):
                if unit.name in units:
                    message = f"two units are called '{unit.name}'; give each a 'name' of its own"
                    raise InvalidAt(message, "sides", i, "units", j, "name")
                units.add(unit.name)
        zones, letters = [zone.name for zone in self.zones], [each.letter for each in self.objectives]
        for key, names in (("zones", zones), ("objectives", letters)):
            if repeats := [number for number, name in enumerate(names) if name in names[:number]]:
                raise InvalidAt(f"two {key} are called '{names[repeats[0]]}'; rename one", key, repeats[0])
        return self

    @cached_property
    def comments(self) -> Comments:
        """Those of its typed file. They are no field, so no dump, schema or comparison sees them."""
        return NO_COMMENTS

    def with_comments(self, comments: Comments) -> Self:
        copy = self.model_copy()
        vars(copy)["comments"] = comments
        return copy

    def without_comments(self) -> Self:
        return self.with_comments(NO_COMMENTS)

    def __iter__(self) -> Generator[tuple[str, object], None, None]:
        """Its fields alone, so that `dict(scenario)` can be validated again."""
        return ((key, getattr(self, name)) for key, name in file_keys(type(self)).items())

    def replace(self, **changes: object) -> Self:
        """Each comment follows the thing that it describes."""
        changed = super().replace(**changes)
        if not self.comments:
            return changed
        return changed.with_comments(changed._rejoined(self.comments.followed(self, changed)))

    def _rejoined(self, comments: Comments) -> Comments:
        """A unit that has left one side for another takes its comments along."""
        for number in range(len(self.sides)):
            listed = "sides", number, "units"
            for unit, own in comments.at(*listed).removed:
                name = name_of(unit)
                side = self.side_of(name)
                if side is None:
                    continue
                now = self.unit(name)
                path = "sides", side, "units", self.sides[side].units.index(now)
                if not comments.at(*path):
                    left = comments.at(*listed)
                    others = tuple(each for each in left.removed if each.item is not unit)
                    comments = comments.with_at(listed, left._replace(removed=others))
                    comments = comments.with_at(path, own.followed(unit, now))
        return comments

    def to_data(self, **context: object) -> Data:
        """The data of its file: in a stable order, without defaults."""
        data = self.model_dump(mode="json", by_alias=True, exclude_defaults=True, context=context)
        return self.in_order(data)

    def in_order(self, data: Data) -> Data:
        order = (
            "name",
            "description",
            "rules",
            "turns",
            *self.SETTINGS,
            "briefing",
            "game_master",
            self.MAP.KEY,
        )
        return {"defilade": FORMAT_VERSION, **{key: data[key] for key in order if key in data}, **data}

    @property
    def backdrop(self) -> Tracing | None:
        """The tracing, if it is part of the map's own look."""
        return None

    def known_to(self, side: str | None) -> Self:
        """Without the secrets of its own game that are kept from a side, or from everyone. Only `view` asks."""
        return self

    def has_building(self, objective: O) -> bool:
        """Whether one that can be destroyed stands there."""
        return False

    def all_conditions(self) -> Iterator[Condition]:
        return (each for listed in CONDITION_LISTS for each in getattr(self, listed))

    def differs_only_in_map(self, other: Self) -> bool:
        """By identity, so it is quick, and is false of some that are equal."""
        mine, theirs = vars(self), vars(other)
        return all(mine[name] is theirs[name] for name in type(self).model_fields if name != "map")

    def units(self) -> Iterator[U]:
        return (unit for side in self.sides for unit in side.units)

    def find(self, name: str | None) -> U | None:
        return next((unit for unit in self.units() if unit.name == name), None)

    def unit(self, name: str) -> U:
        """By its exact name, or else by a name that differs only in case or spacing."""
        if unit := self.find(name):
            return unit
        near = [unit for unit in self.units() if normalise(unit.name) == normalise(name)]
        if len(near) != 1:
            advice = suggestion(name, (unit.name for unit in self.units()))
            raise ScenarioError(f"there is no unit '{name}'; {advice}")
        return near[0]

    def side_of(self, name: str) -> int | None:
        return next((i for i, side in enumerate(self.sides) if any(u.name == name for u in side.units)), None)

    def team(self, side: int) -> int:
        """Equal for friends. A side with no team is one of its own."""
        return self.sides[side].team or -1 - side

    def team_of(self, name: str) -> int | None:
        side = self.side_of(name)
        return None if side is None else self.team(side)

    def is_present(self, unit: U) -> bool:
        """Whether it is there from the first turn."""
        return unit.arrives == 1

    def present(self) -> Iterator[U]:
        return filter(self.is_present, self.units())

    def present_of(self, side: str) -> list[U]:
        return [unit for unit in self.sides[self.side_named(side)].units if self.is_present(unit)]

    def _of_team(self, team: int | None, friendly: bool) -> list[U]:
        sides = (side for i, side in enumerate(self.sides) if (self.team(i) == team) == friendly)
        return [unit for side in sides for unit in side.units if self.is_present(unit)]

    def friends_of(self, name: str) -> list[U]:
        return [unit for unit in self._of_team(self.team_of(name), True) if unit.name != name]

    def enemies_of(self, name: str) -> list[U]:
        return self._of_team(self.team_of(name), False)

    def opponents(self, side: int) -> list[int]:
        return [other for other in range(len(self.sides)) if self.team(other) != self.team(side)]

    def side_named(self, name: str) -> int:
        return _number_of("side", name, [side.name for side in self.sides])

    def zone_named(self, name: str) -> Z:
        return self.zones[_number_of("zone", name, [zone.name for zone in self.zones])]

    def deployment_zones(self, side: str) -> list[Z]:
        return [zone for zone in self.zones if zone.kind is ZoneKind.DEPLOYMENT and zone.side in ("", side)]

    def exit_zones(self, side: str) -> list[Z]:
        return [zone for zone in self.zones if zone.kind is ZoneKind.EXIT and zone.side in ("", side)]

    def colour(self, side: int) -> str:
        return self.sides[side].colour or SIDE_COLOURS[side % len(SIDE_COLOURS)]

    def colour_of(self, name: str) -> str:
        side = self.side_of(name)
        return SIDE_COLOURS[0] if side is None else self.colour(side)

    def free_name(self, wanted: str) -> str:
        """`wanted`, numbered if a unit, a side or a zone already has that name."""
        taken = {named.name for named in (*self.sides, *self.units(), *self.zones)}
        if wanted not in taken:
            return wanted
        # A copy of "Locust 2" is "Locust 3", but "Warhammer C 3" is a name in itself.
        stem, _, number = wanted.rpartition(" ")
        stem = stem if number.isdigit() and stem in taken else wanted
        return next(name for number in count(2) if (name := f"{stem} {number}") not in taken)

    def with_side(self, index: int, **changes: object) -> Self:
        """Zones, labels and conditions follow a new name."""
        old, new = self.sides[index].name, str(changes.get("name", self.sides[index].name))
        changed = self.with_item("sides", index, self.sides[index].replace(**changes))
        if new == old:
            return changed
        zones = tuple(zone.replace(side=new) if zone.side == old else zone for zone in self.zones)
        labels = tuple(label.replace(side=new) if label.side == old else label for label in self.labels)
        return changed.replace(zones=zones, labels=labels).renamed("side", old, new)

    def renamed(self, key: str, old: str, new: str) -> Self:
        """With a new name under one key of every condition. Orders follow a unit's."""
        lists = {listed: getattr(self, listed) for listed in CONDITION_LISTS}
        aimed = {
            name: order for name, order in self.orders().items() if key == "units" and order.target == old
        }
        retargeted = self.with_orders({name: order.replace(target=new) for name, order in aimed.items()})
        return retargeted.replace(
            **{
                listed: tuple(each.renamed(key, old, new) for each in items)
                for listed, items in lists.items()
            }
        )

    def orders(self, side: int | None = None) -> dict[str, Order]:
        """Of one side or of all, by the unit's name."""
        units = self.units() if side is None else self.sides[side].units
        return {unit.name: order for unit in units if (order := unit.given_order)}

    def with_orders(self, orders: Mapping[str, Order | None]) -> Self:
        """By the unit's name. None clears an order."""
        if not orders:
            return self

        def ordered(side: Side[U]) -> Side[U]:
            units = (
                unit.with_order(orders[unit.name]) if unit.name in orders else unit for unit in side.units
            )
            return side.replace(units=tuple(units))

        return self.replace(sides=tuple(map(ordered, self.sides)))

    def standing_on(self, place: object) -> tuple[U, float] | None:
        """The unit that covers a place, and how far from there it may extend, in the map's unit."""
        return None

    def with_item(self, listed: str, number: int | None, item: Value | None) -> Self:
        """Changes one item of a list, such as a side or a zone. No number adds it, and no item removes it."""
        items = getattr(self, listed)
        before, after = (items, ()) if number is None else (items[:number], items[number + 1 :])
        return self.replace(**{listed: (*before, *(() if item is None else (item,)), *after)})

    def with_two_sides(self) -> Self:
        """With an attacker and a defender, in place of any that is missing."""
        scenario = self
        for name in ("Attacker", "Defender")[len(self.sides) :]:
            scenario = scenario.plus_side(name)
        return scenario

    def deployments(self) -> Mapping[str, Deployment]:
        """The usual ones of its game, by name."""
        return self.map.deployments()

    def under(self, rules: R) -> Self:
        return self.replace(rules=rules)

    def to_scale(self) -> Self:
        """With the heights of a generated map fitted to its game."""
        return self

    def deployed_as(self, pair: Deployment) -> Self:
        """The first two sides get these deployment zones in place of their own, and their edges as home edges."""
        scenario = self.with_two_sides()
        names = [side.name for side in scenario.sides[:2]]
        others = [z for z in self.zones if z.kind is not ZoneKind.DEPLOYMENT or z.side not in names]
        scenario = scenario.replace(zones=tuple(others))
        for number, (side, zone) in enumerate(zip(names, pair, strict=True)):
            named = zone.replace(name=scenario.free_name(f"{side} deployment"), side=side)
            scenario = scenario.with_item("zones", None, named)
            scenario = scenario.with_side(number, home=zone.edge or scenario.sides[number].home)
        return scenario

    def ready_for(self, event: Event) -> Self:
        """The units that it brings on wait for it, and a side that must withdraw can leave by its home edge."""
        scenario = self
        for unit in (unit for unit in self.units() if unit.arrives == 1 and unit.name in event.arrive):
            scenario = scenario.with_unit(unit.name, unit.replace(arrives=ON_EVENT))
        for side in self.sides:
            if side.name in event.withdraw and side.home and not self.exit_zones(side.name):
                name = scenario.free_name(f"{side.name} exit")
                zone = self.map.ZONE(name=name, kind=ZoneKind.EXIT, side=side.name, edge=side.home)
                scenario = scenario.with_item("zones", None, zone.replace(depth=self.map.STEP))
        return scenario

    def plus_side(self, name: str) -> Self:
        used = {self.colour(i) for i in range(len(self.sides))}
        usual = SIDE_COLOURS[len(self.sides) % len(SIDE_COLOURS)]
        free = [colour for colour in SIDE_COLOURS if colour not in used]
        colour = free[0] if free and usual in used else None
        return self.replace(sides=(*self.sides, Side[self.UNIT](name=self.free_name(name), colour=colour)))

    def without_side(self, index: int) -> Self:
        """The later sides keep their colours."""
        later = (side.replace(colour=self.colour(i)) for i, side in enumerate(self.sides) if i > index)
        return self.replace(sides=(*self.sides[:index], *later))

    def plus_unit(self, side: int, unit: U) -> Self:
        return self.with_side(side, units=(*self.sides[side].units, unit))

    def with_unit(self, name: str, unit: U | None) -> Self:
        """Replaces the unit of that name, or removes it."""
        side = self.side_of(name)
        if side is None:
            raise KeyError(name)
        units = (unit if old.name == name else old for old in self.sides[side].units)
        changed = self.with_side(side, units=tuple(u for u in units if u is not None))
        return changed.renamed("units", name, unit.name) if unit and unit.name != name else changed


def _number_of(what: str, name: str, names: list[str]) -> int:
    """By its exact name, or else by the first that differs only in case or spacing."""
    alike = [name] if name in names else [each for each in names if normalise(each) == normalise(name)]
    if not alike:
        raise ScenarioError(f"there is no {what} '{name}'; {suggestion(str(name), names)}")
    return names.index(alike[0])


AnyScenario = Scenario[Any, Any, Map, Any, Any, Any]
