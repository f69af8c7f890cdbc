"""The kinds of terrain that house rules add. Each plays like a built-in kind, but for the figures that it gives."""

from collections.abc import Iterable, Mapping
from itertools import cycle
from typing import Self

from pydantic import Field

from ...model.errors import InvalidAt, suggestion
from ...model.lengths import Length
from ...model.rule_set import RulePart, RuleSet, differences, merged
from ...model.scalars import Colour
from ...model.value import Data, as_data, normalise, validate
from .terrain import HouseKind, Motif, PieceKind

MAX_HOUSE_KINDS, _LONGEST_NAME = 40, 40
# For kinds that give none.
COLOURS = {
    "rust": "#c9803a",
    "violet": "#8d6bb5",
    "teal": "#3f9a94",
    "rose": "#c2566b",
    "steel": "#6b86c2",
    "mustard": "#b5a52e",
    "olive": "#7a8a3c",
    "slate": "#66707a",
}
_MOTIFS = {
    PieceKind.WOODS: Motif.DOTS,
    PieceKind.HILL: Motif.RINGS,
    PieceKind.CRATER: Motif.RINGS,
    PieceKind.MARSH: Motif.WAVES,
    PieceKind.RIVER: Motif.WAVES,
    PieceKind.FORD: Motif.WAVES,
    PieceKind.ROAD: Motif.STRIPES,
    PieceKind.LOW_WALL: Motif.STRIPES,
    PieceKind.HIGH_WALL: Motif.STRIPES,
}


class TerrainRules(RulePart):
    """A game adds its own figures. Only a house kind has `like`, `colour` and `motif`."""

    like: PieceKind | None = None
    height: Length | None = None
    colour: Colour | None = None
    motif: Motif | None = None


def _games_own(figures: TerrainRules) -> Data:
    return {key: value for key, value in as_data(figures).items() if key not in TerrainRules.model_fields}


def _is_built_in(name: str) -> bool:
    try:
        PieceKind.read(name)
    except ValueError:
        return False
    return True


def _filled_in(name: str, figures: object, built_in: Mapping[str, Data]) -> Data:
    """A house kind's figures, with those of its like for the rest."""
    keys = {normalise(key): key for key in figures} if isinstance(figures, Mapping) else {}
    if _is_built_in(name):
        advice = (
            f"write '{PieceKind.read(name)}'" if built_in and "like" not in keys else "choose another name"
        )
        raise InvalidAt(f"'{name}' is a built-in kind of terrain; {advice}", "terrain", name)
    if not isinstance(figures, Mapping) or not figures.get(keys.get("like")):
        advice = suggestion(name, map(str, PieceKind))
        raise InvalidAt(
            f"a new kind such as '{name}' needs 'like'; for a built-in one, {advice}", "terrain", name
        )
    if not 0 < len(name.strip()) <= _LONGEST_NAME:
        raise InvalidAt(f"the name of a kind has 1 to {_LONGEST_NAME} characters", "terrain", name)
    try:
        like = PieceKind.read(figures[keys["like"]])
    except ValueError as error:
        raise InvalidAt(f"like: {error}", "terrain", name, keys["like"]) from None
    return merged(built_in.get(like, {}), figures)


def _check_names(typed: Mapping[str, object]) -> None:
    """Merging would drop a new kind that has no figures, and pieces name their kinds in any case."""
    seen = dict[str, str]()
    for name, figures in typed.items():
        if figures is None and not _is_built_in(str(name)):
            _filled_in(str(name), figures, {})
        if (first := seen.setdefault(normalise(name), name)) != name:
            raise InvalidAt(f"'{first}' and '{name}' are the same name; rename one", "terrain", name)


class TableRuleSet(RuleSet):
    """Its `terrain` has the game's figures for the built-in kinds, if it keeps them there, and then the house kinds."""

    terrain: dict[str, TerrainRules] = Field(default_factory=dict)

    @classmethod
    def with_defaults(cls, data: Data) -> Data:
        typed, data = data.get("terrain"), super().with_defaults(data)
        terrain = data.get("terrain")
        if not isinstance(terrain, Mapping):
            return data
        usual = cls.built_in_data(data["based_on"]).get("terrain", {})
        built_in = {kind: terrain[kind] for kind in usual if isinstance(terrain[kind], Mapping)}
        for kind, figures in built_in.items():
            if key := next((key for key in figures if normalise(key) in ("like", "colour", "motif")), None):
                raise InvalidAt(f"only a new kind of terrain has '{key}'", "terrain", kind, key)
        names = [name for name in terrain if name not in usual]
        _check_names(typed if isinstance(typed, Mapping) else {})
        if len(names) > MAX_HOUSE_KINDS:
            raise InvalidAt(f"house rules add at most {MAX_HOUSE_KINDS} kinds of terrain", "terrain")
        added = {str(name): _filled_in(str(name), terrain[name], built_in) for name in names}
        return data | {"terrain": {kind: terrain[kind] for kind in usual} | added}

    def house_rules(self) -> Data:
        rules = super().house_rules()
        for name, kind in self.house_kinds().items():
            usual = as_data(self.terrain.get(kind.like, {}))
            rules["terrain"][name] = differences(usual, as_data(self.terrain[name]))
        return rules

    def house_kinds(self) -> dict[str, HouseKind]:
        """By name, each with its look."""
        own = {name: figures for name, figures in self.terrain.items() if figures.like}
        chosen = {figures.colour for figures in own.values()}
        spare = cycle([colour for colour in COLOURS.values() if colour not in chosen] or COLOURS.values())
        return {
            name: HouseKind(
                name=name,
                like=figures.like,
                height=figures.height,
                colour=figures.colour or next(spare),
                motif=figures.motif or _MOTIFS.get(figures.like, Motif.BLOCKS),
                game=self.BUILT_IN[0],
                figures=tuple(differences(self._usual_figures(figures.like), _games_own(figures)).items()),
            )
            for name, figures in own.items()
            if figures.like
        }

    def knowing(self, kinds: Iterable[HouseKind]) -> Self:
        """With those of some kinds whose names it lacks."""
        known = set(map(normalise, self.terrain))
        new = {normalise(kind.name): kind for kind in kinds if normalise(kind.name) not in known}
        figures = {kind.name: self._figures_for(kind) for kind in new.values()}
        return self.amended({"terrain": figures}) if new else self

    def _usual_figures(self, kind: PieceKind) -> Data:
        """The game's own, before any house rules."""
        usual = self.named(self.based_on).terrain.get(kind)
        return _games_own(usual) if usual else {}

    def _figures_for(self, kind: HouseKind) -> Data:
        """One game's figures mean nothing to another."""
        shared = kind.model_dump(include=set(TerrainRules.model_fields), exclude_none=True)
        is_ours = kind.game == self.BUILT_IN[0]
        return self._usual_figures(kind.like) | dict(kind.figures) | shared if is_ours else shared

    def with_terrain(self, terrain: Mapping[str, object]) -> Self:
        """With these house rules for terrain, in place of its own."""
        return validate(type(self), {**self.house_rules(), "terrain": terrain, "based_on": self.based_on})
