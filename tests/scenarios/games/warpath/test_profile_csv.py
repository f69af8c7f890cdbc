"""Profiles to and from spreadsheets."""

import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from defilade.scenarios.games.warpath.library.csv_file import BadRows, read_csv, write_csv
from defilade.scenarios.games.warpath.library.profiles import as_profile, with_built_in
from defilade.scenarios.games.warpath.unit import WarpathUnit
from defilade.scenarios.model.errors import ScenarioError
from defilade.scenarios.model.value import validate


def profile(name, **figures):
    return as_profile(validate(WarpathUnit, {"name": name, "bases": 2, **figures}))


JAEGER = profile(
    "Jäger – Elite",
    type="walker",
    points=1200,
    speed=[5.5, 8],
    shoot=4,
    armour=6,
    base="32mm",
    keywords=["stealthy", "Scout"],
    weapons=[
        {"name": "Gun", "range": 12.5, "dice": 2, "keywords": ["ap 1"]},
        {"name": "Mortar", "range": 30, "min_range": 6, "keywords": ["blast"]},
    ],
)
DATES = "8-May", "05. Aug", "5/8/2026", "2026-05-08 00:00:00", "46150", "05.08.", "05/08", "5月8日"
TYPED = [
    ["My army"],
    [],
    ["POINTS", " unit ", "Type", "bases", "Speed", "SH", "Armor", "Base (mm)",
     "Keywords", "Weapon", "Range", "ADice", "Keywords"],
    ["1.200", "Jäger – Elite", "Walker", "2,0", "5,5/8", "4+", "6+", "32",
     "Stealthy; Scout", "Gun", '12,5"', "2", "AP(1)"],
    [""] * 13,
    ["", "", "", "", "", "", "-", "", "", "Mortar", "6-30", "", "Blast"],
]  # fmt: skip


def saved(folder, rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    (folder / "army.csv").write_bytes(text.getvalue().encode(encoding))
    return folder / "army.csv"


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_list_is_read_as_a_spreadsheet_saves_it(tmp_path, delimiter, encoding):
    assert read_csv(saved(tmp_path, TYPED, delimiter, encoding)) == ([JAEGER], [])


@pytest.mark.parametrize("delimiter", ",;")
def test_a_round_trip_loses_nothing(tmp_path, delimiter):
    odd = profile(
        "Ark",
        faction="Free; Ports",
        points=0,
        strength=0,
        height=0.00001,
        speed=["10cm", "15cm"],
        hull=["100mm", 2.125],
        save=7,
        assault=3,
        keywords=["Transport (6, infantry)", "resilience 2"],
    )
    oval = profile("Riders", base=["60mm", "35mm"])
    profiles = with_built_in(
        [JAEGER, odd, oval, profile("Wide", base=14, weapons=[{"name": "Fist", "range": 0}])]
    )
    write_csv(profiles, tmp_path / "out.csv", delimiter)
    assert read_csv(tmp_path / "out.csv") == (profiles, [])
    assert b'"60mm x 35mm"' in (tmp_path / "out.csv").read_bytes()


def test_every_figure_of_a_profile_has_a_column():
    state = {"arrives", "hidden", "token", "pinned", "order"}
    columns = "name faction type bases points speed shoot assault armour save strength height base hull keywords weapons"
    assert set(WarpathUnit.model_fields) == state | set(columns.split())


def test_what_is_written_holds_nothing_that_a_spreadsheet_converts(tmp_path):
    write_csv([JAEGER], tmp_path / "out.csv")
    data = (tmp_path / "out.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf") and data.endswith(b"\r\n")
    first, second = (
        {k: v for k, v in row.items() if v} for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    )
    assert [first[key] for key in ("Advance", "Sprint", "Shoot", "Base", "Range")] == [
        "5.5in",
        "8",
        "4+",
        "32mm",
        "12.5in",
    ]
    assert second == {
        "Name": "Jäger – Elite",
        "Weapon": "Mortar",
        "Range": "30",
        "Min range": "6",
        "Dice": "1",
        "Weapon keywords": "blast",
    }


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        *(
            (text, f"'{text}")
            for text in (
                "=1+1",
                "+A1",
                "-2 Squad",
                "@SUM(A1)",
                "007",
                "5/8",
                "May 5",
                "TRUE",
                "'=x",
                '="a"',
                "#REF!",
            )
        ),
        *((text, text) for text in ("'Ard Boys", "3rd Rifles", '6" Gun', "Marines")),
    ],
)
def test_text_stays_text_and_comes_back_unchanged(tmp_path, text, cell):
    unit = profile(
        text, faction=text, keywords=[text], weapons=[{"name": text, "range": 6, "keywords": [text]}]
    )
    write_csv([unit], tmp_path / "out.csv")
    (row,) = csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text("utf-8-sig")))
    assert {row[key] for key in ("Name", "Faction", "Keywords", "Weapon", "Weapon keywords")} == {cell}
    assert read_csv(tmp_path / "out.csv").profiles == [unit]


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.text("'\"=+-@#,;\t\n ()1/.eé–", min_size=1, max_size=6).filter(str.strip))
def test_any_name_comes_back(tmp_path_factory, text):
    unit, path = (
        profile(text, faction=text, weapons=[{"name": text, "range": 6}]),
        tmp_path_factory.getbasetemp() / "any.csv",
    )
    write_csv([unit], path)
    assert read_csv(path).profiles == [unit]


