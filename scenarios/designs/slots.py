"""What each location of a unit holds, slot by slot, in a line of text for each location."""

import re
from collections.abc import Sequence
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, model_validator

from ..model.cache import cached
from ..model.errors import InvalidAt
from ..model.value import Value, normalise
from .unit_types import MECH
from .weapons import Weapon

MAX_SLOTS = 12  # of a 'Mech's location
MOST_ITEMS = 999  # of any other
EMPTY, REAR = "-", " (rear)"
HIP = "Hip"
LEG_ACTUATORS = ("Upper Leg", "Lower Leg", "Foot")
_ITEM = re.compile(r"(?s)(.*?)(?: \((\d{1,4}) shots?\))?(?: x([1-9]\d{0,2}))?")
_PADDING = re.compile(
    r"Endo|Ferro|^CASE|Stealth|Myomer|^(Industrial )?TSM|Reactive|Reflective|Glazed|Armou?r$|Heat-Dissipating"
    r"|Impact-Resistant|Anti-Penetrative|Ballistic-Reinforced"
)
_FRONT_LEGS = {"LL": "LA", "RL": "RA"}  # a quad's, by the mount that their weapons have


class Fitting(NamedTuple):
    """One item, which fills some slots in a row. Each bin of ammunition is an item."""

    name: str
    place: str
    first: int  # from 1
    size: int = 1
    shots: int | None = None  # of a full bin

    @property
    def slots(self) -> tuple[str, ...]:
        return tuple(slot_name(self.place, self.first + step) for step in range(self.size))

    @property
    def can_be_hit(self) -> bool:
        """A critical hit on armour or structure that only takes up room is rolled again."""
        return self.name == "Modular Armor" or not _PADDING.search(self.name)


class Slots(Value):
    """Such as `Shoulder, AC/20 x10, IS Ammo AC/20 (5 shots)`. A dash is an empty slot."""

    HD: str = ""
    CT: str = ""
    LT: str = ""
    RT: str = ""
    LA: str = ""
    RA: str = ""
    LL: str = ""
    RL: str = ""
    body: str = ""
    front: str = ""
    left: str = ""
    right: str = ""
    back: str = ""
    turret: str = ""
    rotor: str = ""

    @model_validator(mode="after")
    def _fits(self) -> Self:
        for place, line in self:
            most = MAX_SLOTS if place in MECH.locations else MOST_ITEMS
            if (filled := sum(count for _, _, count in _items(line))) > most:
                raise InvalidAt(f"'{place}' has room for {most} slots, and this fills {filled}", place)
        return self

    @property
    def are_known(self) -> bool:
        return any(vars(self).values())

    @property
    def has_four_legs(self) -> bool:
        return self.LA.startswith(HIP)

    @property
    def fittings(self) -> tuple[Fitting, ...]:
        return _fittings(self)

    def fitting(self, slot: str) -> Fitting | None:
        return next((each for each in self.fittings if slot in each.slots), None)


def slot_name(place: str, number: int) -> str:
    return f"{place} {number}"


def place_and_number(slot: str) -> tuple[str, int]:
    place, number = slot.split()
    return place, int(number)


def _proper_slot(text: str) -> str:
    places = {normalise(place): place for place in Slots.model_fields}
    match = re.fullmatch(r"([a-z]+) ?([1-9][0-9]{0,2})", normalise(text))
    if not match or match[1] not in places:
        raise ValueError("a slot is a location and a number from 1, as in RT 3")
    return slot_name(places[match[1]], int(match[2]))


SlotName = Annotated[str, AfterValidator(_proper_slot)]


def _items(line: str) -> list[tuple[str, int | None, int]]:
    """The name, the shots and the number of slots of each."""
    matches = (_ITEM.fullmatch(part.strip()) for part in line.split(",") if part.strip())
    return [(m[1], int(m[2]) if m[2] else None, int(m[3] or 1)) for m in matches if m]


@cached(256)
def _fittings(slots: Slots) -> tuple[Fitting, ...]:
    fittings = []
    for place, line in slots:
        first = 1
        for name, shots, count in _items(line):
            if shots is not None:
                fittings += [Fitting(name, place, first + step, shots=shots) for step in range(count)]
            elif name != EMPTY:
                fittings.append(Fitting(name, place, first, count))
            first += count
    return tuple(fittings)


def weapon_fittings(slots: Slots, weapons: Sequence[Weapon]) -> list[list[Fitting]]:
    """For each weapon, the items that it is: one, or two if it is split, or none if the slots do not name it."""
    free, found = list(slots.fittings), [list[Fitting]() for _ in weapons]
    names = [weapon.name.replace(",", "") + REAR * weapon.rear for weapon in weapons]

    def take(number: int, places: Sequence[str]) -> None:
        if item := next((each for each in free if each.name == names[number] and each.place in places), None):
            free.remove(item)
            found[number].append(item)

    for number, weapon in enumerate(weapons):
        front_leg = _FRONT_LEGS.get(weapon.mount, "") if slots.has_four_legs else ""
        take(number, (weapon.mount, front_leg))
    for number, weapon in enumerate(weapons):
        size = weapon.figures.slots if weapon.figures and weapon.mount in MECH.locations else 1
        if sum(each.size for each in found[number]) < size:
            take(number, list(Slots.model_fields))
    return found
