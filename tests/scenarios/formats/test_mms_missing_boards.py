import shutil
from pathlib import Path

import pytest

from defilade.scenarios.files.board_names import nearest_first
from defilade.scenarios.files.reading import BoardNotFound
from defilade.scenarios.formats import read
from support import at


@pytest.fixture
def install(tmp_path):
    def install(name, size=(4, 4), level=0):
        path = tmp_path / "MegaMek/data/boards" / f"{name}.board"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'size {size[0]} {size[1]}\nhex 0101 {level} "" ""\nend\n')
        return path

    return install


@pytest.fixture
def opened(tmp_path):
    def opened(maps, more="", stand_ins=None):
        text = f"MMSVersion=1\nBoardWidth={maps.count(',') + 1}\nMaps={maps}\nFactions=Red\n{more}"
        (tmp_path / "s.mms").write_text(text)
        return read(tmp_path / "s.mms", tmp_path / "MegaMek", stand_ins)

    return opened


def missing(opened, *arguments):
    with pytest.raises(BoardNotFound) as raised:
        opened(*arguments)
    return raised.value


@pytest.mark.parametrize(
    ("wanted", "installed"),
    [
        ("Set/4x4 RiverAmbush", "Set/4x4 River Ambush"),
        ("fan/Lucho/pantanal", "fan/Lucho/4x4  Pantanal"),
        ("fan\\Lucho\\lago_mortis", "fan/Lucho/4x4  Lagomortis"),
        ("airbase_4x4", "Bases/4x4 Airbase"),
        ("deserthills", "Map Set 2/4x4 Desert Hills"),
        ("Old/4x4 Ford", "New/Ford"),
    ],
)
def test_a_respelled_board_is_found_and_told_of(install, opened, wanted, installed):
    install(installed, level=3)
    install("Set/4x4 River Ambush 2")
    result = opened(wanted)
    assert result.scenario.map[at("0101")].level == 3
    assert (f"'{installed}.board' is used" in result.notices[0].message, result.notices[0].line) == (True, 3)


def test_the_named_folder_wins_and_two_that_are_alike_are_not_guessed_between(install, opened):
    install("North/4x4 Ford", level=1)
    install("South/4x4 Ford", level=2)
    assert opened("south/ford").scenario.map[at("0101")].level == 2
    assert "could be 'North/4x4 Ford.board' or 'South/4x4 Ford.board'" in str(missing(opened, "ford"))


def test_a_board_that_two_installs_hold_counts_once(install, opened, tmp_path):
    install("Set/4x4 Ford", level=1)
    shutil.copytree(tmp_path / "MegaMek/data", tmp_path / "data")
    assert opened("ford").scenario.map[at("0101")].level == 1


def test_a_board_of_another_size_is_another_board(install, opened):
    install("Set/4x4 Ford")
    assert missing(opened, "Set/6x6 Ford").size == (6, 6)
    assert missing(opened, "Elsewhere/ford", "MapWidth=8\nMapHeight=9").size == (8, 9)


def test_the_command_line_finds_it_too(install, tmp_path, run):
    install("Set/4x4 River Ambush")
    (mms := tmp_path / "s.mms").write_text(
        "MMSVersion: 2\nmap: Set/4x4 RiverAmbush.board\nfactions: [{name: A}]"
    )
    status, _, error = run(
        "export", mms, tmp_path / "s.yaml", "--library", tmp_path / "MegaMek/data/boards/Set"
    )
    assert (status, "'Set/4x4 River Ambush.board' is used" in error) == (0, True)


def test_a_stand_in_must_fit_the_sheets_beside_it(install, opened):
    install("Ford", (6, 5), level=1)
    other = install("Hill", (6, 5), level=2)
    error = missing(opened, "Gone,Ford")
    assert (error.size, error.must_fit) == ((6, 5), True)
    for stand_in, level, words in (
        (other, 2, "'Hill.board' stands in"),
        ((6, 5), 0, "a blank sheet stands in"),
    ):
        result = opened("Gone,Ford", "", {error.wanted: stand_in})
        assert [result.scenario.map[at(label)].level for label in ("0101", "0701")] == [level, 1]
        assert words in result.notices[0].message


def test_a_random_board_comes_from_any_set_if_none_is_named_or_has_a_stand_in(install, opened):
    error = missing(opened, "RANDOM")
    assert opened("RANDOM", "", {error.wanted: error.size}).scenario.map.size == (16, 17)
    install("Set/Hill", (16, 17), level=2)
    assert opened("RANDOM").scenario.map[at("0101")].level == 2


def test_the_nearest_names_come_first():
    boards = [Path(f"Set/16x17 {name}.board") for name in ("City", "River Valley", "River Ambush 2")]
    assert nearest_first("RiverAmbush.board", boards) == boards[::-1]


def test_the_ways_of_older_scenarios_do_not_keep_one_from_opening(install, tmp_path):
    install("Map Set 2/4x4 Plain", level=1)
    install("scenarios/4x4 Town (SMA)", level=2)
    (mms := tmp_path / "s.mms").write_text(
        """MMSVersion=1
BoardWidth=1
BoardHeight=2
BridgeCF=100
GameOptionsFile=Defence.xml
Maps=rotate:scenarios/town(SMA),plain,
Factions=1stGuards,Blue1,Blue2
Location_1stGuards=any
Team_Blue1=2
Team_Blue2=2
Unit_1stGuards_1=Atlas AS7-D,Ada,1,1,N,17,08
Unit_1stGuards_1_Advantages=tactical_genius
Unit_1stGuards_1_Damage=12
Unit_1stGuards_AutoEject=false
Unit_Blue1_1=Man O' War (Gargoyle) C,X,3,4,S,2,7
Unit_Blue1_1_DamageSpecific=N1:0,I1:4,R3:0
Unit_Blue2_1=Locust LCT-1V,Bo,4,5
Unit_Blue2_1_CritHit=0:2
Unit_Blue2_1_SetAmmoTo=1:11-4
Unit_Blue2_1_Commander=true"""
    )
    scenario = read(mms, tmp_path / "MegaMek").scenario
    assert [scenario.map[at(label)].level for label in ("0404", "0105")] == [2, 1]
    assert [(unit.is_placed, unit.placeholder) for unit in scenario.units()] == [
        (False, False),  # its hex is off the map
        (True, True),
        (False, False),
    ]
