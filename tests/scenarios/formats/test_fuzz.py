"""Whatever a reader is given, only `ScenarioError` comes out. FUZZ=3000 gives each test that many examples."""

import json
import os
import re
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from defilade.scenarios import ScenarioError, ask, load, save
from defilade.scenarios.designs.files import read_design
from defilade.scenarios.formats.megamek.mul import read_force
from unit_samples import MUL, blk, mtf

FOLDER = Path(__file__).with_name("format-1")
TEXTS = {name: (FOLDER / f"{name}.yaml").read_text(encoding="utf-8") for name in ("hex", "table")}
DATA = {name: yaml.load(text, yaml.BaseLoader) for name, text in TEXTS.items()}
BOARD = """# A header
size 2 2
option exit_roads_to_pavement false
hex 0101 2 "woods:1;foliage_elev:2" "snow"
hex 0201 0 "building:2:9;bldg_elev:1;bldg_cf:40" ""
hex 0102 -1 "water:1;moss:1" ""
hex 0202 0 "" ""
note 0101 "A note"
tag "Woods"
end
"""
WALLS = {
    "resolution": {"map_origin": {"x": 1, "y": 0}, "map_size": {"x": 9, "y": 9}},
    "line_of_sight": [[{"x": 1, "y": 1}, {"x": 5, "y": 2}, {"x": 5, "y": 7}]],
    "portals": [{"bounds": [{"x": 2, "y": 2}, {"x": 3, "y": 2}], "closed": False}],
    "image": DATA["hex"]["tracing"]["picture"],
}
SAMPLES = {
    "hex.yaml": TEXTS["hex"],
    "table.yaml": TEXTS["table"],
    "hex.json": json.dumps(DATA["hex"], indent=1),
    "a.board": BOARD,
    "a.uvtt": json.dumps(WALLS),
    "1.mms": "MMSVersion=1\nName=A\nBoardWidth=2\nMaps=b,rotate:b\nFactions=A,B\nTeam_A=1\nLocation_A=NW\n"
    "Unit_A_1=Locust LCT-1V,Ace,4,5,NE,01,02\nUnit_B_1=Heron,Ace,3,4\nUnit_B_1_DeploymentRound=2\n",
    "2.mms": "MMSVersion: 2\nmap: {cols: 1, boards: [b.board], modify: rotate}\nfactions:\n"
    "- {name: A, deploy: {edge: N, width: 1}, units: [{fullname: Heron, id: 1, at: [1, 2], facing: 3}]}\n"
    "- {name: B, victory: [trigger: {type: killedunit, unit: 1}]}\nend: [trigger: {type: round, round: 3}]\n",
    "a.mtf": mtf(
        jump=2, more="LA armor:9\nWeapons:1\n1 Ray Gun, Left Arm", LA=["Ray Gun"], CT=["PPC (R)", "Jump Jet"]
    ),
    "old.mtf": "Version:1.0\nHeron\nHRN-1\n\nConfig:Quad\nMass:105\nWalk MP:3\nWeapons:1\n2 PPC, Center Leg (R)\n",
    "a.blk": blk(Turret_Equipment="PPC\nRay Gun:SIZE:2", armor="1\n2\n3\n4\n5", jumpingMP=2, type="Clan"),
    "a.mul": MUL,
}
WORDS = st.sampled_from(
    [
        *(
            "",
            " ",
            "0",
            "1",
            "-1",
            "2,5",
            "99",
            "1200",
            "1e308",
            "1e-320",
            "nan",
            "9" * 5000,
            "²",
            "٣",
            "龍",
            "\x85",
        ),
        *("true", "null", "N", "0101", "9999", "3,4", "hover", "blast", "woods", "level", "A", "at", "name"),
    ]
)
MARKS = st.sampled_from([*"[]{}<>\"'\\:;,=#/|&*!-\n\t\r", "&#0;", "\\0", "\\ud800", "<<", "&a ", "*a", "- "])
SCRAPS = (WORDS | MARKS).map(str.encode) | st.binary(max_size=3)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 50) | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)
fuzzed = settings(max_examples=int(os.environ.get("FUZZ", 25)))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")
    (folder / "b.board").write_text(BOARD)
    return folder


