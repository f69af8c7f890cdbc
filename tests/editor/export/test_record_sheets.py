"""Record sheets, read back from the PDF."""

import shutil
import subprocess
from pathlib import Path

import pytest

from defilade.scenarios import save
from defilade.scenarios.designs.files import parse_design
from defilade.scenarios.games.battletech.rules.starting_damage import Layer, with_points
from defilade.scenarios.games.battletech.unit import BattleTechUnit
from support import hex_scenario, unit
from unit_samples import fitted_mtf

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler-utils is not installed")
HERON = BattleTechUnit.of(parse_design(fitted_mtf().encode(), Path("a.mtf")).machine)


@pytest.fixture
def pages(run, qapp, tmp_path):
    def pages(*units, options=()):
        scenario = hex_scenario(Blue=[each for each in units if isinstance(each, dict)] or [unit("0101")])
        if isinstance(units[0], BattleTechUnit):
            scenario = scenario.with_side(0, units=units)
        save(scenario, tmp_path / "a.yaml")
        done = run(
            "export", tmp_path / "a.yaml", tmp_path / "a.pdf", "--parts", "record-sheets", "--force", *options
        )
        assert done.status == 0
        text = subprocess.check_output(["pdftotext", "-raw", tmp_path / "a.pdf", "-"]).decode()
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    return pages


@pytest.mark.parametrize("options", [(), ("--paper", "Letter", "--low-ink")])
def test_a_mech_has_one_page_with_all_that_it_needs(pages, options):
    hurt = with_points(HERON, {(Layer.ARMOUR, "CT"): 7}).replace(lance="<b>Fire</b> Lance")
    (page,) = pages(hurt, options=(*options, "--side", "Blue"))
    for phrase in (
        "<b>Fire</b> Lance",
        "7/20",
        "AC/5 RT 1 5 3 1–6 7–12 13–18",
        "Ammo: SRM 6 inferno",
        "roll again · Endo Steel",
        "Front, rear CT* RA RA RL RT CT LT LL LA LA HD",
        "Cluster 6 2 2 3 3 4 4 4 5 5 6 6",
        "3+ 5+ 7+ 10+ 11+ Dead",
        "Avoid shutdown 4+ 6+ 8+ 10+ Off",
        "11 heat sinks shed 11",
    ):
        assert phrase in page
    assert page.count("Cluster ") == 1


def test_slots_that_are_not_known_are_left_to_fill_in(pages):
    (page,) = pages(unit("0101", design="Atlas AS7-D"))
    assert "Fill in the slots" in page
    assert "Shoulder" not in page


def test_small_units_share_pages(pages):
    rifles = unit("0303", name="Rifles", kind="infantry", troopers=10, weapons=["Auto-Rifle"])
    tank, mech = unit("0101", design="Vedette Medium Tank"), unit("0202", design="Locust LCT-1V")
    shared, own = pages(tank, mech, rifles)
    assert ("Vedette" in shared, "Rifles" in shared, "Locust" in own) == (True, True, True)
    assert "Front Front* Front Front Right Front Front Front Left Turret Turret Turret*" in shared
    assert "11–12 5 5 4 4 3 3 2 2 1 1" in shared  # all strike, for 0.52 each


def test_a_hidden_units_sheet_is_a_secret(pages):
    units = HERON, HERON.replace(name="Lurker", hidden=True)
    assert "Lurker" not in " ".join(pages(*units))
    assert "Lurker" in pages(*units, options=("--side", "Blue"))[1]


def test_a_mech_with_very_many_weapons_still_has_one_page(pages):
    weapons = [{"name": f"Gun {number}", "range": "1/2/3"} for number in range(60)]
    (page,) = pages(unit("0101", weapons=weapons))
    assert "Gun 59" in page


def test_a_long_name_is_not_cut_short(pages):
    items = ["Shoulder", "CLAntiMissileSystem", "IS Ammo Enhanced LRM-20 Follow The Leader"]
    text = fitted_mtf().replace("Right Arm:\nShoulder\nUpper Arm Actuator", "\n".join(["Right Arm:", *items]))
    (page,) = pages(BattleTechUnit.of(parse_design(text.encode(), Path("a.mtf")).machine))
    assert "Anti-Missile System (defensive)" in page
    assert "…" not in page


def test_a_units_long_name_is_not_cut_short(pages):
    name = "Combat Engineers of the First Royal Guards Regimental Combat Team"
    assert name in pages(HERON.replace(name=name))[0]
