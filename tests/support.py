"""Helpers that many tests share."""

from pathlib import Path

import pytest

from defilade.scenarios.games.battletech.scenario import BattleTechScenario
from defilade.scenarios.games.battletech.unit import BattleTechUnit
from defilade.scenarios.games.warpath.scenario import WarpathScenario
from defilade.scenarios.maps.hex.places import read_hex

SHARED = Path(__file__).resolve().parents[2] / "shared"
needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the folder 'shared' is not beside the checkout"
)

at = read_hex


def unit(place, facing="N", **figures):
    return BattleTechUnit.model_validate({"at": place, "facing": facing, **figures})


def hex_scenario(hexes=None, size=(16, 17), rules="total-warfare", **sides):
    """`hex_scenario({"0505": "heavy woods"}, Blue=[unit("0503", name="Scout")])`"""
    return BattleTechScenario.model_validate(
        {
            "rules": rules,
            "map": {"size": size, "hexes": hexes or {}},
            "sides": [{"name": name, "units": units} for name, units in sides.items()],
        }
    )


def table_scenario(*pieces, size=(48, 36), rules="warpath", **sides):
    """`table_scenario(box("woods", 10, 10, 16, 14), Blue=[squad("Rifles", (4, 4), (4, 5.2))])`"""
    sides = [{"name": name, "units": units} for name, units in sides.items()]
    return WarpathScenario.model_validate(
        {"rules": rules, "table": {"size": size, "pieces": pieces}, "sides": sides}
    )


def box(kind, left, top, right, bottom, **more):
    return {"kind": kind, "outline": [(left, top), (right, top), (right, bottom), (left, bottom)], **more}


def squad(name, *bases, **figures):
    """Unless the figures say otherwise, its bases are one inch across."""
    return {"name": name, "bases": bases, **({} if "hull" in figures else {"base": 1}), **figures}


def rank(x, y, count):
    return [(x, y + 1.2 * number) for number in range(count)]
