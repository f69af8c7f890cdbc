"""A form for the kinds of terrain that house rules add."""

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from ....scenarios.maps.table.house_kinds import COLOURS, TableRuleSet
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.maps.table.terrain import HouseKind, Motif, Piece, PieceKind, keys_of_kind
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.value import Data, normalise
from ...widgets.controls import colour_dot, configured, label
from ...widgets.fields import LengthField, RowTable, choice, read_all
from ...widgets.form import FormDialog

_COLUMNS = {"Name": 3, "Plays like": 2, "Height (in)": 1, "Colour": 1, "Motif": 1}
_ADVICE = (
    "A new kind gets a place in the palette. It plays like the kind that you choose, at its own height. "
    "If you remove one, its pieces become that kind."
)


class _KindRow:
    def __init__(self, kind: HouseKind | None, figures: Data, colour: str) -> None:
        """`figures` are its house rules, some of which only a file can give."""
        self.was, self._figures = kind, figures
        self.colour = QComboBox()
        for title, each in (
            COLOURS if colour in COLOURS.values() else {"its own": colour, **COLOURS}
        ).items():
            self.colour.addItem(colour_dot(each), title, each)
        self.colour.setCurrentIndex(self.colour.findData(colour))
        height = kind.height if kind and "height" in figures else None
        self.fields: dict[str, QWidget] = {
            "name": QLineEdit(kind.name if kind else "", placeholderText="crates"),
            "like": choice(PieceKind, kind.like if kind else PieceKind.RUINS),
            "height": configured(LengthField(height, LengthUnit.INCHES), placeholderText="the same"),
            "motif": choice(Motif, kind.motif if kind else Motif.BLOCKS),
        }
        *first, motif = self.fields.values()
        self.widgets = [*first, self.colour, motif]

    def value(self) -> tuple[str, Data]:
        figures = self._figures | read_all(self.fields) | {"colour": self.colour.currentData()}
        if not (name := figures.pop("name")):
            raise ValueError("each kind needs a name")
        return name, figures


class KindsDialog(FormDialog[TableScenario]):
    def __init__(self, parent: QWidget, scenario: TableScenario) -> None:
        super().__init__(parent, "Your Own Kinds of Terrain")
        self._scenario = scenario
        self._rules: TableRuleSet = scenario.rules
        self._terrain: Data = self._rules.house_rules().get("terrain", {})
        self._kinds = self._rules.house_kinds()
        self._rows = [_KindRow(kind, self._terrain[name], kind.colour) for name, kind in self._kinds.items()]
        self.table = RowTable("Kind", _COLUMNS, list(self._rows) or [self._new_row()], self._new_row)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(label(_ADVICE, "faint", wrap=True))
        self.resize(680, 340)

    def _new_row(self) -> _KindRow:
        used = {each.colour.currentData() for each in self._rows}
        colour = min(COLOURS.values(), key=used.__contains__)
        self._rows.append(_KindRow(None, {}, colour))
        return self._rows[-1]

    def value(self) -> TableScenario:
        terrain = {name: figures for name, figures in self._terrain.items() if name not in self._kinds}
        renamed: dict[str, str] = {}
        for each in (each for each in self._rows if each in self.table.rows):
            name, figures = each.value()
            if normalise(name) in map(normalise, terrain):
                raise ValueError(f"two kinds are called '{name}'")
            terrain[name] = figures
            if each.was:
                renamed[each.was.name] = name
        rules = self._rules.with_terrain(terrain)
        kinds = rules.house_kinds()

        def followed(piece: Piece) -> Piece:
            if piece.house_kind is None:
                return piece
            if name := renamed.get(piece.house_kind.name):
                return piece.replace(**keys_of_kind(kinds[name]))
            return piece.replace(house_kind=None, height=piece.given_height)

        table = self._scenario.map
        return self._scenario.replace(
            rules=rules, map=table.replace(pieces=tuple(map(followed, table.pieces)))
        )
