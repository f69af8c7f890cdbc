"""The Battle Value of a squad of battle armour."""

from collections import Counter
from collections.abc import Collection

from ..blocks import Blocks
from ..equipment import letters
from ..equipment_table import ItemKind
from ..machine import Machine
from .items import Fitted, count_tags, fit
from .tally import Speeds, Sums, Tally, times_speed

LIGHT, MEDIUM, HEAVY, ASSAULT = 1, 2, 3, 4  # of the weight classes
_SQUAD_FACTORS = (1, 2.2, 3.6, 5.2, 7, 9)
_CONCEALMENT = {31: 0.2, 32: 0.2, 34: 0.2, 33: 0.3, 36: 0.3}  # by <armor_type>
_ON_ALL, _ON_ONE = "squad", "trooper"
_COUNTED_GEAR = {"magnet-claw", "vibro-claw", "mine", "clamp"}


def boosted(walk: int, jump: int, weight: int, tags: Collection[str]) -> tuple[int, int]:
    """A suit's walking and jumping MP with its boosters and its wing."""
    is_sprung = "mechanical-booster" in tags
    if "masc" in tags:
        walk += 2 if weight <= MEDIUM else 1
    elif is_sprung:
        walk += 1
    if jump := jump or int(is_sprung):
        jump += ("jump-booster" in tags) + ("wing" in tags)
    return walk, jump


class Squad:
    def __init__(self, blocks: Blocks, machine: Machine) -> None:
        self._blocks, self._troopers, self._armour = blocks, machine.troopers, machine.armour.trooper or 0
        self._items = [*self._read("Squad", _ON_ALL), *self._read("Point", _ON_ALL)]
        for number in range(1, machine.troopers + 1):
            self._items += self._read(f"Trooper {number}", _ON_ONE)
        self._tags, self._weight = count_tags(self._items), blocks.whole("weightclass", 0, ASSAULT)
        lift = blocks.whole("jumpingMP", 0, 99, default=0)
        jump, swim = (0, lift) if letters(blocks.text("motion_type")) == "umu" else (lift, 0)
        walk, jump = boosted(blocks.whole("cruiseMP", 0, 99), jump, self._weight, self._tags)
        self._speeds = Speeds(walk, jump, swim)
        self.can_swarm = self._can_ride() and self._weight <= MEDIUM and not swim and not self._is_burdened()

    def _read(self, whose: str, place: str) -> list[Fitted]:
        lines, clan = self._blocks.all(f"{whose} Equipment"), self._blocks.is_clan
        parts = (line.text.split(":") for line in lines)
        return [fit(name.strip(), clan, place, frozenset(map(letters, marks))) for name, *marks in parts]

    def _can_ride(self) -> bool:
        tags = self._tags
        if "quad" in self._blocks.text("chassis").casefold():
            return False
        has_hands = ("manipulator" in tags or "battle-claw" in tags) and self._weight <= HEAVY
        return "clamp" in tags or has_hands or (tags["glove"] >= 2 and self._weight <= LIGHT)

    def _is_burdened(self) -> bool:
        loaded = {item.equipment.ammo for item in self._items if item.equipment.kind is ItemKind.AMMO}
        launchers = (item for item in self._weapons() if "missile" in item.tags and _is_on_body(item))
        is_armed = any("one-shot" in item.tags or item.equipment.ammo in loaded for item in launchers)
        return is_armed and not self._blocks.is_clan

    def _weapons(self) -> list[Fitted]:
        return [item for item in self._items if item.equipment.kind is ItemKind.WEAPON]

    def _share(self, item: Fitted) -> float:
        return 1 / self._troopers if item.place == _ON_ONE or "sswm" in item.marks else 1

    def sums(self) -> Sums:
        factor = _SQUAD_FACTORS[self._troopers - 1]
        return Sums(self._defence(self._tags), self._offence(), {f"Squad of {self._troopers}": factor})

    def _defence(self, tags: Counter[str]) -> Tally:
        defence = Tally()
        defence.add(f"Armour, {self._armour} points", self._armour * (3.5 if "tough-suit" in tags else 2.5))
        defence.add("Trooper", 1)
        defence.add("Electronics", sum(tag in tags for tag in ("sensors", "probe", "ecm", "angel")))
        for weapon in self._weapons():
            if "anti-missile" in weapon.tags:
                defence.add(weapon.name, weapon.bv * self._share(weapon))
        concealment = _CONCEALMENT.get(self._blocks.whole("armor_type", -1, 999, default=0), 0)
        defence.times("Hard to hit", 1.1 + self._speeds.evasion / 10 + concealment + 0.2 * ("camo" in tags))
        return defence

    def _offence(self) -> Tally:
        offence = Tally()
        weapons = [weapon for weapon in self._weapons() if "anti-missile" not in weapon.tags]
        for item in (*weapons, *(item for item in self._items if item.tags & _COUNTED_GEAR)):
            offence.add(item.name, item.bv * self._share(item))
        if self.can_swarm:
            in_hand = (each for each in weapons if "missile" not in each.tags and not _is_on_body(each))
            offence.add("Swarm attack", sum(each.bv * self._share(each) for each in in_hand))
        bins = (item for item in self._items if item.equipment.kind is ItemKind.AMMO)
        offence.add("Ammunition", sum(map(self._bin_value, bins)))
        times_speed(offence, max(self._speeds))
        return offence

    def _bin_value(self, item: Fitted) -> float:
        value = item.bv if item.equipment.suit_bv is None else item.equipment.suit_bv
        return value / self._troopers if item.place == _ON_ONE else value


def _is_on_body(item: Fitted) -> bool:
    return bool(item.marks & {"body", "tu"})
