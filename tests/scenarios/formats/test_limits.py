"""The limits of docs/file-format.md. `benchmarks/limits.py` measures what the refusals cost."""

import base64
import io
import json
import struct
import sys

import pytest

from defilade.scenarios.designs.files import read_design
from defilade.scenarios.formats import load
from defilade.scenarios.formats.megamek.mul import read_force
from defilade.scenarios.model.errors import ScenarioError
from defilade.scenarios.model.picture import pixels_of
from unit_samples import MUL, blk, mtf

MAP, TABLE = "map: {size: [4, 4]}\n", "table: {size: [72, 48]}\n"


def opened(path, text):
    path.write_text(text)
    return {".mtf": read_design, ".blk": read_design, ".mul": read_force}.get(path.suffix, load)(path)


def listed(item, count):
    return "[" + ", ".join(item.replace("#", str(number)) for number in range(count)) + "]"


def pieces(text):
    return f"table: {{size: [72, 48], pieces: {text}}}"


def mech(keys):
    return f"{MAP}sides: [{{name: A, units: [{{{keys}}}]}}]"


def squad(keys):
    return f"{TABLE}sides: [{{name: A, units: [{{bases: [[1, 1]], {keys}}}]}}]"


def gun(keys):
    return squad(f"weapons: [{{name: G, range: 9, {keys}}}]")


def png(width, height, more=0):
    data = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height) + bytes(more)
    return f"{MAP}tracing: {{at: [1, 1], width: 1, picture: {base64.b64encode(data).decode()}}}"


# The file's ending, the limit, a file that holds so many, and what is said of one more.
LIMITS = {
    "columns": ("yaml", 999, lambda n: f"map: {{size: [{n}, 1]}}", "1 to 999 columns"),
    "hexes": ("yaml", 500, lambda n: f"map: {{size: [500, {n}]}}", "at most 250,000 hexes"),
    "hexes of a board": ("board", 500, lambda n: f"size 500 {n}", "at most 250,000 hexes"),
    "level": ("yaml", 999, lambda n: f"map: {{size: 1x1, hexes: {{0101: level -{n}}}}}", "-999 to 999"),
    "sides": ("yaml", 64, lambda n: f"{MAP}sides: {listed('{name: S#}', n)}", "at most 64 items"),
    "units": (
        "yaml",
        1000,
        lambda n: f"{MAP}sides: [{{name: A, units: {listed('{name: U#}', n)}}}]",
        "most 1000",
    ),
    "weapons": ("yaml", 200, lambda n: mech(f"weapons: {listed('PPC', n)}"), "at most 200 items"),
    "walk": ("yaml", 40, lambda n: mech(f"walk: {n}"), "at most 40"),
    "run": ("yaml", 60, lambda n: mech(f"run: {n}"), "at most 60"),
    "jump": ("mtf", 60, lambda n: mtf(jump=n), "at most 60"),
    "cruise": ("blk", 40, lambda n: blk(cruiseMP=n), "at most 40"),
    "table": ("yaml", 1200, lambda n: f"table: {{size: [{n}, 1]}}", "at most 1200"),
    "pieces": ("yaml", 2000, lambda n: pieces(listed("{kind: hill, at: 1x1, size: 1x1}", n)), "most 2000"),
    "corners": (
        "yaml",
        2000,
        lambda n: pieces(f"[{{kind: road, line: {listed('[#mm, 1]', n)}}}]"),
        "most 2000",
    ),
    "bases": ("yaml", 100, lambda n: squad("").replace("[[1, 1]]", listed("[1, 1]", n)), "at most 100 items"),
    "guns": ("yaml", 20, lambda n: squad(f"weapons: {listed('{name: G, range: 1}', n)}"), "at most 20 items"),
    "dice": ("yaml", 30, lambda n: gun(f"dice: {n}"), "at most 30"),
    "templates": ("yaml", 12, lambda n: gun(f"keywords: blast {n}"), "from 1 to 12"),
    "zones": ("yaml", 200, lambda n: f"{MAP}zones: {listed('{name: Z#}', n)}", "at most 200 items"),
    "objectives": (
        "yaml",
        200,
        lambda n: f"{MAP}objectives: {listed('{letter: #, at: 0101}', n)}",
        "most 200",
    ),
    "victory": ("yaml", 200, lambda n: f"{MAP}victory: {listed('{side: A, goal: hold}', n)}", "at most 200"),
    "labels": ("yaml", 2000, lambda n: f"{MAP}labels: {listed('{text: T, at: 0101}', n)}", "at most 2000"),
    "turns": ("yaml", 999, lambda n: f"{MAP}turns: {n}", "at most 999"),
    "pixels": ("yaml", 8192, lambda n: png(16384, n), "over 134 million pixels"),
    "text": ("yaml", 50_000, lambda n: f"{MAP}name: {'a' * n}", "the limit is 50,000 characters"),
    "a board's line": ("board", 50_000, lambda n: "size 1 1\n" + "tag ".ljust(n, "a"), "50,000 characters"),
    "a board's other lines": ("board", 10_000, lambda n: "size 1 1\n" + "tag a\n" * (n - 1), "is 10,000"),
    "items": (
        "yaml",
        10_000,
        lambda n: f"map: {{size: 1x1, board: {{tags: {listed('a', n)}}}}}",
        "over 10,000",
    ),
    "lines": ("yaml", 2_000_000, lambda n: MAP + "\n" * (n - 1), "the limit is 2,000,000 lines"),
    "a design": ("mtf", 2**20, lambda n: mtf().ljust(n), "the limit is 1 MB"),
    "a force": ("mul", 4 * 2**20, lambda n: '<entity chassis="A"/>'.ljust(n), "the limit is 4 MB"),
    "a force's units": (
        "mul",
        1000,
        lambda n: "<unit>" + '<entity chassis="A"/>' * n + "</unit>",
        "is 1,000",
    ),
    "a force's nesting": (
        "mul",
        32,
        lambda n: "<unit>" * (n - 1) + '<entity chassis="A"/>' + "</unit>" * (n - 1),
        "32 levels",
    ),
}


