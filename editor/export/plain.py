"""Exports that draw nothing, and so need no Qt."""

from functools import partial
from typing import Any

from ...scenarios.files.export_files import ExportFiles
from ...scenarios.files.text import encode
from ...scenarios.formats import format_for, losses
from ...scenarios.formats.megamek import export_board, export_mms, export_mul
from ...scenarios.games.battletech.scenario import BattleTechScenario
from ...scenarios.model.view import Audience
from .request import Export, ExportRequest


def _whole(name: str, order: ExportRequest[Any]) -> Export:
    format, copy = format_for(order.path, name), order.view
    kept = "the whole scenario"
    if copy.viewer is not Audience.GAME_MASTER:
        kept = f"the scenario as {copy.viewer_name} may know it"
    lost = [notice.message for notice in losses(copy.scenario, format)]
    return Export(ExportFiles({order.path: lambda: encode(format.writer(copy.scenario))}, [kept], lost=lost))


yaml, json = partial(_whole, "yaml"), partial(_whole, "json")


def board(order: ExportRequest[BattleTechScenario]) -> Export:
    return Export(export_board(order.scenario, order.path))


def mms(order: ExportRequest[BattleTechScenario]) -> Export:
    return Export(export_mms(order.scenario, order.companions()))


def mul(order: ExportRequest[BattleTechScenario]) -> Export:
    return Export(export_mul(order.scenario, order.companions(), order.view.side))
