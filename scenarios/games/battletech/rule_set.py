"""The shape of a BattleTech rule set. `resources/battletech/total-warfare.yaml` explains each figure."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import BeforeValidator, Field

from ....resources import FOLDER
from ...designs.machine import MoveMode
from ...designs.unit_types import UnitKind
from ...maps.hex.terrain_words import FEATURE_NAMES
from ...model.rule_set import RulePart, RuleSet
from ...model.scalars import WHOLE, Flag, read_whole
from ...model.value import known_keys, normalise

T = TypeVar("T")


def _read_cost(value: object) -> object:
    if normalise(value) == "closed":
        return "closed"
    if not 0 <= (cost := read_whole(value)) <= 99:
        raise ValueError(f"a cost is 0 to 99 MP, or 'closed', not {cost}")
    return cost


def _read_scale(value: object) -> object:
    """One figure holds for every level; a list gives levels 1, 2, 3..., its last holding from there on."""
    return value if isinstance(value, list | tuple) else [value]


def _read_terrain_keys(value: object) -> object:
    return known_keys(value, FEATURE_NAMES, "terrain") if isinstance(value, Mapping) else value


def _read_terrain_name(value: object) -> object:
    return next(iter(known_keys({str(value): None}, FEATURE_NAMES, "terrain")))


_Count = Annotated[int, Field(ge=0, le=99), WHOLE]
_Modifier = Annotated[int, Field(ge=-12, le=12), WHOLE]
_Points = Annotated[int, Field(ge=0, le=9), WHOLE]
Cost = Annotated[int | Literal["closed"], BeforeValidator(_read_cost)]
Scale = Annotated[tuple[T, ...], Field(min_length=1), BeforeValidator(_read_scale)]
ByTerrain = Annotated[dict[str, T], BeforeValidator(_read_terrain_keys)]
TerrainNames = tuple[Annotated[str, BeforeValidator(_read_terrain_name)], ...]


def on_scale(scale: tuple[T, ...], level: int) -> T:
    """Real boards hold levels that no rule names, and those count as the nearest that has a rule."""
    return scale[max(1, min(level, len(scale))) - 1]


class Hindrance(RulePart):
    """Terrain that hinders sight by degrees. Each hindrance keeps its own count along a line."""

    points: ByTerrain[Scale[_Points]]
    points_per_modifier: Annotated[int, Field(ge=1, le=9), WHOLE]
    blocks_at: Annotated[int, Field(ge=1, le=99), WHOLE]
    protects_target: Flag


class SightRules(RulePart):
    heights: dict[UnitKind, _Count]
    smoke_height: _Count
    fields_height: _Count
    woods: Hindrance
    industry: Hindrance
    fields: Hindrance
    partial_cover: _Points
    surface_blocks: Flag

    @property
    def hindrances(self) -> tuple[Hindrance, ...]:
        return self.woods, self.industry, self.fields


class MotiveRules(RulePart):
    """How one kind of unit crosses the ground."""

    max_climb: _Count
    climb_cost: _Count
    climbs_buildings: Flag
    climbs_cliffs: Flag
    rides_on_water: Flag
    runs_into_water: Flag
    costs: ByTerrain[Scale[Cost]]
    rolls_walking: TerrainNames
    rolls_running: TerrainNames


class MovementRules(RulePart):
    mech: MotiveRules
    tracked: MotiveRules
    wheeled: MotiveRules
    hover: MotiveRules
    turn: Annotated[int, Field(ge=1, le=9), WHOLE]
    stand_up: _Count
    backward_climb: _Count
    paved_climb_discount: _Count
    through_friends: Flag
    jump_pays_for: TerrainNames


class ShotRules(RulePart):
    attacker_moved: dict[MoveMode, _Modifier]
    target_moved: tuple[_Count, ...]
    target_jumped: _Modifier
    range: tuple[_Modifier, _Modifier, _Modifier]
    prone_adjacent: _Modifier
    prone_distant: _Modifier
    torso_twist: Flag


class BattleTechRules(RuleSet):
    BUILT_IN: ClassVar = ("total-warfare", "core", "primer")
    FOLDER: ClassVar = FOLDER / "battletech"

    sight: SightRules
    movement: MovementRules
    shots: ShotRules