@pytest.mark.parametrize(
    ("column", "cell", "cause"),
    [
        *((4, date, "is a date, which a spreadsheet makes of figures such as 5/8") for date in DATES),
        (4, "0,625", "worked it out as a fraction"),
        (4, "8/5", "which is no slower"),
        (10, "Jun-30", "is a date"),
        (10, "02. Mai", "is a date"),
        (10, "", "'Range' is missing"),
        (1, "#NAME?", "a spreadsheet's error"),
        (1, "", "'Name' is missing"),
        (0, "12.5", "expected a whole number"),
        (2, "wlaker", "did you mean 'walker'"),
        (3, "0", "1 to 100 bases"),
        (5, "four", "expected a whole number"),
        (6, "", "'Armour' is missing"),
        (11, "99", "at most 30"),
        (12, "ap 9", "a number from 1 to 8"),
    ],
)
def test_a_bad_cell_is_named_with_its_file_row_and_column(tmp_path, column, cell, cause):
    rows = [list(row) for row in TYPED]
    rows[3][column] = cell
    with pytest.raises(ScenarioError) as raised:
        read_csv(saved(tmp_path, rows))
    place = f"army.csv: row 4, column {'ABCDEFGHIJKLM'[column]} ({TYPED[2][column].strip()}): "
    assert place in str(raised.value) and cause in str(raised.value)


HEAD = "Name,Bases,Shoot,Armour"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("just some words", "no row of headings"),
        ("Name,Shoot\nA,4", "row 1: the headings lack Bases and Armour"),
        (f"{HEAD},SH\nA,1,4,4,4", "row 1, column E .SH.: it repeats column C"),
        (HEAD, "no unit under the headings"),
        (f"{HEAD}\nA,1,4,4\na,2,4,4", "row 3, column B .Bases.: this differs from row 2"),
        (f"{HEAD},Keywords\nA,1,4,4,stealthy,strider", "row 2, column F: this is beyond the last heading"),
        (f'{HEAD}\nA,1,4,4\n"B,1,4,4\nC,1,4,4', "row 3: a cell starts with a quotation mark"),
        (f"{HEAD},Base\nA,1,4,4,25", "'25' would be inches"),
        (f"{HEAD},Advance\nA,1,4,4,5", "row 2: 'Sprint' is missing"),
        (HEAD + "".join(f"\nU{n},1,4,4" for n in range(2001)), "the limit is 2,000 profiles"),
        (f"{HEAD}\nA,1,4,4\nTotal,1,4,4", "row 3, column A .Name.: this is a row of totals"),
        ("PK\x03\x04", "save it as CSV"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, text, cause):
    (tmp_path / "army.csv").write_text(text)
    with pytest.raises(ScenarioError, match=cause):
        read_csv(tmp_path / "army.csv")


