"""What the pack says of zones, bridges, default figures and scoring."""

import math
import shutil
import subprocess

import pytest

from defilade.scenarios import save
from support import box, hex_scenario, squad, table_scenario, unit

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler-utils is not installed")

SIDES = {
    "Blue": [squad("Rifles", (6, 30), (7.2, 30), shoot=4)],
    "Red": [squad("Guards", (40, 6), assault=3, strength=0)],
}


@pytest.fixture
def printed(run, qapp, tmp_path):
    def printed(scenario, parts="set-up", **keys):
        save(type(scenario).model_validate(scenario.to_data() | keys), tmp_path / "in.yaml")
        assert run("export", tmp_path / "in.yaml", tmp_path / "pack.pdf", "--parts", parts).status == 0
        text = subprocess.check_output(["pdftotext", "-raw", tmp_path / "pack.pdf", "-"]).decode()
        return " ".join(text.split())

    return printed


def ring(count, radius):
    turns = [math.tau * n / count for n in range(count)]
    return [(24 + radius * math.cos(turn), 18 + radius * math.sin(turn)) for turn in turns]


@pytest.mark.parametrize(
    ("outlines", "phrases"),
    [
        ([[(0, 36), (0, 12), (24.25, 36)]], ["Corners at (0, 36), (0, 12), (24.25, 36)"]),
        ([[(-6, 0), (6, 0), (-6, 12)]], ["(0, 0)", "(6, 0)", "(0, 6)"]),
        ([[(0, 0), (6, 0), (0, 6)], [(48, 36), (42, 36), (48, 30)]], ["(0, 6). Corners at (48, 36)"]),
        ([ring(60, 3)], ["Roughly through (27, 18)"]),
        ([ring(60, 17)], ["Deployment As drawn"]),
    ],
)
def test_a_drawn_zone_is_given_by_its_corners(printed, outlines, phrases):
    text = printed(table_scenario(), zones=[{"name": "Camp", "outlines": outlines}])
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_pieces_give_their_corners_and_bridges_their_places(printed):
    river, road = {"kind": "river", "line": [(12, -1), (12, 37)]}, box("road", 0, 7, 48, 9)
    crag = {"kind": "hill", "outline": [(30, 20), (36, 20), (30, 26)], "impassable": True}
    text = printed(table_scenario(river, road, crag), "set-up,legend")
    assert "Corners at (30, 20), (36, 20), (30, 26)" in text and "Impassable hill" in text
    assert "crosses a river, at (12, 8)" in text and 'Bridge 0"' in text


def test_a_roster_gives_the_figures_that_play_uses(printed):
    text = printed(table_scenario(**SIDES), "rosters")
    assert "Assault 4+ Armour 5+ Save – Strength 2" in text and "1 for each base left" in text
    assert "Assault 3+ Armour 5+ Save – Strength 0" in text


@pytest.mark.parametrize(
    ("scenario", "at", "strength"),
    [
        (table_scenario(**SIDES), (24, 18), "A pinned unit adds 1 at most"),
        (hex_scenario(Blue=[unit("0202", name="A")], Red=[unit("0909", name="B")]), "0505", "counts as 1"),
    ],
)
def test_the_set_up_says_how_to_hold_score_and_win(printed, scenario, at, strength):
    text = printed(scenario.with_side(0, points=2), turns=5, objectives=[{"letter": "A", "at": at}])
    assert "held by the side with the greatest strength" in text and strength in text
    assert "Each turn, whoever holds objective A scores 1 point" in text
    assert "Blue starts with 2 points" in text and "after turn 5 the most points win" in text


def test_with_no_objectives_it_does_not_speak_of_points(printed):
    text = printed(table_scenario(**SIDES), turns=5)
    assert "after turn 5 the game is a draw" in text and "points" not in text
