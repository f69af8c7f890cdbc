import shutil
import subprocess

import pytest
from lanes import PLATOON, VTOL, lane, row

from defilade.scenarios import save

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler-utils is not installed")


def test_the_legend_teaches_buildings_infantry_and_night(run, qapp, tmp_path):
    buildings = (f"{kind} building height 1" for kind in ("light", "medium", "heavy", "hardened"))
    units = [row(7, PLATOON, name="Rifles", weapons=["Auto-Rifle"]), row(8, VTOL, name="Copter")]
    town = lane(*buildings, "water 1", Blue=units)
    save(
        town.replace(conditions=town.conditions.model_validate({"light": "moonless"})), tmp_path / "town.yaml"
    )
    assert run("export", tmp_path / "town.yaml", tmp_path / "town.pdf", "--parts", "legend").status == 0
    text = " ".join(
        subprocess.check_output(["pdftotext", "-raw", tmp_path / "town.pdf", "-"]).decode().split()
    )
    phrases = [
        *(
            f"building {f'{mp} MP, roll ' * 4}1 MP Usual CF {cf}. Wall roll +{roll}. Infantry inside takes {share}%"
            for mp, cf, roll, share in ((2, 15, 0, 75), (3, 40, 1, 50), (4, 90, 2, 25), (5, 120, 5, 0))
        ),
        "collapses under more tons than the hex's CF",
        "in or behind it partial cover (+1)",
        "1 MP a level to the bed",
        "Shots add +3, or +0 at a lit target",
        "Each hex costs 2 MP more",
        "Auto-Rifle own hex -2, up to 1 +0, up to 2 +2, up to 3 +4",
        "airborne +1",
    ]
    assert [phrase for phrase in phrases if phrase not in text] == []