@pytest.mark.parametrize(("ending", "limit", "file", "cause"), LIMITS.values(), ids=LIMITS)
def test_a_file_is_read_at_a_limit_and_refused_past_it(tmp_path, ending, limit, file, cause):
    opened(tmp_path / f"at.{ending}", file(limit))
    with pytest.raises(ScenarioError, match=cause):
        opened(tmp_path / f"past.{ending}", file(limit + 1))


ALIASES = f"a: &a {listed('x', 999)}\nb: {listed('*a', 251)}"
REFUSED = {
    "values": ("json", lambda: listed(listed("1", 9000), 90), "the limit is 800,000 values"),
    "nested YAML": ("yaml", lambda: "[" * 33 + "]" * 33, "the limit is 32 levels"),
    "nested JSON": ("json", lambda: "[" * 33 + "]" * 33, "the limit is 32 levels"),
    "aliases": ("yaml", lambda: ALIASES, "the limit is 250,000 values"),
    "a long key": ("json", lambda: json.dumps({"a" * 50_001: 1}), "50,000 characters"),
    "listed hexes": ("yaml", lambda: "hexes: [" + "a," * 250_001 + "]", "over 250,000 items"),
    "hex lines": ("board", lambda: 'hex 0101 0 "" ""\n' * 250_001, "the limit is 250,000"),
    "a picture": ("yaml", lambda: png(1, 1, 40 << 20), "over 40 MB"),
    "version 1": ("mms", lambda: "MMSVersion=1\n".ljust(2**20 + 1), "the limit is 1 MB"),
    "walls": ("uvtt", lambda: listed("{}", 100_001), "the limit is 100,000"),
    "an object": ("yaml", lambda: MAP + "name: !!python/name:os.getcwd ''", "no use for YAML tags"),
    "an object in a .mms": ("mms", lambda: "MMSVersion: 2\nname: !!python/name:os.getcwd ''", "YAML tags"),
    "an entity": (
        "mul",
        lambda: MUL.replace("<unit>", '<!DOCTYPE unit [<!ENTITY a "b">]><unit>'),
        "XML entity",
    ),
    "a negative board": ("board", lambda: "size -4 4", "cannot be -4 x 4"),
}


