import re

import pytest

from defilade.scenarios import los
from defilade.scenarios.formats import load, save
from defilade.scenarios.maps.hex.terrain import Feature, Terrain
from defilade.scenarios.maps.hex.terrain_words import read_terrain, summary, write_terrain
from support import hex_scenario


def zone(mask, level=1):
    return Terrain(features=(Feature("deployment_zone", level, mask),))


def test_a_boards_zones_are_shown_by_number_and_written_back_as_they_were(tmp_path):
    hexes = "".join(f'hex 0{x}01 0 "deployment_zone:1:{mask}" ""\n' for x, mask in enumerate((16, 5, 256), 1))
    (tmp_path / "zones.board").write_text(f"size 3 1\n{hexes}end\n")
    scenario = load(tmp_path / "zones.board")
    words = ["deployment zone number 5", "deployment zones 1 and 3", "deployment zone number 9"]
    assert [summary(scenario.map[at]) for at in scenario.map] == [f"{each}, level 0" for each in words]
    save(scenario, tmp_path / "zones.yaml")
    assert re.findall(r"deployment zone[\w ]+", (tmp_path / "zones.yaml").read_text()) == words
    save(load(tmp_path / "zones.yaml"), tmp_path / "back.board")
    assert hexes in (tmp_path / "back.board").read_text()


@pytest.mark.parametrize(
    ("words", "terrain"),
    [
        ("Deployment_Zones 3 1", zone(5)),
        ("deployment zone 1 and 3", zone(5)),
        ("deployment zones 31", zone(2**30)),
        # As version 0.1 wrote them:
        ("deployment zone SW", zone(16)),
        ("deployment zone N SE", zone(5)),
        ("deployment zone exits 256", zone(256)),
        ("deployment zone 2 SW", zone(16, level=2)),
        ("deployment zone 2 exits 256", zone(256, level=2)),
        ("deployment zone 2", zone(None, level=2)),
        ("deployment zone", zone(None)),
    ],
)
def test_zones_as_they_are_typed(words, terrain):
    assert read_terrain(words) == terrain


@pytest.mark.parametrize("level", [0, 1, 5])
@pytest.mark.parametrize("mask", [None, 0, 1, 63, 2**31 - 1, 2**31 + 1, -1])
def test_any_mask_survives_being_put_into_words(mask, level):
    assert read_terrain(write_terrain(zone(mask, level))) == zone(mask, level)


@pytest.mark.parametrize("number", ["0", "32", "north"])
def test_there_are_31_zones(number):
    with pytest.raises(ValueError, match=f"'{number}' is not the number of a deployment zone; use 1 to 31"):
        read_terrain(f"deployment zones 1 {number}")


def test_other_numbers_that_are_no_sides_are_not_written_as_sides():
    assert write_terrain(read_terrain("elevator:2:5, fluff:4:1")) == "elevator 2 exits 5, fluff 4 exits 1"


def test_a_verdict_does_not_take_a_zone_for_terrain_without_a_rule():
    plain, zoned = hex_scenario(), hex_scenario({"0102": "deployment zone number 2"})
    assert list(los(zoned, "0101", "0103").reasons) == list(los(plain, "0101", "0103").reasons)
