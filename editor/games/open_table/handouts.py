"""An open table on paper: a card for each unit, the templates, and what the terrain does."""

from functools import partial

from PySide6.QtGui import QPainter
from shapely import affinity

from ....geometry.table.shapes import Shape
from ....scenarios.games.open_table.rule_set import Template
from ....scenarios.games.open_table.scenario import OpenScenario
from ....scenarios.maps.table.bases import Footprint
from ....scenarios.maps.table.marching import middle_of
from ....scenarios.model.lengths import coordinates, inches
from ....scenarios.model.reason import capital
from ...drawing.colours import WARNING, mix
from ...drawing.handouts import Graphic, Section, Statistics, Text, entrance_notes, table_section
from ...drawing.lettering import PAPER
from ...drawing.paper import GREY, NOTE, Style, dotted, draw, write
from ...drawing.scene import path_of
from ...maps.table.handouts import TableHandouts

_TERRAIN_COLUMNS = {"": 20, "Terrain": 30, "Usual height": 22, "Sight": 70, "Movement": 30}
_TEMPLATE_COLUMNS = {"Template": 3, "Shape": 2, "Size": 3, "": 5}
_LONGEST = 225  # millimetres, which fit down a page


def base_in_words(footprint: Footprint) -> str:
    sides = footprint.size[:1] if footprint.is_round else footprint.size
    return f"{' × '.join(f'{side * 25.4:.0f}' for side in sides)} mm{' oval' * footprint.is_oval}"


def _size(template: Template) -> str:
    return " × ".join(inches(side) for side in (template.length, template.width) if side)


class OpenHandouts(TableHandouts[OpenScenario]):
    STRENGTH = "Each model counts as 1, unless your game says otherwise."
    HAS_TEMPLATES = True

    def card(self, name: str, colour: str) -> Section:
        scenario, unit = self.scenario, self.scenario.unit(name)
        figures = {"Models": str(len(unit.bases)), "Move": inches(scenario.move_of(unit))}
        figures["Height"] = inches(scenario.unit_height(unit))
        figures |= {} if unit.points is None else {"Points": f"{unit.points:,}"}
        middle = middle_of(unit)
        notes = [
            f"Ranges {', '.join(map(inches, unit.ranges))}" if unit.ranges else "",
            "Flies" if unit.flies else "",
            f"Centred on {coordinates((middle.real, middle.imag))}",
            f"{inches(unit.elevation)} up" if unit.elevation else "",
            *entrance_notes(unit),
            unit.notes,
        ]
        items = [Statistics(figures), Text(dotted(*notes), NOTE)]
        return Section(name, items, colour, base_in_words(scenario.footprint_of(unit)))

    def legend(self) -> list[Section]:
        scenario, rows = self.scenario, []
        for name, sample in self.samples().items():
            height, is_solid = scenario.height_of(sample[-1]), scenario.rules_for(sample[-1]).solid
            sight = (
                "A block; models can stand on top" if is_solid else "Seen into and out of, but not through"
            )
            moving = "Closed" if scenario.blocks_movement(sample[-1]) else "Open"
            rows.append(
                [self.swatch(sample), capital(name), inches(height), sight if height else "–", moving]
            )
        return [table_section("", _TERRAIN_COLUMNS, rows)]

    def templates(self) -> tuple[list[Graphic], list[Section]]:
        graphics, rows = [], []
        for template in self.scenario.rules.templates:
            outline = affinity.rotate(template.outline(), 90)  # down the page
            left, top, right, bottom = outline.bounds
            size = (right - left) * self.unit_size, (bottom - top) * self.unit_size
            fits = size[0] <= self.width and size[1] <= _LONGEST
            if fits:
                centred = affinity.translate(outline, -(left + right) / 2, -(top + bottom) / 2)
                graphics.append(
                    Graphic(size, partial(self._paint_template, template, centred), template.name)
                )
            too_large = "" if fits else "Too large for the page; use a tape"
            rows.append([template.name, capital(template.shape), _size(template), too_large])
        return graphics, [table_section("Templates", _TEMPLATE_COLUMNS, rows)]

    def _paint_template(self, template: Template, outline: Shape, painter: QPainter) -> None:
        # The line lies inside the outline, so that its outer edge is the true size.
        inner = path_of(outline.buffer(-0.2 / self.unit_size, join_style="mitre"), self.unit_size)
        draw(painter, inner, "" if self.low_ink else mix(PAPER, WARNING, 0.12), WARNING, 0.4)
        x, y = (figure * self.unit_size for figure in outline.centroid.coords[0])
        widest = 0.6 * template.width * self.unit_size
        write(painter, template.name, (x, y - 3), Style(5, True, WARNING), 0.5, widest)
        write(painter, _size(template), (x, y + 4), Style(3.5, colour=GREY), 0.5, widest)
