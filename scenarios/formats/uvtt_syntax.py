"""What a Universal VTT file holds."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from ..files.json_file import parse_json
from ..files.tree import line_of
from ..model.errors import ScenarioError
from ..model.lengths import MAX_LENGTH
from ..model.scalars import NUMBER, Flag
from ..model.value import explain

FORMAT = 0.3
_MOST_READ = 100_000  # corners, doors and lights


class _Part(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {str(key).strip().lower(): value for key, value in data.items() if value is not None}


_Cells = Annotated[float, Field(ge=-1e6, le=1e6), NUMBER]
_Side = Annotated[float, Field(ge=1, le=MAX_LENGTH), NUMBER]


class UvttPoint(_Part):
    x: _Cells
    y: _Cells


class _Size(_Part):
    x: _Side
    y: _Side


class _Resolution(_Part):
    map_origin: UvttPoint | None = None
    map_size: _Size


class _Portal(_Part):
    bounds: tuple[UvttPoint, UvttPoint]
    closed: Flag = True


class UvttMap(_Part):
    format: Annotated[float, NUMBER] = FORMAT
    resolution: _Resolution
    line_of_sight: tuple[tuple[UvttPoint, ...], ...] = ()
    objects_line_of_sight: tuple[tuple[UvttPoint, ...], ...] = ()
    portals: tuple[_Portal, ...] = ()
    lights: tuple[Any, ...] = ()
    environment: dict[str, Any] = {}
    image: Annotated[str, BeforeValidator(lambda text: text or "")] = ""


def parse_uvtt(text: str) -> UvttMap:
    if (points := text.count("{")) > _MOST_READ:
        raise ScenarioError(
            f"the map has {points:,} corners, doors and lights, and the limit is {_MOST_READ:,}; export less of it"
        )
    data = parse_json(text, _MOST_READ)
    if not isinstance(data, dict):
        raise ScenarioError("this is not a Universal VTT map, which starts with { and has a 'resolution'")
    try:
        return UvttMap.model_validate(data)
    except ValidationError as error:
        path, message = explain(error)
        within = f"in '{path[0]}', " if len(path) > 1 else ""
        raise ScenarioError(within + message, line=line_of(data, path)) from None
