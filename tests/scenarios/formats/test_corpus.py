"""Real boards, made by other people."""

import re

import pytest

from defilade.scenarios.formats import load, read, save
from defilade.scenarios.model.errors import ScenarioError
from support import SHARED, needs_shared

pytestmark = needs_shared

HISTORIC = SHARED / "corpus" / "megamek" / "boards-historic"
REFUSED = {
    HISTORIC / "2002-03-28 largelakes1.board": "format of 2002",
    HISTORIC / "2021-06-20 48x51 Water Pure Industries - Factory Port.board": "no size",
}
LOADABLE = sorted(set((SHARED / "corpus").rglob("*.board")) - set(REFUSED))


def plainly_read(path):
    """The hexes in order and the other statements, without the product's help."""
    text = path.read_text(encoding="utf-8")
    width, height = map(int, re.search(r"(?m)^size (\d+) (\d+)", text).groups())
    hexes = [
        (int(level), dict(re.findall(r"(\w+):(-?\d+(?::-?\d+)?)(?=;|$)", items)), theme)
        for level, items, theme in re.findall(r'(?m)^hex \d+ (-?\d+) "(.*)" "(.*)"', text)
    ]
    hexes += [(0, {}, "")] * (width * height - len(hexes))
    others = sorted(line.strip() for line in re.findall(r"(?m)^(?:#|size|tag|option|background).*", text))
    return hexes[: width * height], others


@pytest.mark.parametrize("path", LOADABLE, ids=lambda path: path.stem)
def test_board_to_yaml_to_board_keeps_every_hex(path, tmp_path):
    save(load(path), tmp_path / "between.yaml")
    save(load(tmp_path / "between.yaml"), tmp_path / "after.board")
    assert plainly_read(tmp_path / "after.board") == plainly_read(path)


@pytest.mark.parametrize("path", REFUSED, ids=lambda path: path.stem)
def test_the_unloadable_are_refused(path):
    with pytest.raises(ScenarioError, match=REFUSED[path]):
        load(path)


def test_the_boards_known_to_be_invalid_are_those_with_faults():
    rows = [line.split("\t") for line in (SHARED / "corpus" / "MANIFEST.tsv").read_text("utf-8").splitlines()]
    invalid = {SHARED / "corpus" / row[0] for row in rows if "historic" in row[0] and "INVALID" in row[4]}
    # The manifest leaves out the rule on neighbouring buildings.
    faulty = {
        path
        for path in set(HISTORIC.iterdir()) - set(REFUSED)
        if any("would reject" in n.message and "joins" not in n.message for n in read(path).notices)
    }
    assert faulty == invalid != set()
