"""The exports of a board, and of a scenario with its board."""

from pathlib import Path

import yaml

from ...files.export_files import Companions, ExportFiles
from ...files.source import Source
from ...files.text import encode
from ...files.tree import readable
from ...files.yaml_writer import to_yaml
from ...games.battletech.scenario import BattleTechScenario
from ...maps.hex.board.repairs import repaired
from ...maps.hex.board.writer import beyond_the_map, unfit_text, write_board
from ...maps.hex.map import HexMap
from .report import Account
from .triggers import OWN_KEY
from .writer import Writer


def board_bundle(scenario: BattleTechScenario, path: Path) -> ExportFiles:
    account = Account(lost=list(beyond_the_map(scenario, Source(path).stem)))
    board = _board(scenario, account)
    account.advice.append(
        f"copy {path.name} into MegaMek's data/boards, and choose it in the lobby's map tab"
    )
    return account.bundle({path: lambda: encode(write_board(board))})


def mms_bundle(scenario: BattleTechScenario, companions: Companions) -> ExportFiles:
    path, board_path = companions.path, companions.named(".board")
    writer = Writer(scenario, board_path.name, Source(path).stem)
    board = _board(scenario, writer.account)
    writer.account.advice.insert(
        0, f"keep {board_path.name} beside {path.name}, and open that with MegaMek's Start a Scenario"
    )

    def text() -> bytes:
        # The map is in the board.
        own = scenario.replace(tracing=None, map=HexMap.blank(*scenario.map.size)).to_data()
        del own["map"]
        return _in_ascii(encode(to_yaml(readable({**writer.document, OWN_KEY: own}))))

    return writer.account.bundle({path: text, board_path: lambda: encode(write_board(board))})


def _in_ascii(data: bytes) -> bytes:
    """With escapes. MegaMek looks for the version in the system's code page, and gives up at a strange byte."""
    if data.isascii():
        return data
    events = list(yaml.parse(data))
    for event in events:
        if isinstance(event, yaml.ScalarEvent) and not event.value.isascii():
            event.style, event.implicit = '"', (True, True)
    return yaml.emit(events, allow_unicode=False, width=len(data)).encode("ascii")


def _board(scenario: BattleTechScenario, account: Account) -> BattleTechScenario:
    hexmap, repairs = repaired(scenario.map)
    account.kept.insert(
        0, f"the {hexmap.size[0]} x {hexmap.size[1]} map, with its levels, terrain and themes"
    )
    account.approximated += [*repairs, *unfit_text(hexmap)]
    return BattleTechScenario.on(hexmap)
