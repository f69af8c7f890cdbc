"""What a print pack says and draws of a map and a game. Lengths are in millimetres."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar

from PySide6.QtGui import QPainter

from ...scenarios.forces.totals import side_total
from ...scenarios.model.plan import Objective, Zone
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.unit import Unit
from ...scenarios.registry import judged_orders
from .canvas import Canvas, Point, disc
from .lettering import INK, PAPER
from .livery import Livery
from .orders import terms_of
from .paper import BODY, NOTE, Style, dotted, draw, legible, write

S = TypeVar("S", bound=AnyScenario, covariant=True)
Paint = Callable[[QPainter], None]


class Graphic(NamedTuple):
    size: Point
    paint: Paint  # about its centre
    name: str = ""


class Text(NamedTuple):
    text: str
    style: Style = BODY


Rows = Sequence[Sequence[str | Graphic]]


class TextTable(NamedTuple):
    columns: Mapping[str, float]  # each head, with its share of the width
    rows: Rows
    has_head: bool = True


class Statistics(NamedTuple):
    """A line of large figures, each under its name."""

    figures: Mapping[str, str]


class Section(NamedTuple):
    """All of its text is plain."""

    title: str
    items: Sequence[Text | TextTable | Statistics | Graphic] = ()
    colour: str = INK
    subtitle: str | None = None  # it makes the section a card, with both titles on a band of the colour


def table_section(title: str, columns: Mapping[str, float], rows: Rows) -> Section:
    return Section(title, [TextTable(columns, rows)] if rows else [])


def terms_section(title: str, terms: Sequence[tuple[str, str]], share: float = 6) -> Section:
    """Each term beside its text, which is `share` times as wide."""
    return Section(title, [TextTable({"term": 1, "text": share}, terms, has_head=False)] if terms else [])


def entrance_notes(unit: Unit) -> Iterator[str]:
    if unit.arrives > 1:
        yield f"Arrives on {unit.arrival}"
    if unit.hidden:
        yield "Hidden"


class Scale(NamedTuple):
    """The numbers along one edge of a diagram."""

    marks: Sequence[tuple[float, str]]  # at equal steps, in scene units
    strides: Sequence[int]  # where they crowd, every so many are shown


class TerrainSetUp(NamedTuple):
    paint: Callable[[Canvas], None]  # over a diagram of the ground
    section: Section


@dataclass(frozen=True)
class Handouts(ABC, Generic[S]):
    """Each map has one with plain counters and cards, and a game derives its own from that."""

    PLACES_NOTE: ClassVar[str] = ""  # under the set-up diagram
    STRENGTH: ClassVar[str] = "Each unit that is there counts as 1."  # at an objective
    ROSTERS: ClassVar[str] = "rosters"  # what its players call that part of the pack
    HAS_TEMPLATES: ClassVar[bool] = False

    scenario: S
    low_ink: bool
    unit_size: float  # of a hex or an inch, at true size
    width: float  # of a page's text

    # The map's half

    @abstractmethod
    def size_in_words(self) -> str: ...

    @abstractmethod
    def where(self, area: Zone | Objective) -> str:
        """In words that can be measured out."""

    @abstractmethod
    def scales(self) -> tuple[Scale, Scale]:
        """Along the top, and down the left."""

    @abstractmethod
    def paint_ground(self, canvas: Canvas, small: bool = False) -> None:
        """A `small` one is for a diagram."""

    @abstractmethod
    def paint_terrain_names(self, canvas: Canvas, bottom: float) -> None:
        """At true size. `bottom` is where the print ends, in scene units."""

    def spare_depth(self) -> float:
        """How much may be cut from the bottom of the map to save paper, in scene units."""
        return 0

    def paint_seams(self, canvas: Canvas) -> None:
        """On a diagram, where the players' own pieces of the map meet."""
        return

    def laying_out(self) -> list[Section]:
        """How to lay those pieces out, and to find places on them."""
        return []

    def terrain_set_up(self) -> TerrainSetUp | None:
        return None

    @abstractmethod
    def counters(self, name: str, colour: str) -> list[Graphic]:
        """For the unit of that name."""

    def marker_size(self) -> float:
        return self.unit_size

    # The game's half

    def card(self, name: str, colour: str) -> Section:
        unit = self.scenario.unit(name)
        return Section(name, [Text(dotted(*entrance_notes(unit)), NOTE)], colour, unit.summary)

    def record_sheet(self, name: str, colour: str, height: float) -> Graphic | None:
        """As wide as the text, and no taller than `height`. A game that has them gets no cards."""
        return None

    def cut_out_card(self, name: str, colour: str) -> Graphic | None:
        """At true size, and of one size for every unit. On paper it takes the place of `card`."""
        return None

    def force_list(self, side: int) -> Section:
        """Above a side's cut-out cards."""
        return Section("")

    def roster_limits(self) -> str:
        """What they leave out, for the export's report."""
        return ""

    def totals(self, side: int) -> str:
        return str(side_total(self.scenario, side))

    def totals_limits(self) -> str:
        """What they leave out, for the export's report."""
        return ""

    def briefing(self, side: str | None) -> list[Section]:
        """What the game adds to everyone's briefing, or to one side's secret one."""
        return []

    def orders(self, side: int) -> list[Section]:
        """One for each unit of the side that has an order, all in plain text."""
        colour = legible(self.scenario.colour(side))
        return [
            terms_section(each.unit.name, list(terms_of(each)), 3.5)._replace(colour=colour)
            for each in judged_orders(self.scenario)[side]
        ]

    def legend(self) -> list[Section]:
        return []

    def tokens(self) -> list[Graphic]:
        return []

    def templates(self) -> tuple[list[Graphic], list[Section]]:
        """To cut out, and the rules that go with them."""
        return [], []

    # For either

    def fill_and_ink(self, colour: str, ink: str = PAPER) -> tuple[str, str]:
        """Of a cut-out. In low ink it has no fill."""
        return ("", colour) if self.low_ink else (colour, ink)

    def unit_colours(self, name: str, colour: str) -> tuple[str, str]:
        """The fill and ink of a unit's cut-out, which are those that it has on the map."""
        livery = Livery.of(self.scenario, name)
        return self.fill_and_ink(colour) if self.low_ink else (livery.fill, livery.ink)

    def token(self, word: str, size: float, colour: str, ink: str = PAPER) -> Graphic:
        fill, ink = self.fill_and_ink(colour, ink)
        style = Style(size * (0.45 if len(word) <= 3 else 0.155), True, ink if fill else legible(ink))

        def paint(painter: QPainter) -> None:
            draw(painter, disc(size / 2), fill, colour, 0.3)
            draw(painter, disc(size * 0.44), edge=ink, width=0.15)
            write(painter, word, (0, 0), style, 0.5, 0.78 * size)

        return Graphic((size, size), paint, word)
