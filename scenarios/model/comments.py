"""The comments of a typed file, kept by the path to the thing that each describes."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ...geometry.hex.lattice import Hex
from .value import Value, file_keys, normalise

Step = str | int | Hex  # a key as `normalise` spells it, a place in a list, or a hex of the map


class Removed(NamedTuple):
    """An item that has left its list. It gets its comments back if it returns."""

    item: object
    comments: "Comments"


class Comments(NamedTuple):
    """Those of one key or item, and of all that it holds. Each is a line that starts with #, or a blank one."""

    above: tuple[str, ...] = ()
    beside: tuple[str, ...] = ()  # at the end of its first line, and aligned under that
    closing: tuple[str, ...] = ()  # after the last thing that it holds
    inside: Mapping[Step, "Comments"] = {}
    removed: tuple[Removed, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.above or self.beside or self.closing or self.inside or self.removed)

    def total(self) -> int:
        """How many lines of comment there are."""
        own = sum(1 for line in (*self.above, *self.beside, *self.closing) if line)
        held = (*self.inside.values(), *(each.comments for each in self.removed))
        return own + sum(comments.total() for comments in held)

    def at(self, *path: Step) -> "Comments":
        comments = self
        for step in path:
            comments = comments.inside.get(step, NO_COMMENTS)
        return comments

    def with_at(self, path: Sequence[Step], comments: "Comments") -> "Comments":
        if not path:
            return comments
        inside = {**self.inside, path[0]: self.at(path[0]).with_at(path[1:], comments)}
        return self._replace(inside={step: each for step, each in inside.items() if each})

    def with_hexes_moved(self, move: Callable[[Hex], Hex | None]) -> "Comments":
        """`move` gives None for a hex that falls off the map."""
        hexes = self.at("map", "hexes")
        inside: dict[Step, Comments] = {}
        removed = list(hexes.removed)
        for at, comments in hexes.inside.items():
            if isinstance(at, Hex) and (moved := move(at)):
                inside[moved] = comments
            else:
                removed.append(Removed(at, comments))
        return self.with_at(("map", "hexes"), hexes._replace(inside=inside, removed=tuple(removed)))

    def followed(self, old: object, new: object) -> "Comments":
        """The comments of `old`, placed in `new`, which is what an edit has made of it."""
        if old is new or not (self.inside or self.removed):
            return self
        if isinstance(old, Value) and isinstance(new, Value):
            inside = {
                step: comments.followed(part_of(old, step), part_of(new, step))
                for step, comments in self.inside.items()
            }
            return self._replace(inside={step: comments for step, comments in inside.items() if comments})
        if isinstance(old, tuple) and isinstance(new, tuple):
            return self._followed_in_list(old, new)
        return self

    def _followed_in_list(self, old: Sequence[object], new: Sequence[object]) -> "Comments":
        items = [*old, *(each.item for each in self.removed)]
        held = {**self.inside, **{len(old) + n: each.comments for n, each in enumerate(self.removed)}}
        places = _places(items, new, same_length=len(old) == len(new))
        inside: dict[Step, Comments] = {}
        removed = []
        for number, item in enumerate(items):
            if number not in held:
                continue
            if number not in places:
                removed.append(Removed(item, held[number]))
            elif comments := held[number].followed(item, new[places[number]]):
                inside[places[number]] = comments
        return self._replace(inside=inside, removed=tuple(removed))


NO_COMMENTS = Comments()


@cache
def field_names(kind: type[Value]) -> dict[Step, str]:
    return {normalise(key): name for key, name in file_keys(kind).items()}


def part_of(whole: object, step: Step) -> object:
    """What a value holds at one step of a path, or None."""
    if isinstance(whole, Value):
        name = field_names(type(whole)).get(step)
        return getattr(whole, name) if name else None
    if isinstance(whole, Mapping):
        return next((part for key, part in whole.items() if normalise(key) == step), None)
    if isinstance(whole, tuple) and isinstance(step, int) and step < len(whole):
        return whole[step]
    return None


def name_of(item: object) -> str:
    """What an item of a list is known by, if anything."""
    return next(filter(None, (getattr(item, key, "") for key in ("letter", "name", "text"))), "")


def _places(old: Sequence[object], new: Sequence[object], same_length: bool) -> dict[int, int]:
    """For each old item that is still there, its place in the new list."""
    places: dict[int, int] = {}

    def pair(key: Callable[[int, object], Hashable | None]) -> None:
        """Pairs the items that are left and have equal keys, in their order."""
        taken = set(places.values())
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for number, item in enumerate(new):
            if number not in taken and (found := key(number, item)) is not None:
                waiting[found].append(number)
        for number, item in enumerate(old):
            if waiting and number not in places and (alike := waiting.get(key(number, item))):
                places[number] = alike.popleft()

    if same_length:  # a figure or a corner means something only by its place
        pair(lambda number, item: None if isinstance(item, Value | str) else number)
    pair(lambda _, item: id(item))
    if same_length:
        pair(lambda number, item: (number, item))
    pair(lambda _, item: item)
    pair(lambda _, item: name_of(item) or None)
    if same_length:  # changed where it stands
        pair(lambda number, _: number)
    return places
