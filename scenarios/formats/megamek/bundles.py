"""The exports of a board, and of a scenario with its board."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from ...files.export_files import Companions, ExportFiles
from ...files.reading import NoticeLog, Source
from ...files.text import encode, excerpt
from ...files.tree import readable
from ...files.yaml_writer import to_yaml
from ...games.battletech.scenario import BattleTechScenario
from ...maps.hex.board.faults import board_faults
from ...maps.hex.board.repairs import repaired
from ...maps.hex.board.writer import unfit_text, write_board
from ...maps.hex.map import HexMap
from ...maps.hex.scenario import HexScenario
from ...model.errors import Notice
from ...model.reason import counted
from ...registry import scenario_on
from .report import ExportReport
from .triggers import OWN_KEY
from .writer import Writer

_PLAN_KEYS = ("turns", "briefing", "game_master", "zones", "objectives", "victory", "labels", "tracing")


def export_board(scenario: HexScenario, path: Path) -> ExportFiles:
    report = ExportReport(lost=list(beyond_the_map(scenario, Source(path).stem)))
    board = _board(scenario, report)
    report.advice.append(f"copy {path.name} into MegaMek's data/boards, and choose it in the lobby's map tab")
    return report.with_files({path: lambda: encode(write_board(board))})


def export_mms(scenario: BattleTechScenario, companions: Companions) -> ExportFiles:
    path, board_path = companions.path, companions.named(".board")
    writer = Writer(scenario, board_path.name, Source(path).stem)
    board = _board(scenario, writer.report)
    writer.report.advice.insert(
        0, f"keep {board_path.name} beside {path.name}, and open that with MegaMek's Start a Scenario"
    )

    def text() -> bytes:
        # The map is in the board.
        own = scenario.replace(tracing=None, map=HexMap.blank(*scenario.map.size)).to_data()
        del own["map"]
        return _in_ascii(encode(to_yaml(readable({**writer.document, OWN_KEY: own}))))

    return writer.report.with_files({path: text, board_path: lambda: encode(write_board(board))})


def _in_ascii(data: bytes) -> bytes:
    """With escapes. MegaMek looks for the version in the system's code page, and gives up at a strange byte."""
    if data.isascii():
        return data
    events = list(yaml.parse(data))
    for event in events:
        if isinstance(event, yaml.ScalarEvent) and not event.value.isascii():
            event.style, event.implicit = '"', (True, True)
    return yaml.emit(events, allow_unicode=False, width=len(data)).encode("ascii")


def _board(scenario: HexScenario, report: ExportReport) -> HexMap:
    hexmap, repairs = repaired(scenario.map)
    report.kept.insert(0, f"the {hexmap.size[0]} x {hexmap.size[1]} map, with its levels, terrain and themes")
    report.approximated += [*repairs, *unfit_text(hexmap)]
    return hexmap


def board_losses(scenario: HexScenario, stem: str) -> list[Notice]:
    log, hexmap = NoticeLog(), scenario.map
    for message in (*beyond_the_map(scenario, stem), *unfit_text(hexmap)):
        log.add(message)
    for at, fault in board_faults(hexmap):
        log.add(f"MegaMek would reject hex {hexmap.label(at)}: {fault}", kind=fault)
    return log.notices()


def beyond_the_map(scenario: HexScenario, stem: str) -> Iterator[str]:
    if scenario.sides:
        units = sum(len(side.units) for side in scenario.sides)
        counts = {"side": len(scenario.sides), "unit": units}
        lost = " and ".join(counted(n, word) for word, n in counts.items() if n)
        yield f"a board holds no sides or units, so it leaves out {lost}"
    rules = scenario.rules
    if rules != scenario_on(scenario.map).rules:
        lost = "the house rules" if rules.house_rules() else f"the choice of '{rules.based_on}'"
        yield f"a board holds no rules, so it leaves out {lost}"
    if scenario.name not in ("", stem):
        yield f"a board takes its name from its file, so it leaves out the name {excerpt(scenario.name)}"
    if scenario.description:
        yield "a board holds only the map, so it leaves out the scenario's description"
    planned = [key for key in _PLAN_KEYS if getattr(scenario, key)]
    if planned:
        yield f"a board holds only the map, so it leaves out: {', '.join(planned)}"
