"""The one table of formats."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..files.json_file import parse_json, read_json, write_json
from ..files.source import Source
from ..files.yaml_reader import parse_yaml, read_yaml
from ..files.yaml_writer import write_yaml
from ..games.battletech.scenario import BattleTechScenario
from ..games.warpath.scenario import WarpathScenario
from ..maps.hex.board.reader import read_board
from ..maps.hex.board.writer import board_losses, write_board
from ..model.errors import Notice, ScenarioError, suggestion
from .document import SCENARIO_KINDS, AnyScenario
from .megamek import read_mms
from .uvtt_reader import read_uvtt

SAVED_GAME_ENDING = ".playtest"


@dataclass(frozen=True)
class Format:
    """A format works on text. Its errors and notices give lines, and the caller adds the file.

    `losses` is also given the file's name without its ending.
    """

    name: str
    title: str
    endings: tuple[str, ...]
    kinds: tuple[type[AnyScenario], ...]  # the scenarios that it can hold
    read: Callable[[str, Source], tuple[AnyScenario, Sequence[Notice]]]
    write: Callable[[Any], str] | None = None  # without it, a scenario is imported and exported but not saved
    losses: Callable[[Any, str], Sequence[Notice]] = lambda scenario, stem: ()
    parse: Callable[[str], Any] | None = None  # to data that knows its lines
    keeps_comments: bool = False

    def holds(self, scenario: AnyScenario) -> bool:
        return self.write is not None and isinstance(scenario, self.kinds)

    @property
    def writer(self) -> Callable[[Any], str]:
        if self.write is None:
            raise ScenarioError(f"a {self.title} is written by exporting; save the scenario as .yaml")
        return self.write


FORMATS = (
    Format(
        "yaml",
        "Defilade scenario",
        (".yaml", ".yml"),
        SCENARIO_KINDS,
        lambda text, _: read_yaml(text),
        write_yaml,
        parse=parse_yaml,
        keeps_comments=True,
    ),
    Format(
        "json",
        "Defilade scenario as JSON",
        (".json",),
        SCENARIO_KINDS,
        lambda text, _: read_json(text),
        write_json,
        parse=parse_json,
    ),
    Format(
        "board",
        "MegaMek board",
        (".board",),
        (BattleTechScenario,),
        lambda text, source: read_board(text, source.stem),
        write_board,
        board_losses,
    ),
    Format("mms", "MegaMek scenario", (".mms",), (BattleTechScenario,), read_mms),
    Format("uvtt", "Universal VTT map", (".uvtt", ".dd2vtt", ".df2vtt"), (WarpathScenario,), read_uvtt),
)


def format_named(name: str) -> Format:
    for format in FORMATS:
        if format.name == name.strip().lower():
            return format
    raise ScenarioError(f"there is no format '{name}'; {suggestion(name, (f.name for f in FORMATS))}")


def format_for(path: Path | str, name: str | None = None) -> Format:
    """The format of that name, or else the one that the file's ending stands for."""
    if name is not None:
        return format_named(name)
    ending = Path(path).suffix.lower()
    for format in FORMATS:
        if ending in format.endings:
            return format
    if ending == SAVED_GAME_ENDING:
        raise ScenarioError(
            f"a {ending} file is a saved game, not a scenario; "
            "open the game in the editor, where Save Position makes a scenario of it",
            path,
        )
    cause = f"the ending '{ending}' is not that of a known format" if ending else "the name has no ending"
    endings = ", ".join(ending for format in FORMATS for ending in format.endings)
    raise ScenarioError(f"{cause}; use one of {endings}", path)
