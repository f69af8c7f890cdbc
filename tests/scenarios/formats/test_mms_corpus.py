"""Real MegaMek scenarios, made by other people."""

import re
import shutil

import pytest

from defilade.scenarios.api import problems
from defilade.scenarios.files.disk import write_together
from defilade.scenarios.files.export_files import Companions
from defilade.scenarios.files.reading import BoardNotFound
from defilade.scenarios.formats import load, read
from defilade.scenarios.formats.megamek import export_mms
from defilade.scenarios.maps.hex.board.faults import repaired
from support import SHARED, at, needs_shared

pytestmark = needs_shared

CORPUS = SHARED / "corpus" / "megamek"
SCENARIOS = {path.stem: path for path in sorted(CORPUS.glob("data/scenarios/**/*.mms"))}
# As the corpus's README has them.
MISSING = {"BlackIceTest": "testiceonwater", "LockedOptions": "qrf_airbase", "Uninvited_Guests": "boca_del"}
TOLD = {
    "Example": "a random board",
    "TrialOfPosition": "a random board",
    "AeroScenSpace": "no space maps",
    "multiboard": "one map here, so this one is left out",
}


def units_in(path):
    """Counted without the product's help."""
    text = "\n".join(each.read_text(errors="replace") for each in (path, *path.parent.glob("*.mmu")))
    return len(re.findall(r"(?m)^[ -]*fullname:|^Unit_[^=\n]*_\d+ *=", text))


@pytest.mark.parametrize("name", sorted(SCENARIOS.keys() - MISSING.keys()))
def test_a_scenario_opens_with_all_its_units_and_goes_round(name, tmp_path):
    scenario = load(SCENARIOS[name])
    assert len(list(scenario.units())) == units_in(SCENARIOS[name]) > 0
    assert [each.text for each in problems(scenario) if "outside its zone" in each.text] == []
    write_together(export_mms(scenario, Companions(path := tmp_path / "out.mms")).make())
    assert load(path).to_data() == scenario.replace(map=repaired(scenario.map)[0]).to_data()


@pytest.mark.parametrize(("name", "board"), MISSING.items())
def test_a_missing_board_is_named(name, board):
    with pytest.raises(BoardNotFound, match=f"{board}.*--library DIR"):
        read(SCENARIOS[name])


@pytest.mark.parametrize(("name", "words"), TOLD.items())
def test_a_map_that_is_chosen_or_left_is_told_of(name, words):
    assert any(words in notice.message for notice in read(SCENARIOS[name]).notices)


def test_lowering_the_boom():
    scenario = load(SCENARIOS["LoweringTheBoom"])
    nage = scenario.sides[0].units[0]
    assert scenario.map.size == (16, 34)
    assert re.findall(r"(?m)^#+ (Situation|Defender's Task)$", scenario.briefing) == [
        "Situation",
        "Defender's Task",
    ]
    assert (nage.at, nage.pilot, nage.tons) == (at("1229"), "Col. Oliver Nage", 65)
    assert {terrain.depth for terrain in scenario.map.census()} == {0, 3}
    assert [(each.goal, each.count) for each in scenario.victory] == [("exit", 4)]
    assert scenario.briefing.startswith("# Situation")


def test_a_scenario_away_from_its_boards_needs_the_library(run, tmp_path):
    path = shutil.copy(SCENARIOS["multiboard"], tmp_path)
    status, _, error = run("export", path, tmp_path / "out.yaml")
    assert (status, "16x17 Grassland 1.board" in error) == (1, True)
    assert run("export", path, tmp_path / "out.yaml", "--library", CORPUS)[0] == 0
    assert load(tmp_path / "out.yaml").map.size == (16, 17)