@pytest.mark.parametrize(("ending", "file", "cause"), REFUSED.values(), ids=REFUSED)
def test_what_is_refused(tmp_path, ending, file, cause):
    with pytest.raises(ScenarioError, match=cause):
        opened(tmp_path / f"a.{ending}", file())


def test_a_file_of_over_64_mb_is_refused(tmp_path):
    with (tmp_path / "a.yaml").open("wb") as file:
        file.truncate(64 * 2**20 + 1)
    with pytest.raises(ScenarioError, match="the limit is 64 MB"):
        load(tmp_path / "a.yaml")


def test_prose_may_be_long(tmp_path):
    assert len(opened(tmp_path / "a.yaml", f"{MAP}Game Master: {'a' * 60_000}").game_master) == 60_000


SIZES = [
    ("yaml", "map: {size: [@, 4]}"),
    ("yaml", "table: {size: [@, 4]}"),
    ("yaml", pieces("[{kind: hill, at: [1, 1], size: [@, 1]}]")),
    ("yaml", pieces("[{kind: hill, at: [1, 1], size: [1, 1], height: @}]")),
    ("yaml", pieces("[{kind: road, line: [[1, 1], [2, 2]], width: @}]")),
    ("yaml", squad("base: @")),
    ("yaml", gun("min_range: @")),
    ("yaml", png(1, 1).replace("width: 1", "width: @")),
    ("yaml", TABLE + "rules: {sight: {woods_depth: @}}"),
    ("json", '{"table": {"size": [@, 4]}}'),
    ("uvtt", '{"resolution": {"map_size": {"x": @, "y": 4}}}'),
    ("mtf", mtf(mass="@")),
    ("blk", blk(tonnage="@")),
]


@pytest.mark.parametrize(("ending", "text"), SIZES, ids=range(len(SIZES)))
def test_a_size_is_finite_and_not_negative(tmp_path, ending, text):
    opened(tmp_path / f"a.{ending}", text.replace("@", "2"))
    for size in ("NaN", "Infinity", "-Infinity", "1e999", "-2"):
        with pytest.raises(ScenarioError, match=f"'{size}'|cannot be -2|should be (at least|more than)"):
            opened(tmp_path / f"a.{ending}", text.replace("@", size))


@pytest.mark.parametrize(("kind", "quality"), [("png", -1), ("jpeg", -1), ("webp", 50), ("webp", 100)])
@pytest.mark.parametrize("colour", [0xFF336699, 0x80336699])
def test_a_picture_s_size_is_read_from_its_header(tmp_path, kind, quality, colour):
    gui = pytest.importorskip("PySide6.QtGui", exc_type=ImportError)
    image = gui.QImage(301, 7, gui.QImage.Format.Format_ARGB32)
    image.fill(colour)
    if not image.save(str(path := tmp_path / f"a.{kind}"), quality=quality):
        pytest.skip(f"this Qt does not write {kind}")
    assert pixels_of(path.read_bytes()) == (301, 7)


def test_a_bad_question_does_not_stop_the_rest(run, tmp_path, monkeypatch):
    (tmp_path / "a.yaml").write_text(MAP)
    sound = '{"ask": "line", "from": "0101", "to": "0102"}'
    lines = [
        sound.ljust(100_000),
        sound.ljust(100_001),
        sound.rjust(350_000),
        "9" * 5000,
        "[" * 50_000,
        sound,
    ]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
    first, *refused, last = map(json.loads, run("query", tmp_path / "a.yaml").out.splitlines())
    assert first == last == {"hexes": ["0101", "0102"]}
    assert [answer["error"][:24] for answer in refused] == [
        *["the question is too long"] * 2,
        *["the question is not JSON"] * 2,
    ]
