"""A field for each option of an export."""

import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from PySide6.QtCore import QLocale, QSettings, QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QGridLayout, QLineEdit, QWidget

from ...scenarios.model.reason import capital
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.view import Audience, Viewer
from ..drawing.renderer import Renderer
from ..export.registry import Secrets
from ..export.request import LIMITS, PAPERS, USUAL_PARTS, Options, Part, millimetres
from ..widgets.controls import W, holding
from ..widgets.fields import choice, flag, optional, read

_HEX_SIZES = ("32.87 mm", "1.25 in", "1.5 in", "2 in")
_LETTER_LANDS = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


def usual_paper() -> str:
    return "Letter" if QLocale().territory() in _LETTER_LANDS else Options.paper


def remember_fields(setting: str, fields: Mapping[str, QWidget]) -> None:
    values = {name: field.metaObject().userProperty().read(field) for name, field in fields.items()}
    QSettings().setValue(setting, json.dumps(values))


def recall_fields(setting: str, fields: Mapping[str, QWidget]) -> None:
    try:
        values = dict(json.loads(str(QSettings().value(setting))))
    except (TypeError, ValueError):
        return
    for name, field in fields.items():
        if name in values:
            field.metaObject().userProperty().write(field, values[name])


def on_change(field: QWidget, changed: Callable[[], object]) -> None:
    signal = field.metaObject().userProperty().notifySignal()
    getattr(field, signal.name().toStdString()).connect(lambda *_: changed())


class CopyField(QComboBox):
    """Whose copy it is. A choice that the user has made holds for every format."""

    def __init__(self, scenario: AnyScenario) -> None:
        super().__init__(minimumContentsLength=12)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._titles: dict[Viewer | None, str] = {Audience.EVERYONE: "Everyone (no secrets)"}
        self._titles |= {side.name: " ".join(side.name.split()) for side in scenario.sides}
        self._titles[Audience.GAME_MASTER] = "Game master (all secrets)"
        self._viewers: list[Viewer | None] = []
        self.viewer: Viewer | None = None  # None is the format's usual copy
        self.currentIndexChanged.connect(self._choose)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.activated.connect(self._choose)  # picking the row that is shown is a choice too

    def _choose(self, row: int) -> None:
        self.viewer = self._viewers[row]

    def fix(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.setEnabled(False)

    def offer(self, secrets: Secrets) -> None:
        titles = self._titles
        if secrets is Secrets.HIDES_UNITS:
            titles = {None: "Everyone (hidden units marked)", **titles}
        self._viewers = list(titles)
        shown = self.viewer
        if shown not in titles:
            shown = Audience.GAME_MASTER if secrets is Secrets.KEPT else Audience.EVERYONE
        with QSignalBlocker(self):
            self.clear()
            self.addItems(list(titles.values()))
            self.setCurrentIndex(self._viewers.index(shown))


class ExportFields(QWidget):
    def __init__(self, renderer: Renderer[AnyScenario], overlays: bool, changed: Callable[[], None]) -> None:
        super().__init__()
        usual, map = Options(), renderer.scenario.map
        self.rows: dict[str, tuple[str, QWidget]] = {}
        self._shown: Collection[str] = ()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self.copy = CopyField(renderer.scenario)
        self._form.addRow("Copy for", self.copy)

        self.paper = self._add("paper", "Paper", choice(PAPERS, usual_paper()))
        self.scale = self._add("scale", f"Pixels per {map.UNIT}", optional(*LIMITS["scale"], None, "usual"))
        self.dpi = self._add("dpi", "Or dpi at true size", optional(*LIMITS["dpi"], None, "not set"))
        self.hex_size = self._add("hex_size", "Hex size", choice(_HEX_SIZES, _HEX_SIZES[0]))
        self.hex_size.setEditable(True)
        self.overlap = self._add("overlap", "Overlap", QLineEdit(f"{usual.overlap:g} mm"))
        self.parts = self._add_parts(renderer.HANDOUTS.HAS_TEMPLATES, renderer.HANDOUTS.ROSTERS)
        self.units = self._add("units", "Show", flag(usual.units, "Units"))
        self.overlays = self._add("overlays", "", flag(overlays, "Overlays, as on screen"))
        self.markings = self._add("markings", "", flag(usual.markings, renderer.MARKINGS))
        self.low_ink = self._add("low_ink", "", flag(usual.low_ink, "Low ink"))
        self.orders_page = self._add("orders_page", "", flag(False, "The page of orders, for a phone"))
        self.orders_page.setEnabled(bool(renderer.scenario.orders()))

        self._setting = f"export/{map.KEY}_options"
        recall_fields(self._setting, self._remembered())
        for field, other in ((self.scale, self.dpi), (self.dpi, self.scale)):
            field.valueChanged.connect(lambda value, f=field, o=other: value > f.minimum() and o.setValue(0))
        for field in {
            self.copy,
            self.overlays,
            self.orders_page,
            *self.parts.values(),
            *self._remembered().values(),
        }:
            on_change(field, changed)

    def _add(self, name: str, title: str, field: W) -> W:
        self.rows[name] = title, field
        self._form.addRow(title, field)
        return field

    def _add_parts(self, with_templates: bool, rosters: str) -> dict[Part, QCheckBox]:
        parts = [part for part in Part if with_templates or part is not Part.TEMPLATES]
        titles = {Part.ROSTERS: rosters, Part.MAP: "map at true size"}
        boxes, grid = (
            {part: flag(part in USUAL_PARTS, capital(titles.get(part, part))) for part in parts},
            QGridLayout(),
        )
        grid.setContentsMargins(0, 0, 0, 0)
        for number, box in enumerate(boxes.values()):
            grid.addWidget(box, *divmod(number, 2))
        self._add("parts", "Parts", holding(grid))
        return boxes

    def offer_overlays(self, has_all_units: bool) -> None:
        """Those on screen take every unit there into account, so they suit only a copy that has them all."""
        self.overlays.setEnabled(self.units.isChecked() and has_all_units)
        why_not = "They would give hidden units away. Use View > As first."
        self.overlays.setToolTip("" if has_all_units else why_not)

    @property
    def with_overlays(self) -> bool:
        return "overlays" in self._shown and self.overlays.isEnabled() and self.overlays.isChecked()

    def _remembered(self) -> dict[str, QWidget]:
        """Overlays follow the screen instead.

        Whose copy it is is chosen each time, or secrets would go by habit; and so are the parts that use much paper.
        """
        fresh = "overlays", "orders_page", "parts"
        fields = {name: field for name, (_, field) in self.rows.items() if name not in fresh}
        return fields | {part.value: box for part, box in self.parts.items() if part in USUAL_PARTS}

    def remember(self) -> None:
        remember_fields(self._setting, self._remembered())

    def show_only(self, names: Collection[str]) -> None:
        self._shown = names
        for name, (_, field) in self.rows.items():
            self._form.setRowVisible(field, name in names)

    def options(self) -> Options:
        """Those that are not shown keep their usual values."""
        return replace(Options(), **{name: self._read(name) for name in self._shown if name != "overlays"})

    def _read(self, name: str) -> object:
        if name == "parts":
            return tuple(part for part, box in self.parts.items() if box.isChecked())
        value = read(self.rows[name][1])
        return millimetres(name, value or "") if name in ("hex_size", "overlap") else value