def opened(path, data):
    path.write_bytes(data)
    return {".mtf": read_design, ".blk": read_design, ".mul": read_force}.get(path.suffix, load)(path)


def is_refused_or_read_whole(path, data):
    try:
        found = opened(path, data)
    except ScenarioError as error:
        assert error.file and error.message
        return
    if path.suffix not in (".mtf", ".blk", ".mul"):
        save(found, again := path.with_name("again.yaml"))
        assert load(again) == found


def places(data):
    for key in range(len(data)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], list | dict):
            yield from places(data[key])


def spoilt(data, draw):
    data = deepcopy(data)
    for _ in range(draw(st.integers(1, 2))):
        holder, key = (found := list(places(data)))[draw(st.sampled_from(range(len(found))))]
        holder[key] = draw(JUNK)
    return data


@pytest.mark.parametrize("name", SAMPLES)
def test_the_samples_are_sound(folder, name):
    assert opened(folder / name, SAMPLES[name].encode())


@pytest.mark.parametrize("name", SAMPLES)
@fuzzed
@given(st.data())
def test_damaged_text(folder, name, data):
    parts = re.findall(rb"[\w.]+|\W", SAMPLES[name].encode())
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.sampled_from(range(len(parts))))
        parts[start : start + data.draw(st.sampled_from([1, 1, 1, 0, 5]))] = [data.draw(SCRAPS)]
    is_refused_or_read_whole(folder / name, b"".join(parts))


@pytest.mark.parametrize("name", DATA)
@fuzzed
@given(st.data())
def test_any_value_anywhere(folder, name, data):
    is_refused_or_read_whole(folder / "a.json", json.dumps(spoilt(DATA[name], data.draw)).encode())


MECH, SQUAD = {"at": "0303", "walk": 3, "jump": 2}, {"at": [5, 5], "base": 1, "height": 1}
SHELL = {"name": "Shell", "range": 30, "keywords": ["blast"]}
QUESTIONS = {
    "hex": [
        {"ask": "los", "from": MECH, "to": "Skimmer", "rules": {"sight": {"partial_cover": 1}}},
        {"ask": "viewshed", "from": "0101", "kind": "vehicle", "range": 3},
        {
            "ask": "path",
            "from": MECH,
            "to": "0304",
            "mode": "run",
            "facing": "N",
            "via": ["0403"],
            "friends": [],
        },
        {
            "ask": "shot",
            "from": MECH,
            "to": "0305",
            "weapon": "PPC",
            "mount": "RA",
            "rear": False,
            "twist": "left",
        },
        {"ask": "exposure", "range": 2, "zone": "West bank", "kind": "mech"},
        {"ask": "threat", "side": "Garrison"},
    ],
    "table": [
        {"ask": "los", "from": SQUAD, "to": "Tank", "rules": "warpath"},
        {"ask": "path", "from": SQUAD, "to": [9, 3]},
        {"ask": "shot", "from": SQUAD, "to": "Tank", "weapon": {"name": "Gun", "range": 12, "dice": 2}},
        {"ask": "blast", "from": SQUAD, "weapon": SHELL, "at": [10, 10], "fire": "direct"},
    ],
}
SCENARIOS = {name: load(FOLDER / f"{name}.yaml") for name in QUESTIONS}


@pytest.mark.parametrize("name", QUESTIONS)
@fuzzed
@given(st.data())
def test_any_question(name, data):
    question = spoilt(data.draw(st.sampled_from(QUESTIONS[name])), data.draw)
    with suppress(ScenarioError):
        assert json.dumps(ask(SCENARIOS[name], question), allow_nan=False)
