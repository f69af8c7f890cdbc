"""A unit on a hex map, with its crew and its damage."""

from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from ....geometry.hex.lattice import Facing, Hex
from ...designs.machine import MAX_TROOPERS, UNKNOWN, Machine, MoveMode, roster, roster_name
from ...designs.slots import SlotName
from ...designs.unit_types import Armour, Motive, Posture, Structure
from ...designs.valuation import REGULAR_PILOTING, Valuation, nearest, skill_factor
from ...designs.weapons import Weapon
from ...maps.hex.scenario import OnHex
from ...model.errors import InvalidAt, suggestion
from ...model.reason import Reason, counted
from ...model.scalars import WHOLE, Flag
from ...model.unit import Unit, callsign_of
from ...model.value import AtMost, file_keys, normalise
from .losses import LostWeapon, ShotsLeft, WholeFigures, broken_weapons, figures_left, legs_of
from .order import BattleTechOrder

MAX_DAMAGE = 999_999_999
MAX_HEAT = 9999
_NO_ARMOUR, _NO_STRUCTURE = Armour(), Structure()

# A unit with a design writes even these, or the roster's figures would take their place.
_BLANK_FIGURES = {
    "kind": "mech",
    "tons": 0,
    "walk": 4,
    "jump": 0,
    "torso_jets": 0,
    "armour": {},
    "weapons": [],
}