def test_every_bad_row_is_named_at_once(tmp_path):
    (tmp_path / "army.csv").write_text(f"{HEAD}\nA,1,x,4\nB,1,4,4\nC,1,4,99")
    with pytest.raises(BadRows) as raised:
        read_csv(tmp_path / "army.csv")
    assert [fault.partition(":")[0] for fault in raised.value.faults] == [
        "row 2, column C (Shoot)",
        "row 4, column D (Armour)",
    ]


def test_what_is_left_out_or_doubtful_is_noted(tmp_path):
    rows = f"{HEAD},Pionts,Keywords,Weapon,Range\nA,1,4,4,90,stelthy,Gun,6\nA,,,,,,Gun,6"
    (tmp_path / "army.csv").write_text(rows)
    assert read_csv(tmp_path / "army.csv").notes == [
        "row 1, column E (Pionts): the column is not read; did you mean 'Points'?",
        "row 1: there is no Type column, so every unit is infantry",
        "row 2: A: the keyword 'stelthy' is not played (did you mean 'stealthy'?)",
        "row 3: A has Gun already, so this is another",
    ]


ARMED = "Name,Type,Bases,Speed,Shoot,Assault,Armour,Weapon,Range,Dice,Weapon keywords"


def sheet_of(folder, *rows):
    (folder / "army.csv").write_text("\n".join(rows))
    return read_csv(folder / "army.csv")


def test_every_fault_of_a_row_is_named_in_the_order_of_the_sheet(tmp_path):
    rows = "A,,,5/8,4,,4,,,,", "B,Monster,1,8/5,4,,99,Spit,far,D6,ap 9", "C,,1,8-May,4,,4,Gun,,99,"
    with pytest.raises(BadRows) as raised:
        sheet_of(tmp_path, ARMED, *rows)
    places = [re.sub(r"row (\d), column (\w).*", r"\2\1", fault) for fault in raised.value.faults]
    assert " ".join(places) == "C2 B3 D3 G3 I3 J3 K3 D4 I4 J4"


def test_titles_and_melee_weapons_are_left_out_with_a_note(tmp_path):
    rows = "PLAGUE,,,,", "Brute,,1,,-,3,4,Claws,Melee,2,", "Ghoul,,,,", ",,2,,6,,4,,,,"
    profiles, notes = sheet_of(tmp_path, ARMED, *rows)
    assert [(each.name, each.weapons, each.assault) for each in profiles] == [
        ("Brute", (), 3),
        ("Ghoul", (), 6),
    ]
    assert notes == [
        "row 2: 'PLAGUE' has no figures, so it is taken for a title and left out",
        "row 3: the melee weapon is left out; Brute fights with its Assault figure",
    ]
    profiles, notes = sheet_of(tmp_path, f"Faction,{HEAD}", ",A,1,4,4", "ELITES,,,,", "Orx,B,1,4,4")
    assert [each.faction for each in profiles] == ["", "Orx"] and "row 3: 'ELITES' has no figures" in notes[
        -1
    ]


@pytest.mark.parametrize(
    ("cell", "keywords"),
    [
        ("Re-roll hits / Ignores Cover", ("reroll hits", "ignores-cover")),
        ("AP2/Pinning", ("ap 2", "pinning")),
        ("Barrage 1/2 / Mode (hot/cold)", ("Barrage 1/2", "Mode (hot/cold)")),
        ("n/a", ()),
    ],
)
def test_a_slash_parts_keywords(tmp_path, cell, keywords):
    assert sheet_of(tmp_path, ARMED, f"A,,1,,4,,4,Gun,6,1,{cell}").profiles[0].weapons[0].keywords == keywords


def test_a_unit_with_no_weapon_is_written_without_shoot(tmp_path):
    write_csv([profile("Zombies", shoot=3)], tmp_path / "out.csv")
    (row,) = csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text("utf-8-sig")))
    assert (row["Shoot"], row["Assault"]) == ("", "3+")
