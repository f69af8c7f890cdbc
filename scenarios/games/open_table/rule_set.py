"""The shape of the rule set. `resources/open_table/open-table.yaml` explains each figure."""

import cmath
import math
from typing import Annotated, ClassVar, Self

import shapely
from pydantic import model_validator

from ....geometry.table import templates
from ....geometry.table.shapes import Point, Shape, numbers_of, points_of
from ....resources import FOLDER
from ...maps.table.bases import BaseSize
from ...maps.table.house_kinds import TableRuleSet, TerrainRules
from ...model.errors import InvalidAt
from ...model.lengths import Breadth, Length
from ...model.rule_set import RulePart
from ...model.scalars import Flag, Name, TextEnum
from ...model.value import AtMost, Value, normalise

MAX_TEMPLATES = 30


class KindRules(TerrainRules):
    height: Length  # pyright: ignore[reportIncompatibleVariableOverride, reportGeneralTypeIssues]
    solid: Flag
    closed: Flag


class UsualUnit(RulePart):
    base: BaseSize
    height: Breadth
    move: Length


class TemplateShape(TextEnum):
    CIRCLE = "circle"
    TEARDROP = "teardrop"
    CONE = "cone"
    LINE = "line"


_POINTED = {
    TemplateShape.TEARDROP: templates.teardrop,
    TemplateShape.CONE: templates.cone,
    TemplateShape.LINE: templates.beam,
}


class Template(Value):
    name: Name
    shape: TemplateShape = TemplateShape.CIRCLE
    length: Breadth | None = None
    width: Breadth

    @model_validator(mode="after")
    def _has_its_figures(self) -> Self:
        if self.shape is TemplateShape.CIRCLE and self.length:
            raise InvalidAt("a circle has only a 'width', which is its diameter", "length")
        if self.shape is not TemplateShape.CIRCLE and not self.length:
            raise InvalidAt(f"a {self.shape} needs a 'length'", "shape")
        widest = {TemplateShape.TEARDROP: 1, TemplateShape.CONE: 2}.get(self.shape, math.inf)
        if self.length and self.width > widest * self.length:
            raise InvalidAt(f"a {self.shape} of that length cannot be so wide", "width")
        return self

    def outline(self, at: Point = (0, 0), angle: float = 0) -> Shape:
        """A circle lies round `at`. Any other starts there, and points so many degrees clockwise from east."""
        shape = _POINTED[self.shape](self.length, self.width) if self.length else templates.circle(self.width)
        turn = cmath.rect(1, math.radians(angle))
        return shapely.transform(shape, lambda places: points_of(complex(*at) + numbers_of(places) * turn))


class OpenRules(TableRuleSet):
    BUILT_IN: ClassVar = ("open-table",)
    FOLDER: ClassVar = FOLDER / "open_table"

    terrain: dict[str, KindRules]  # pyright: ignore[reportIncompatibleVariableOverride, reportGeneralTypeIssues]
    usual: UsualUnit
    models_block_sight: Flag
    enemy_gap: Length
    templates: Annotated[tuple[Template, ...], AtMost(MAX_TEMPLATES)]

    @model_validator(mode="after")
    def _templates_are_told_apart(self) -> Self:
        names = [normalise(template.name) for template in self.templates]
        for number, template in enumerate(self.templates):
            if names[number] in names[:number]:
                raise InvalidAt(
                    f"two templates are called '{template.name}'; rename one", "templates", number
                )
        return self
