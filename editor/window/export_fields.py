"""A field for each option of an export."""

import json
from collections.abc import Callable, Collection
from typing import Any

from PySide6.QtCore import QLocale, QSettings, QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QGridLayout, QLineEdit, QWidget

from ...scenarios.games.battletech.scenario import BattleTechScenario
from ...scenarios.model.reason import capital
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.view import Audience, Viewer
from ..export.registry import Secrets
from ..export.request import LIMITS, PAPERS, Options, Part, millimetres
from ..widgets.controls import holding, row
from ..widgets.fields import choice, optional, read

_HEX_SIZES = ("32.87 mm", "1.25 in", "1.5 in", "2 in")
_LETTER_LANDS = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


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
        self.activated.connect(self._choose)  # picking the row that is shown is a choice too

    def _choose(self, row: int) -> None:
        self.viewer = self._viewers[row]

    def fix(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.setEnabled(False)

    def offer(self, secrets: Secrets) -> None:
        titles = self._titles
        if secrets is Secrets.HIDES_UNITS:
            titles = {None: "Everyone, with hidden units marked", **titles}
        self._viewers = list(titles)
        shown = self.viewer
        if shown not in titles:
            shown = Audience.GAME_MASTER if secrets is Secrets.KEPT else Audience.EVERYONE
        with QSignalBlocker(self):
            self.clear()
            self.addItems(list(titles.values()))
            self.setCurrentIndex(self._viewers.index(shown))


class ExportFields(QWidget):
    def __init__(self, scenario: AnyScenario, overlays: bool, changed: Callable[[], None]) -> None:
        super().__init__()
        usual, hexes = Options(), isinstance(scenario, BattleTechScenario)
        self.units, self.overlays = QCheckBox("Units"), QCheckBox("Overlays, as on screen")
        self.markings = QCheckBox("Hex numbers" if hexes else "Rulers, grid and heights")
        self.low_ink = QCheckBox("Low ink")
        self.scale, self.dpi = (
            optional(*LIMITS["scale"], None, "usual"),
            optional(*LIMITS["dpi"], None, "not set"),
        )
        self.hex_size, self.overlap = choice(_HEX_SIZES, _HEX_SIZES[0]), QLineEdit(f"{usual.overlap:g} mm")
        self.hex_size.setEditable(True)
        self.paper = choice(PAPERS, "Letter" if QLocale().territory() in _LETTER_LANDS else usual.paper)
        self.copy = CopyField(scenario)
        self.parts = {
            part: QCheckBox(capital(part)) for part in Part if not (hexes and part is Part.TEMPLATES)
        }
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for number, box in enumerate(self.parts.values()):
            grid.addWidget(box, number // 2, number % 2)
        self.rows: dict[str, tuple[str, QWidget]] = {
            "paper": ("Paper", self.paper),
            "scale": (f"Pixels {'a hex' if hexes else 'an inch'}", self.scale),
            "dpi": ("Or dpi at true size", self.dpi),
            "hex_size": ("Hex size", self.hex_size),
            "overlap": ("Overlap", self.overlap),
            "parts": ("Parts", holding(grid)),
            "units": ("Show", self.units),
            "overlays": ("", self.overlays),
            "markings": ("", self.markings),
            "low_ink": ("", holding(row(self.low_ink))),
        }
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.addRow("Copy for", self.copy)
        for title, field in self.rows.values():
            self._form.addRow(title, field)
        for box in (self.units, self.markings, *self.parts.values()):
            box.setChecked(True)
        self.overlays.setChecked(overlays)
        self._setting = f"export/{'hex' if hexes else 'table'}_options"
        self._recall()
        for field, other in ((self.scale, self.dpi), (self.dpi, self.scale)):
            field.valueChanged.connect(lambda value, f=field, o=other: value > f.minimum() and o.setValue(0))
        for signal in (
            *(box.toggled for box in self.findChildren(QCheckBox)),
            *(box.currentTextChanged for box in (self.paper, self.copy, self.hex_size)),
            *(self.scale.valueChanged, self.dpi.valueChanged, self.overlap.textChanged),
        ):
            signal.connect(lambda *_: changed())
        self._shown: Collection[str] = ()

    def offer_overlays(self, has_all_units: bool) -> None:
        """Those on screen take every unit there into account, so they suit only a copy that has them all."""
        self.overlays.setEnabled(self.units.isChecked() and has_all_units)
        self.overlays.setToolTip(
            "" if has_all_units else "They would give hidden units away. Use View > As first."
        )

    @property
    def with_overlays(self) -> bool:
        return "overlays" in self._shown and self.overlays.isEnabled() and self.overlays.isChecked()

    def _remembered(self) -> dict[str, tuple[QWidget, str]]:
        """Each field, with the Qt property that holds its value. Overlays follow the screen instead.

        Whose copy it is must be chosen each time, so that secrets never go out by habit.
        """
        boxes = {"units": self.units, "markings": self.markings, "low_ink": self.low_ink, **self.parts}
        return {
            **{str(name): (box, "checked") for name, box in boxes.items()},
            **{name: (getattr(self, name), "currentText") for name in ("paper", "hex_size")},
            **{name: (getattr(self, name), "value") for name in ("scale", "dpi")},
            "overlap": (self.overlap, "text"),
        }

    def remember(self) -> None:
        values = {name: field.property(key) for name, (field, key) in self._remembered().items()}
        QSettings().setValue(self._setting, json.dumps(values))

    def _recall(self) -> None:
        try:
            values = dict(json.loads(str(QSettings().value(self._setting))))
        except (TypeError, ValueError):
            return
        for name, (field, key) in self._remembered().items():
            if name in values:
                field.setProperty(key, values[name])

    def show_only(self, names: Collection[str]) -> None:
        self._shown = names
        for name, (_, field) in self.rows.items():
            self._form.setRowVisible(field, name in names)

    def options(self) -> Options:
        """Those that are not shown keep their usual values."""
        readers: dict[str, Callable[[], Any]] = {
            "units": self.units.isChecked,
            "markings": self.markings.isChecked,
            "low_ink": self.low_ink.isChecked,
            "scale": lambda: read(self.scale),
            "dpi": lambda: read(self.dpi),
            "hex_size": lambda: millimetres("hex_size", self.hex_size.currentText()),
            "overlap": lambda: millimetres("overlap", self.overlap.text()),
            "paper": self.paper.currentText,
            "parts": lambda: tuple(part for part, box in self.parts.items() if box.isChecked()),
        }
        return Options(**{name: reader() for name, reader in readers.items() if name in self._shown})
