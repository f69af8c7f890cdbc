"""Typed text and lengths are read as they were meant, or get a message with their line."""

import pytest

from defilade.scenarios.formats.document import read_json, read_yaml
from defilade.scenarios.model.errors import ScenarioError
from defilade.scenarios.model.lengths import read_length

MAP = "map:\n  size: [8, 8]\n"
UNITS = f"{MAP}sides:\n  - name: Red\n    units:\n"


def warnings(text):
    return [(notice.line, notice.message) for notice in read_yaml(text)[1]]


@pytest.mark.parametrize(
    ("text", "line", "cut"),
    [
        (f"briefing: Take objective #1 and hold it\n{MAP}", 1, "#1 and hold it"),
        (f"Game Master: Mine the road,\n  then hill #3\n{MAP}", 2, "#3"),
        (f"name: #1 Company\n{MAP}", 1, "#1 Company"),
        (f"{UNITS}      - name: Wolverine #2\n", 6, "#2"),
        (f"{UNITS}      - weapons:\n          - Laser #2\n", 7, "#2"),
        (f"{MAP}labels:\n  - at: 0101\n    text: Gate [west] #B\n", 5, "#B"),
        (f"{MAP}victory:\n  - side: Red\n    goal: destroy\n    units: Tank #2\n", 6, "#2"),
        (f"briefing:\n  # Orders\n  Take the hill.\n{MAP}", 2, "# Orders"),
    ],
)
def test_text_that_a_comment_cuts_short_gets_a_warning(text, line, cut):
    ((found, message),) = warnings(text)
    assert found == line and message.startswith(f"'{cut}' is read as a comment")


@pytest.mark.parametrize(
    "text",
    [
        f"name: Ford # 2 players\n{MAP}",
        f"name: Ford #the short one\n{MAP}",
        f"name: Ford #I'd rename this\n{MAP}",
        f"name: Ford #A short one\n{MAP}",
        f'name: "Ford #2" #3 is next\n{MAP}',
        f"name: Ford\nturns: 8 #10 was too long\n{MAP}",
        f"briefing: | #1 of 2\n  Take objective #1\n{MAP}",
        f"briefing:\n# to be written\n{MAP}",
        f"name: Ford\n{MAP}  hexes:\n    0101: rough #3 on the paper map\n",
        f"{UNITS}      - {{at: 0101, name: Scout}} #1 target\n",
        f"{MAP}sides:\n  - name: Red\n    colour: #247800\n",
        "table:\n  size: [48, 48]  # not [2,5, 6]\n",
    ],
)
def test_a_real_comment_gets_none(text):
    assert warnings(text) == []


@pytest.mark.parametrize(
    "units",
    [
        "      - name: Tank #1\n      - name: Tank #2\n",
        "      - {name: A}\n      - {name: Tank #2, at: 0101}\n",
    ],
)
def test_an_error_that_a_number_sign_causes_says_so(units):
    with pytest.raises(ScenarioError, match=r"^7: .*'#2' starts a comment here"):
        read_yaml(UNITS + units)


def test_another_error_does_not_blame_a_quoted_number_sign():
    with pytest.raises(ScenarioError, match=r"did you mean 'gunnery'\?$"):
        read_yaml(UNITS + '      - {name: "Tank #2", gunery: 3}\n')


@pytest.mark.parametrize(
    ("text", "millimetres"),
    [
        *[
            (text, 1200)
            for text in ("1,200 mm", "1.200mm", "1 200 mm", "1\u202f200 MM", "1,200 m", "120,0 cm")
        ],
        ("1,219.2 mm", 1219.2),
        ("3.175 mm", 3.175),
        ("0,500 mm", 0.5),
        ("1,2 mm", 1.2),
        ("25,400 mm", 25.4),
        ('1,250"', 31.75),
        ("4’", 1219.2),
        ("1 foot", 304.8),
    ],
)
def test_a_length_with_a_separator(text, millimetres):
    assert read_length(text) * 25.4 == pytest.approx(millimetres)


def test_a_figure_that_may_be_in_thousands_is_refused():
    with pytest.raises(ScenarioError, match=r"^6: tons: '1,500' could mean 1500 or 1\.5;"):
        read_yaml(f"{UNITS}      - tons: 1,500\n")


def test_a_table_in_millimetres_with_commas():
    assert read_yaml("table:\n  size: 1,778 x 1,270 mm\n")[0].map.size == pytest.approx((70, 50))


def table(size="[48, 48]", unit=""):
    return f"table:\n  size: {size}\nsides:\n  - name: Red\n    units:\n      - bases: [[2, 2]]\n        {unit}\n"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (table("6x4"), 2, "the table is 6 x 4 inches; if you mean feet, write ft after each figure"),
        (table("[6, 4 ft]"), 2, "the table is 6 x 48 inches; if you mean feet, write ft after each figure"),
        (
            table("1200 x 900"),
            2,
            "the table is 1200 x 900 inches; if you mean millimetres, write mm after each figure",
        ),
        (
            table(unit="base: 25"),
            7,
            "the base of 'Unit' is 25 inches; if you mean millimetres, write mm after each figure",
        ),
        (
            table(unit="Hull: [90, 50]"),
            7,
            "the hull of 'Unit' is 90 x 50 inches; if you mean millimetres, write mm after each figure",
        ),
    ],
)
def test_a_bare_length_that_is_unlikely_in_inches_gets_a_warning(text, line, message):
    assert warnings(text) == [(line, message)]


@pytest.mark.parametrize("size", ["6x4 ft", "6' x 4'", "6 x 4 in", "[12, 12]", "72x48"])
def test_a_likely_table_gets_none(size):
    assert warnings(table(size, "base: 25mm")) == []


def test_json_gets_the_same_warning():
    (notice,) = read_json('{"table":\n {"size": [6, 4]}}')[1]
    assert (notice.line, notice.message[:25]) == (2, "the table is 6 x 4 inches")
