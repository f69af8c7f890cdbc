"""Files of every kind, as other systems save them and people type them."""

import os
import subprocess
import sys
import unicodedata

import pytest

from defilade.scenarios.designs.files import read_design
from defilade.scenarios.formats import load, read
from defilade.scenarios.formats.megamek.mul import read_force
from defilade.scenarios.model.errors import ScenarioError
from unit_samples import MUL, blk, mtf

BOARD = 'size 1 2\nhex 0101 1 "woods:2" ""\nhex 0102 0 "" ""\ntag "Zoë"\nend\n'
SQUAD = "table:\n  size: [9, 9]\nsides:\n  - name: A\n    units:\n      - name: Zoë\n        bases: "
# Each file, what to look at in it, and what should be seen there.
FILES = {
    "a.yaml": (SQUAD + "[[1, 2]]\n        base: 2,5 in\n", lambda s: s.unit("Zoë").base, 2.5),
    "a.json": ('{\n"name": "Zoë",\n"table": {"size": ["2,5", 9]}\n}', lambda s: s.map.size, (2.5, 9)),
    "a.board": (BOARD, lambda s: [t.level_of("woods") for t in s.map.census()], [2, 0]),
    "1.mms": ("MMSVersion=1\nMaps=Forêt\nFactions=Zoë\nLocation_Zoë=W\n", lambda s: s.sides[0].home, "west"),
    "2.mms": ("MMSVersion: 2\nmap: Forêt.board\nfactions:\n- name: Zoë\n", lambda s: s.map.size, (1, 2)),
    "a.uvtt": ('{\n"resolution": {"map_size": {"x": "2,5", "y": 9}}\n}', lambda s: s.map.size, (2.5, 9)),
    "a.mtf": (
        mtf("Zoë", mass="52,5", RA=["PPC"] * 3),
        lambda d: (d.machine.tons, len(d.machine.weapons)),
        (52.5, 1),
    ),
    "a.blk": (
        blk(tonnage="35,5", Turret_Equipment="PPC"),
        lambda d: (d.machine.tons, len(d.machine.weapons)),
        (35.5, 1),
    ),
    "a.mul": (
        MUL.partition("\n")[2],
        lambda force: [unit.placeholder.gunnery for unit in force.units],
        [2, 4, 5],
    ),
}
FORMS = {
    "clean": str.encode,
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "old Mac": lambda text: text.replace("\n", "\r").encode("utf-8-sig"),
    "capitals": lambda text: text.upper().encode(),
    "small letters": lambda text: text.lower().encode(),
    "spaced": lambda text: (
        "\n" + text.replace("\n", "  \n\n").replace("=", " = ").replace(":", " :")
    ).encode(),
    "loose accents": lambda text: unicodedata.normalize("NFD", text).encode(),
}


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "Łąka 龍").mkdir()
    (folder / "Forêt.board").write_bytes(BOARD.encode())
    return folder


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", FILES)
def test_the_form_makes_no_difference(folder, name, form):
    (text, look, expected), path = FILES[name], folder / name.upper()
    path.write_bytes(FORMS[form](text))
    reader = {".MTF": read_design, ".BLK": read_design, ".MUL": read_force}.get(path.suffix, load)
    assert look(reader(path)) == expected


def test_a_decimal_comma_among_a_base_s_figures_gets_a_warning(folder):
    (path := folder / "a.yaml").write_bytes(f"{SQUAD}[[1,2], [3,4,90], [2,5, 6]]".encode())
    (notice,) = read(path).notices
    assert (notice.line, notice.message[:35]) == (7, "'[2,5, 6]' is read as three numbers")


def test_a_code_fence_is_named(folder):
    (path := folder / "a.yaml").write_text("```yaml\nmap: {size: 4x4}\n```\n")
    with pytest.raises(ScenarioError, match="code fence"):
        load(path)


def test_accents_in_paths_and_names_without_a_locale(folder):
    (path := folder / "é.mms").write_bytes(FILES["2.mms"][0].encode())
    command = [sys.executable, "-c", "from defilade.editor.cli import main; main()", "export"]
    plain = {**os.environ, "LANG": "C", "LC_ALL": "C"}
    subprocess.run([*command, path, folder / "ü.yaml"], env=plain, check=True, capture_output=True)
    scenario = load(folder / "ü.yaml")
    assert (scenario.name, scenario.sides[0].name, scenario.map.size) == ("é", "Zoë", (1, 2))
