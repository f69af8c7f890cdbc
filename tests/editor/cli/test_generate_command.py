import os
import subprocess
import sys

import pytest

from defilade.scenarios import load, save


@pytest.mark.parametrize(("kind", "size"), [("hex", "16x17"), ("table", "48x36")])
def test_the_same_seed_gives_the_same_file_in_another_process_without_qt(run, tmp_path, kind, size):
    here, there = tmp_path / "here.yaml", tmp_path / "there.yaml"
    options = ["--kind", kind, "--size", size, "--seed", "7", "--style", "town"]
    assert run("generate", here, *options).status == 0
    script = "import sys; sys.modules['PySide6'] = None; from defilade.editor.cli import main; main()"
    command = [sys.executable, "-c", script, "generate", there, *options]
    subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": "1"})
    assert here.read_bytes() == there.read_bytes()
    assert run("check", here) == (0, f"{here}: no problems\n", "")


def test_the_printed_seed_makes_the_map_again(run, tmp_path):
    seed = run("generate", tmp_path / "one.board").out.split()[-1]
    run("generate", tmp_path / "two.board", "--seed", seed)
    assert load(tmp_path / "one.board").map == load(tmp_path / "two.board").map


def test_a_table_takes_units_and_a_mix(run, tmp_path):
    options = "--kind table --size 6x4ft --seed 1 --gap 50mm --mix woods=2,crater --symmetric"
    run("generate", tmp_path / "table.yaml", *options.split())
    table = load(tmp_path / "table.yaml").map
    assert table.size == pytest.approx((72, 48))
    assert {piece.kind for piece in table.pieces} == {"road", "woods", "crater", "low-wall"}


@pytest.mark.parametrize(
    "line",
    [
        "new.png",
        "new.yaml --kind square",
        "new.yaml --size 16",
        "new.yaml --size 0x0",
        "new.yaml --style farmland",
        "new.yaml --gap 2",
        "new.yaml --size 15x17 --symmetric",
        "new.yaml --kind table --size 48",
        "new.yaml --kind table --mix lava=2",
    ],
)
def test_wrong_usage_writes_nothing(run, tmp_path, line):
    name, *options = line.split()
    assert run("generate", tmp_path / name, *options).status == 2
    assert not list(tmp_path.iterdir())


def test_only_force_replaces_more_than_a_map(run, tmp_path):
    path = tmp_path / "one.yaml"
    assert [run("generate", path, "--seed", seed).status for seed in "12"] == [0, 0]
    save(load(path).replace(briefing="At dawn"), path)
    assert (run("generate", path).status, load(path).briefing) == (2, "At dawn")
    assert (run("generate", path, "--force").status, load(path).briefing) == (0, "")


@pytest.mark.parametrize("name", ["mine.yaml", "mine.board"])
def test_a_map_with_comments_or_a_licence_is_not_replaced(run, tmp_path, name):
    path = tmp_path / name
    assert ["old file" in run("generate", path, "--seed", seed).out for seed in "12"] == [False, True]
    path.write_bytes(text := b"# By me\n" + path.read_bytes())
    assert (run("generate", path).status, path.read_bytes()) == (2, text)


OWNED = """
rules: {based_on: open-table, terrain: {ruins: {height: 9, solid: true}, bunker: {like: ruins, closed: true, height: 3}}}
table:
  size: [60, 44]
  pieces:
    - {kind: ruins, at: [10, 10], size: [6, 4]}
    - {kind: ruins, at: [20, 10], size: [4, 6]}
    - {kind: bunker, at: [30, 10], size: [6, 4]}
    - {kind: bunker, at: [40, 10], size: [6, 4]}
    - {kind: building, height: 8, at: [40, 30], size: [6, 4]}
"""


@pytest.mark.parametrize("rules", [None, "Open Table", "warpath", "alpha-strike"])
def test_owned_pieces_arrive_as_they_were(run, tmp_path, rules):
    (owned := tmp_path / "owned.yaml").write_text(OWNED)
    options = ["--pieces", owned, "--size", "60x44", "--seed", "1", *(["--rules", rules] if rules else [])]
    assert run("generate", tmp_path / "new.yaml", *options).status == 0
    made = load(tmp_path / "new.yaml")
    heights = sorted((piece.kind_name, made.height_of(piece)) for piece in made.map.pieces)
    assert heights == [("building", 8), ("bunker", 3), ("bunker", 3), ("ruins", 9), ("ruins", 9)]
    assert (made.map.size, made.map.symmetry) == ((60, 44), "half-turn")
    if rules in (None, "Open Table"):
        assert made.rules == load(owned).rules
    else:
        assert made.rules.based_on == rules
