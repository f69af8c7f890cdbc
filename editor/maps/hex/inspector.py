"""Edits one hex in full."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QMenu, QToolButton, QWidget

from ....geometry.hex.lattice import FACINGS, Facing, Hex
from ....scenarios.maps.hex import terrain_words
from ....scenarios.maps.hex.scenario import HexScenario
from ....scenarios.maps.hex.terrain import FIGURES, MAX_LEVEL, SIDED, Feature, Terrain, exits_mask
from ....scenarios.maps.hex.terrain_words import ARTWORK, FEATURE_NAMES, GRADES, read_terrain, read_zones
from ....scenarios.model.reason import capital
from ....scenarios.model.value import normalise
from ...widgets.controls import action, button, column, configured, holding, label, row, spin
from ...workbench.document import Document
from .new_map import THEMES

_ADVICE = "Click a hex with the Select tool to edit it here."
_WITH_EXITS = ("road", "bridge", "building", "fuel_tank", "cliff_top")


class HexInspector(QWidget):
    def __init__(self, document: Document[HexScenario]) -> None:
        super().__init__()
        self._document = document
        self.at: Hex | None = None
        self._shown: object = None
        self._title = label(_ADVICE, "faint", wrap=True)
        self.level = spin(-MAX_LEVEL, MAX_LEVEL, 0, lambda level: self._set(self._terrain.at_level(level)))
        self.theme = QComboBox(editable=True)
        self.theme.addItems(THEMES)
        self.theme.textActivated.connect(self._set_theme)
        if typed := self.theme.lineEdit():
            typed.editingFinished.connect(lambda: self._set_theme(typed.text()))
        self.words = configured(QLineEdit(), toolTip="The hex as a scenario file has it")
        self.words.editingFinished.connect(lambda: self._read(self.words, read_terrain))
        self.error = label(style="error", wrap=True)
        self.add = configured(QToolButton(), text="Add terrain ▾", chip=True)
        self.add.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.add.setMenu(menu := QMenu(self))
        for name in sorted(set(FEATURE_NAMES) - set(ARTWORK)):
            menu.addAction(capital(normalise(name)), partial(self._add, name))
        form = QFormLayout()
        form.addRow("Level", self.level)
        form.addRow("Theme", self.theme)
        self.features = QWidget()
        self._layout = column(
            form, self.features, row(self.add, None), label("In words", "heading"), self.words, self.error
        )
        self._body = holding(self._layout)
        self._body.hide()
        self.setLayout(column(self._title, self._body, None, margin=10))
        document.settled.connect(self._show)

    @property
    def _terrain(self) -> Terrain:
        assert self.at is not None
        return self._document.committed.map[self.at]

    def inspect(self, at: Hex) -> None:
        self.at = at
        self._show()

    def _set(self, terrain: Terrain) -> None:
        scenario = self._document.committed
        if self.at:
            edited = scenario.replace(map=scenario.map.painted({self.at: terrain}))
            self._document.edit(f"Edit {scenario.map.label(self.at)}", edited)

    def _set_theme(self, theme: str) -> None:
        if self.at and theme != self._terrain.theme:
            self._set(replace(self._terrain, theme=theme.strip()))

    def _add(self, name: str) -> None:
        if name not in self._terrain:
            self._set(self._terrain.plus(*terrain_words.with_usual_figures(Feature(name))))

    def _read(self, field: QLineEdit, read: Callable[[str], Terrain]) -> None:
        if not field.isModified():
            return
        try:
            terrain = read(field.text())
        except ValueError as error:
            self.error.setText(capital(str(error)))
        else:
            field.setModified(False)
            self.error.clear()
            self._set(terrain)

    def _show(self) -> None:
        hexmap = self._document.committed.map
        if self.at is not None and self.at not in hexmap:  # the map has shrunk
            self.at = self._shown = None
            self._title.setText(_ADVICE)
            self._body.hide()
        if self.at is None or self._shown == (self.at, self._terrain):
            return
        terrain = self._terrain
        self._shown = self.at, terrain
        self._title.setText(f"Hex {hexmap.label(self.at)}")
        with QSignalBlocker(self.level):
            self.level.setValue(terrain.level)
        self.theme.setCurrentText(terrain.theme)
        self.words.setText(terrain_words.write_terrain(terrain))
        self.words.setCursorPosition(0)
        self.error.clear()
        figures = {name for owner in FIGURES if owner in terrain for name in FIGURES[owner].values()}
        editors = (self._editor(feature) for feature in terrain.features if feature.name not in figures)
        old, self.features = self.features, holding(column(*editors, spacing=10))
        self._layout.replaceWidget(old, self.features)
        focused = old.focusWidget()
        twin = focused and focused.hasFocus() and self.features.findChild(QWidget, focused.objectName())
        if twin:
            twin.setFocus()
        old.hide()
        old.deleteLater()
        self._body.show()

    def _editor(self, feature: Feature) -> QWidget:
        name, terrain = feature.name, self._terrain
        remove = action(self, "Remove", lambda: self._set(self._terrain.without(name)), glyph="close")
        form = QFormLayout()
        form.setVerticalSpacing(3)
        grades = GRADES.get(name, ())
        if name == "deployment_zone":
            form.addRow("Numbers", self._zones(feature))
        elif 1 <= feature.level <= len(grades):
            choice = configured(QComboBox(), objectName=name, minimumContentsLength=8)
            choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            choice.addItems([capital(grade) for grade in grades])
            choice.setCurrentIndex(feature.level - 1)
            choice.activated.connect(lambda index: self._set_level(name, index + 1))
            form.addRow("Kind", choice)
        else:
            form.addRow("Depth" if name == "water" else "Value", self._figure(name, feature.level))
        for word, figure in FIGURES.get(name, {}).items():
            if figure in terrain or word == "height":
                usual = terrain.foliage_height if figure == "foliage_elev" else 0
                title = "CF" if word == "cf" else capital(word)
                form.addRow(title, self._figure(figure, terrain.level_of(figure, usual)))
        if name in _WITH_EXITS or (name in SIDED and feature.exits is not None):
            form.addRow(self._exits(name))
        heading = row(label(normalise(name), "heading"), None, button(remove))
        editor = holding(column(heading, form, spacing=0))
        remove.setParent(editor)
        return editor

    def _figure(self, name: str, level: int) -> QWidget:
        return configured(spin(-9999, 9999, level, partial(self._set_level, name)), objectName=name)

    def _set_level(self, name: str, level: int) -> None:
        self._set(self._terrain.plus((self._terrain.get(name) or Feature(name))._replace(level=level)))

    def _zones(self, feature: Feature) -> QWidget:
        field = QLineEdit(", ".join(map(str, feature.zones)), placeholderText="such as 1, 3")
        field.setObjectName(feature.name)

        def read(text: str) -> Terrain:
            return self._terrain.plus(feature._replace(exits=read_zones(text) or None))

        field.editingFinished.connect(lambda: self._read(field, read))
        return field

    def _exits(self, name: str) -> QWidget:
        assert self.at is not None
        exits = self._document.committed.map.exits(self.at, name)

        def toggle(side: Facing) -> None:
            feature = self._terrain.get(name) or Feature(name)
            self._set(self._terrain.plus(feature._replace(exits=exits_mask(set(exits) ^ {side}))))

        holder = holding(buttons := row(spacing=1))
        for side in FACINGS:
            tip = f"An exit to the {side.name}"
            switch = action(holder, side.name, partial(toggle, side), checked=side in exits, tip=tip)
            buttons.addWidget(configured(button(switch), swatch=True))
        return holder
