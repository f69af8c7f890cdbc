"""The shape of the rule set. `resources/alpha_strike/alpha-strike.yaml` explains each figure."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from ....resources import FOLDER
from ...maps.table.house_kinds import TableRuleSet
from ...model.errors import InvalidAt
from ...model.lengths import Length
from ...model.rule_set import RulePart
from ...model.scalars import NUMBER, WHOLE, Flag, TextEnum
from .hex_rules import HexRules
from .table_rules import TableRules
from .unit import Mode

_Modifier = Annotated[int, Field(ge=-12, le=12), WHOLE]
_Points = Annotated[int, Field(ge=0, le=20), WHOLE]
_Roll = Annotated[int, Field(ge=0, le=20), WHOLE]
_ByBand = tuple[_Modifier, _Modifier, _Modifier]


class Critical(TextEnum):
    NONE = "none"
    AMMO = "ammo"
    ENGINE = "engine"
    FIRE_CONTROL = "fire_control"
    WEAPON = "weapon"
    MOVE = "move"
    STUNNED = "stunned"
    DESTROYED = "destroyed"


_CriticalTable = dict[Annotated[int, Field(ge=2, le=12), WHOLE], Critical]


class TurnRules(RulePart):
    extra_units_first: Flag
    deploy_within: Annotated[int, Field(ge=1, le=200), WHOLE]
    found_within: Length
    crippled_withdraw: Flag
    leaves_within: Length


class ModeRules(RulePart):
    standstill: Length
    minimum: Length
    sprinting: Flag
    sprint: Annotated[float, Field(ge=1, le=4), NUMBER]
    attacker: dict[Mode, _Modifier]
    jumped: _Modifier
    immobile: _Modifier


class ShotRules(RulePart):
    ranges: tuple[Length, Length, Length]
    by_range: _ByBand
    woods: _Modifier
    partial_cover: _Modifier
    fire_control_hit: _Modifier
    spotting: _Modifier
    industrial: _Modifier
    basic_fire_control: _Modifier
    no_fire_control: _Modifier
    shield: _Modifier
    rear_weapons: _Modifier
    battle_armour: _Modifier
    airborne: _Modifier
    large: _Modifier
    stealth: _ByBand
    battle_armour_stealth: _ByBand
    mimetic: _Modifier
    light_mimetic: _Modifier
    indirect: _Modifier
    spotter_attacks: _Modifier
    spotter_range: Length
    rear_width: Annotated[float, Field(ge=0, le=180), NUMBER]

    @model_validator(mode="after")
    def _ranges_rise(self) -> Self:
        if list(self.ranges) != sorted(self.ranges):
            raise InvalidAt("'ranges' gives short, medium and long range, in that order", "ranges")
        return self


class PhysicalRules(RulePart):
    reach: Length
    melee_reach: Length
    blow: _Modifier
    charge: _Modifier
    from_above: _Modifier
    swarm: _Modifier
    platoon_swarm: _Modifier
    melee: _Points
    tsm: _Points
    charge_divisor: Annotated[int, Field(ge=1, le=99), WHOLE]
    from_above_damage: _Points
    heavy_from: _Points
    recoil: _Points
    fall: _Points
    heavy_fall: _Points


class MotiveDamageRules(RulePart):
    modifiers: dict[str, _Modifier]
    armoured: _Modifier
    slowed_on: _Roll
    halved_on: _Roll
    stopped_on: _Roll
    crash: _Points


class DamageRules(RulePart):
    rear: _Points
    minimal_on: Annotated[int, Field(ge=1, le=7), WHOLE]
    anti_missile: _Points
    shield: _Points
    reflective: _Points
    flak_within: _Points
    critical_on: _Roll
    resistant: _Points
    industrial_rolls: Annotated[int, Field(ge=1, le=2), WHOLE]
    mech: _CriticalTable
    vehicle: _CriticalTable
    move_lost: _Points
    tmm_lost: _Points
    motive: MotiveDamageRules


class HeatRules(RulePart):
    to_hit: _Modifier
    move: _Points
    tmm_from: _Points
    tsm: _Points
    engine: _Points
    water: _Points
    most_inflicted: _Points


class AlphaStrikeRules(TableRuleSet):
    BUILT_IN: ClassVar = ("alpha-strike",)
    FOLDER: ClassVar = FOLDER / "alpha_strike"

    turn: TurnRules
    modes: ModeRules
    shots: ShotRules
    physical: PhysicalRules
    damage: DamageRules
    heat: HeatRules

    table: TableRules
    hexes: HexRules
