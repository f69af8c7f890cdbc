"""Helpers that many tests share."""

from pathlib import Path

import pytest

from defilade.scenarios.model.hex_scenario import HexScenario
from defilade.scenarios.model.hex_unit import HexUnit
from defilade.scenarios.model.scalars import read_hex

SHARED = Path(__file__).resolve().parents[2] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the folder 'shared' is not beside the checkout")

at = read_hex


def unit(place, facing="N", **figures):
    return HexUnit.model_validate({"at": place, "facing": facing, **figures})


def hex_scenario(hexes=None, size=(16, 17), rules="total-warfare", **sides):
    """`hex_scenario({"0505": "heavy woods"}, Blue=[unit("0503", name="Scout")])`"""
    return HexScenario.model_validate(
        {
            "rules": rules,
            "map": {"size": size, "hexes": hexes or {}},
            "sides": [{"name": name, "units": units} for name, units in sides.items()],
        }
    )
