"""What the user asks of an export. The dialog and `defilade export` fill in the same options."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from ...scenarios.analysis.progress import Progress, no_progress
from ...scenarios.files.export_files import Companions, ExportFiles
from ...scenarios.model.lengths import read_length
from ...scenarios.model.map import Map
from ...scenarios.model.scalars import TextEnum
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.value import normalise
from ...scenarios.model.view import ScenarioView

if TYPE_CHECKING:
    from ..drawing.canvas import Picture
    from ..drawing.renderer import Renderer

S = TypeVar("S", bound=AnyScenario, covariant=True)
MM = 25.4  # to the inch

# Upright, in millimetres.
PAPERS = {
    "A4": (210, 297),
    "Letter": (215.9, 279.4),
    "Legal": (215.9, 355.6),
    "A3": (297, 420),
    "Tabloid": (279.4, 431.8),
    "A2": (420, 594),
    "A1": (594, 841),
    "A0": (841, 1189),
}
LIMITS = {"scale": (4, 1000), "dpi": (10, 1200), "hex_size": (10, 150), "overlap": (0, 30)}


def millimetres(option: str, text: str) -> float:
    length, (least, most) = round(read_length(text, "mm") * MM, 6), LIMITS[option]
    if not least <= length <= most:
        raise ValueError(
            f"the {option.replace('_', ' ')} should be from {least} to {most} mm, not {length:g}"
        )
    return length


class Part(TextEnum):
    """Of a print pack."""

    SET_UP = "set-up"
    BRIEFINGS = "briefings"
    ORDERS = "orders"
    ROSTERS = "rosters"
    LEGEND = "legend"
    COUNTERS = "counters"
    TEMPLATES = "templates"
    MAP = "map"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"record sheets": "rosters"}


# They stand in for maps, miniatures and templates, which most players own.
ON_REQUEST = (Part.COUNTERS, Part.TEMPLATES, Part.MAP)
USUAL_PARTS = tuple(part for part in Part if part not in ON_REQUEST)
_GROUPS = {"usual": USUAL_PARTS, "all": tuple(Part)}


def read_parts(text: str) -> tuple[Part, ...]:
    """Names of parts or of groups of them, with commas."""
    return tuple(
        part for word in text.split(",") for part in _GROUPS.get(normalise(word)) or [Part.read(word)]
    )


@dataclass(frozen=True)
class Options:
    units: bool = True
    markings: bool = True  # hex numbers; or a table's rulers, grid and heights
    scale: int | None = None  # pixels a hex or an inch; by default, what suits the map
    dpi: int | None = None  # in place of a scale: pixels an inch at true size
    hex_size: float = 32.87  # millimetres, flat to flat, as on a bought mapsheet
    paper: str = "A4"
    overlap: float = 5  # millimetres
    low_ink: bool = False
    orders_page: bool = False  # a picture shows that page of the pack, in place of the map
    parts: tuple[Part, ...] = USUAL_PARTS

    def unit_size(self, map: Map) -> float:
        """Of a hex or an inch at true size, in millimetres."""
        return map.UNIT_SIZE or self.hex_size


@dataclass(frozen=True)
class ExportRequest(Generic[S]):
    """It holds only a view of the scenario, so no exporter can give a secret away."""

    view: ScenarioView[S]
    path: Path
    options: Options
    # These two are called only by exports that draw, so that the others need no Qt.
    renderer: Callable[[AnyScenario], "Renderer[AnyScenario]"]
    picture: Callable[[Options], "Picture"]  # of the view, with any overlays
    source: Path | None = None  # the scenario's own file, which no companion may replace
    overlays: bool = False  # whether the picture has any
    progress: Progress = no_progress  # called often while the files are made

    @property
    def scenario(self) -> S:
        return self.view.scenario

    def companions(self) -> Companions:
        return Companions(self.path, self.source)


class Export(NamedTuple):
    output: ExportFiles
    pages: Sequence["Picture"] = ()  # for the preview; by default it shows the scenario
    raster: bool = True  # whether the preview may use cached pixels
    has_units: bool = True  # whether that default shows them
    on_request: Sequence[str] = ()  # what it could also hold, but was not asked for