class BattleTechUnit(Machine, OnHex):
    """A unit with all its figures. `design` fills in those that are left out, from the roster."""

    WORTH: ClassVar = "BV"
    CREW: ClassVar = ("pilot",)
    SKILLS: ClassVar = ("gunnery", "piloting")
    GROUP: ClassVar = "lance"
    FIRST_KEYS: ClassVar = (*Unit.model_fields, "design", "lance")
    LAST_KEYS: ClassVar = (
        *("kind", "motive", "tons", "bv", "walk", "run", "jump", "torso_jets", "troopers", "squads"),
        *("can_swarm", "heat_sinks", "double_heat_sinks", "targeting_computer", "probe", "stealth"),
        *("six_sided", "armour", "armour_divisor", "full_armour", "structure", "suits", "damage_taken"),
        *("when_whole", "weapons", "lost_weapons", "clan_case", "slots", "critical_hits", "shots_left"),
        "order",
    )

    lance: str = ""
    gunnery: Annotated[int, Field(ge=0, le=12), WHOLE] = 4
    piloting: Annotated[int, Field(ge=0, le=12), WHOLE] = 5
    pilot: str = ""
    moved: MoveMode = MoveMode.STAND
    hexes_moved: Annotated[int, Field(ge=0, le=999), WHOLE] = 0
    jumped: Flag = False
    heat: Annotated[int, Field(ge=0, le=MAX_HEAT), WHOLE] = 0  # only a 'Mech's counts
    searchlight: Flag = False  # it is on
    lit: Flag = False  # by another unit's searchlight
    fired: Flag = False  # it spots for indirect fire, and also attacks
    stunned: Flag = False  # its gunners cannot fire in this round
    placeholder: Flag = False  # its figures are not known
    full_armour: Armour = Armour()  # what each damaged location had when it was whole
    structure: Structure = Structure()
    # The armour left on each of its battle armour troopers. Those that it leaves out are whole.
    suits: Annotated[tuple[Annotated[int, Field(ge=0, le=9999), WHOLE], ...], AtMost(MAX_TROOPERS)] = ()
    damage_taken: Annotated[int, Field(ge=0, le=MAX_DAMAGE), WHOLE] = 0  # in all
    when_whole: WholeFigures | None = None  # where damage has lowered any of them
    lost_weapons: Annotated[tuple[LostWeapon, ...], AtMost(200)] = ()  # `weapons` holds those that work
    critical_hits: Annotated[tuple[SlotName, ...], AtMost(999)] = ()
    shots_left: Annotated[tuple[ShotsLeft, ...], AtMost(999)] = ()  # in the bins that are not full
    order: BattleTechOrder | None = None

    @classmethod
    def of(cls, machine: Machine) -> Self:
        """Whole, with a regular crew, and not yet placed."""
        return cls.model_construct(name=machine.design, **dict(machine))

    @classmethod
    def with_defaults(cls, data: dict[str, object]) -> dict[str, object]:
        if design := str(data.get("design", "")):
            if known := roster_name(design):
                data = _with_design(data, roster()[known])
            elif not {"walk", "placeholder"} & data.keys():
                message = f"'{design}' is not in the roster, and the unit gives no 'walk' of its own"
                raise InvalidAt(f"{message}; {suggestion(design, roster())}", "design")
            data.setdefault("name", design)
        return super().with_defaults(data)

    @model_validator(mode="after")
    def _has_lost_what_is_gone(self) -> Self:
        return self.without_lost_parts()

    def without_lost_parts(self) -> Self:
        """Without what its lost locations and critical hits take: weapons, MP and heat sinks."""
        lost, hits = self.lost_parts, self.critical_hits
        if not (lost or hits):
            return self
        broken = broken_weapons(self.slots, self.all_weapons, lost, hits)
        unit = self.with_lost_weapons(self.lost_numbers | broken)
        left = figures_left(self, self.whole_figures, lost, hits)
        lower = {
            key: most
            for key, most in left
            if most != getattr(self.whole_figures, key) and not _is_within(getattr(self, key), most)
        }
        return unit.lowered(**lower)

    def lowered(self, **figures: int | None) -> Self:
        """With other figures, and a note of what they were when it was whole."""
        unit, whole = self.replace(**figures), self.whole_figures
        return unit.replace(when_whole=None if WholeFigures.of(unit) == whole else whole)

    def with_lost_weapons(self, numbers: Collection[int]) -> Self:
        """With just these of `all_weapons` lost, counted from 0."""
        weapons = list(enumerate(self.all_weapons))
        return self.replace(
            weapons=tuple(weapon for number, weapon in weapons if number not in numbers),
            lost_weapons=tuple(
                LostWeapon.of(each, number + 1) for number, each in weapons if number in numbers
            ),
        )

    def _numbered_weapons(self) -> list[Weapon]:
        weapons = list(self.weapons)
        for lost in sorted(self.lost_weapons, key=lambda each: each.number):
            weapons.insert(lost.number - 1, lost)
        return weapons

    @property
    def all_weapons(self) -> list[Weapon]:
        """With the lost ones in their places."""
        return [each.weapon if isinstance(each, LostWeapon) else each for each in self._numbered_weapons()]

    @property
    def lost_numbers(self) -> set[int]:
        """The places of the lost ones in `all_weapons`."""
        return {
            number for number, each in enumerate(self._numbered_weapons()) if isinstance(each, LostWeapon)
        }

    @property
    def whole_figures(self) -> WholeFigures:
        return self.when_whole or WholeFigures.of(self)

    @property
    def is_damaged(self) -> bool:
        """Spent ammunition is no damage."""
        if self.when_whole or self.lost_weapons or self.critical_hits or self.suits or self.damage_taken:
            return True
        return self.full_armour != _NO_ARMOUR or self.structure != _NO_STRUCTURE

    @model_serializer(mode="wrap")
    def _write(self, write: SerializerFunctionWrapHandler) -> dict[str, object]:
        data = {"name": self.name, **(_BLANK_FIGURES if self.design else {}), **write(self)}
        if usual := self.type.speeds.get(self.motive or Motive.FOOT):  # they replace the fields' defaults
            for key, mp, default in zip(("walk", "jump"), (self.walk, self.jump), usual, strict=True):
                if mp != default:
                    data[key] = mp
        if self.heat_sinks is None and "heat_sinks" in roster().get(roster_name(self.design) or "", {}):
            data["heat_sinks"] = UNKNOWN
        return {key: data[key] for key in file_keys(type(self)) if key in data}

    def carried(self, place: Callable[[Hex], Hex | None], side: Callable[[Facing], Facing]) -> Self:
        return super().carried(place, side).with_order(self.order and self.order.carried(place, side))

    @property
    def named_hexes(self) -> tuple[Hex, ...]:
        return self.order.hexes if self.order else ()

    @property
    def posture(self) -> Posture:
        return self.kind.posture

    @property
    def is_prone(self) -> bool:
        return self.posture is Posture.PRONE

    @property
    def lost_parts(self) -> set[str]:
        """The locations that are gone, with those that they carried."""
        gone = (place for place, points in self.structure if points == 0)
        return {part for place in gone for part in self.type.lost_with(place)}

    @property
    def legs_lost(self) -> int:
        """As a biped's: a quad limps when it has lost two, and cannot move with more."""
        if self.slots.has_four_legs:
            return max(0, min(2, len(self.lost_parts.intersection(legs_of(self.slots))) - 1))
        return sum(getattr(self.structure, leg) == 0 for leg in legs_of(self.slots))

    @property
    def skill_factor(self) -> float:
        """What its crew's skills multiply its Battle Value by. Infantry's piloting is its anti-'Mech skill."""
        is_idle = self.type.is_infantry and (self.is_mechanized or not self.can_swarm)
        return skill_factor(self.gunnery, REGULAR_PILOTING if is_idle else self.piloting)

    @property
    def battle_value(self) -> int | None:
        """With its own crew."""
        return None if self.bv is None else nearest(self.bv * self.skill_factor)

    @property
    def worth(self) -> int | None:
        return self.battle_value

    def value_reasons(self, value: Valuation) -> dict[str, list[Reason]]:
        """The parts of its design's value and what its crew adds, which together make `battle_value`."""
        sections = value.reasons()
        if change := (self.battle_value or 0) - (self.bv or 0):
            sections["Crew"] = [
                Reason(f"Skills {self.gunnery}/{self.piloting} (x {self.skill_factor:g})", change)
            ]
        return sections

    @property
    def summary(self) -> str:
        if self.placeholder:
            return f"{self.design}, a placeholder".lstrip(", ")
        tons, placed = f"{self.tons:g} tons" if self.tons else "", "" if self.is_placed else "not placed"
        size = counted(self.troopers, "trooper") if self.type.is_infantry else tons
        return ", ".join(filter(None, (self.design, size, self.speeds, placed)))

    @property
    def cost(self) -> tuple[float, str]:
        return round(self.weight, 2), "tons"

    def mode_name(self, mode: MoveMode) -> str:
        """A vehicle cruises and flanks."""
        words = self.type.words
        return {MoveMode.WALK: words.walk, MoveMode.RUN: words.run}.get(mode, mode).lower()

    @property
    def callsign(self) -> str:
        return callsign_of(self.name, self.design)


def _is_within(figure: int | None, most: int | None) -> bool:
    """None is a run that follows from the walk."""
    return figure == most or (figure is not None and most is not None and figure < most)


def _with_design(data: dict[str, object], design: Mapping[str, Any]) -> dict[str, object]:
    """The design gives what is left out, each location's armour too. A saved unit leaves out nothing."""
    if data.keys() >= _BLANK_FIGURES.keys():
        # Files of format 1 have no heat sinks.
        gained = () if "heat_sinks" in data else ("heat_sinks", "double_heat_sinks")
        return {key: design[key] for key in gained if key in design} | data
    filled, armour = {**design, **data}, data.get("armour")
    if armour and isinstance(armour, Mapping):
        typed = {normalise(place) for place in armour}
        others = {place: n for place, n in design.get("armour", {}).items() if normalise(place) not in typed}
        filled["armour"] = {**others, **armour}
    return filled
