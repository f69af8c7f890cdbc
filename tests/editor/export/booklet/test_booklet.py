"""The booklet's command, and its pages for players and organisers."""

import re
from random import Random

import pytest
from pdf_reader import needs_poppler, pages, poppler, words

from defilade.resources import FOLDER
from defilade.scenarios import load
from support import box, squad

pytestmark = needs_poppler
EXAMPLES = FOLDER / "examples"
ELL = [(0, 0), (5, 0), (5, 1), (1, 1), (1, 3), (0, 3)]


def mission(*pieces, **keys):
    zones = [
        {"name": "Near", "side": "Blue", "edge": "south", "depth": 10},
        {"name": "Far", "side": "Red", "outlines": [[(0, 0), (37, 0), (0, 13)]]},
    ]
    return {
        "name": "Crossroads",
        "turns": 5,
        "table": {"size": (48, 36), "pieces": list(pieces)},
        "sides": [{"name": "Blue"}, {"name": "Red"}],
        "zones": zones,
        "objectives": [{"letter": "A", "name": "Well", "at": (31, 20), "points": 2}],
        **keys,
    }


def page_with(pdf, text):
    (page,) = [page for page in pages(pdf)[1:] if text in page]
    return page


def in_order(pdf):
    """The words as they were written, so that columns do not mix."""
    return " ".join(poppler("pdftotext", "-raw", pdf, "-").decode().split())


def test_the_cover_gives_the_page_of_each_part(booklet):
    rounds = [load(EXAMPLES / f"{name}.yaml") for name in ("mill-road", "kiln-ridge")]
    options = "--title", "Autumn Open", "--subtitle", "3 May, Ely", "--tables", 20
    cover, *rest = pages(booklet(*rounds, mission(), options=options)[0])
    assert "Autumn Open 3 May, Ely 3 rounds · 20 tables" in cover
    for number, (page, name) in enumerate(
        zip(
            re.findall(r"Mission: page (\d+)", cover), ("Mill road", "Kiln ridge", "Crossroads"), strict=True
        ),
        1,
    ):
        assert f"Round {number} {name}" in rest[int(page) - 2]
    spans = re.findall(r"Terrain: pages (\d+)-(\d+)", cover)
    assert [int(page) for span in spans for page in span] == [
        n for n, text in enumerate(rest, 2) if "Terrain:" in text
    ]
    assert "Each table needs" in rest[int(re.findall(r"Pieces for 20 tables Page (\d+)", cover)[0]) - 2]
    assert "Score sheet: Mill road" in rest[int(re.findall(r"Score sheets Page (\d+)", cover)[0]) - 2]


def test_a_rounds_page_has_its_mission_deployment_and_scoring(booklet):
    sides = [
        {"name": "Blue", "limit": 1500},
        {"name": "Red", "limit": 1200, "units": [squad("Rifles", (4, 30), points=100)]},
    ]
    results = [{"name": "Win", "lead": 3}]
    pdf, said = booklet(mission(briefing="Hold the **well**.", sides=sides, results=results))
    text = in_order(pdf)
    assert "1,200" not in text and "a side that has units keeps its limit secret" in said
    assert "the most points win, and a lead of less than 3 is a draw" in text
    assert "Hold the well." in text
    assert 'Blue Up to 1,500 points. Deploys within 10" of the south edge.' in text
    assert 'A · Well 17" from the east, 16" from the south. Radius 3"' in text
    assert "whoever holds objective A (Well) scores 2 points" in text
    assert {"10", "11", "13", "17", "16"} <= set(pages(pdf)[1].split())  # the diagram's figures
    assert "Rifles" not in text


def test_centimetres_leave_no_inches(booklet):
    pdf, _ = booklet(mission(box("building", 10, 10, 16, 14, height=4)), options=["--cm"])
    text = in_order(pdf)
    assert '"' not in text
    assert "121.9 cm × 91.4 cm table" in text and "43 cm from the east, 40.5 cm from the south" in text
    assert "15 × 10 cm · 10.2 cm high" in text


def test_like_pieces_are_counted_together_and_used_again(booklet):
    def ell(x, y, turn=1, mirrored=False, **keys):
        corners = (complex(a, -b if mirrored else b) * turn + complex(x, y) for a, b in ELL)
        return {"kind": "ruins", "height": 3, "outline": [(c.real, c.imag) for c in corners], **keys}

    hut = {"kind": "building", "height": 2, "at": (30, 20), "size": (4, 6), "angle": 30}
    first = mission(ell(10, 10), ell(20, 10, 0.6 + 0.8j), ell(30, 10, -1j, mirrored=True), hut)
    slab = box("ruins", 20, 20, 25, 23, height=3)  # of the same size, but no L
    second = mission(ell(10, 20), ell(10, 30, height=5), slab, box("building", 1, 1, 7, 5, height=2), hut)
    page = page_with(booklet(first, second, options=["--tables", 20])[0], "Each table needs")
    assert 'Building · 6 × 4" · 2" high 1 2 2 40' in page
    assert 'Ruins · 5 × 3" · 3" high 3 1 3 60' in page
    assert 'Ruins · 5 × 3" · 3" high – 1 1 20' in page
    assert 'Ruins · 5 × 3" · 5" high – 1 1 20' in page
    assert "Objective marker 1 1 1 20" in page
    assert "Each table needs 8 pieces, which makes 160 in all." in page


def test_a_house_kind_has_its_own_name_and_count(booklet):
    rules = {"based_on": "open-table", "terrain": {"crates": {"like": "ruins", "height": 2}}}
    pdf, _ = booklet(mission(box("crates", 1, 1, 4, 3), box("ruins", 11, 1, 14, 3, height=2), rules=rules))
    page = page_with(pdf, "Each table needs")
    assert 'Crates Plays like ruins; 2" high' in in_order(pdf)
    assert 'Crates · 3 × 2" · 2" high 1 1' in page and 'Ruins · 3 × 2" · 2" high 1 1' in page


def test_a_game_without_a_playtest_is_given_no_rules_of_ours(booklet):
    assert "greatest strength" in in_order(booklet(mission())[0])
    text = in_order(booklet(mission(rules="open-table"))[0])
    assert "greatest strength" not in text and "no enemy unit is left" not in text
    assert "Objectives held: 2 points for A" in text and "After turn 5 the most points win" in text


def test_score_sheets_follow_the_scoring_and_the_turns(booklet):
    scoring = [
        {"side": "Blue", "goal": "destroy", "per_worth": 100},
        {"side": "Red", "goal": "hold", "points": 3, "when": "each-turn"},
    ]
    sides = [{"name": "Blue", "points": 4}, {"name": "Red"}]
    first = mission(turns=7, scoring=scoring, sides=sides, results=[{"name": "Rout", "lead": 5}])
    second = mission(name="Raid", objectives=[], victory=[{"side": "Red", "goal": "survive"}])
    sheets = page_with(booklet(first, second, mission(name="Siege", turns=25))[0], "Score sheet:")
    one, two, three = sheets.split("Score sheet:")[1:]
    blue, red = one.split("Red Name")
    assert "Turn 1 2 3 4 5 6 7 Total" in blue and "Points at the start 4" in blue
    assert "Blue scores 1 point for every full 100 points" in blue and "Red scores 3 points" in red
    assert "Objectives held: 2 points for A" in blue and "Objectives held: 2 points for A" in red
    assert "Rout: a lead of 5 points or more" in red
    assert "Turn" not in two and "Red wins if it still has all of its units" in two
    assert "1–3 4–6" in three and "22–24 25 Total" in three


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_three_crowded_and_wordy_rounds_take_twelve_pages(booklet, paper):
    def crowded(seed):
        dice = Random(seed)
        spots = ((dice.uniform(3, 45), dice.uniform(3, 33)) for _ in range(55))
        pieces = (
            {"kind": "ruins", "at": at, "size": (dice.uniform(1, 9), dice.uniform(1, 5))} for at in spots
        )
        scoring = [
            {"side": side, "goal": "hold", "points": n} for side in ("Blue", "Red") for n in range(1, 5)
        ]
        return mission(
            *pieces, briefing="Hold the line until dusk. " * 40 * 4**seed + "Farewell.", scoring=scoring
        )

    pdf, said = booklet(*map(crowded, (0, 1, 2)), options=["--paper", paper, "--low-ink"])
    assert len(pages(pdf)) == 12
    assert "Farewell." in pages(pdf)[1] and "Farewell." in pages(pdf)[4]
    assert "The briefing is cut short" in pages(pdf)[7] and "Winning" in pages(pdf)[7]
    assert "the briefing of round 3 is cut short" in said and "briefing of round 2" not in said


@pytest.mark.parametrize(
    "briefing", ["# A\n" * 900, f"![map]({'x' * 20_000})\n\nMore."], ids=["headings", "picture"]
)
def test_a_briefing_is_never_cut_in_silence(booklet, briefing):
    pdf, said = booklet(mission(briefing=briefing))
    assert "The briefing is cut short" in pages(pdf)[1] and "is cut short" in said


def test_secrets_change_nothing(booklet):
    sides = [{"name": "Blue", "limit": 900, "units": [squad("Rifles", (4, 30))]}, {"name": "Red"}]
    plain = mission(
        box("woods", 1, 1, 7, 5),
        sides=sides,
        victory=[{"side": "Red", "goal": "destroy", "units": ["Rifles"]}],
    )
    blue = {
        **sides[0],
        "briefing": "Flank",
        "units": [*sides[0]["units"], squad("Spies", (9, 9), hidden=True)],
    }
    secret = plain | {
        "game_master": "The well is dry",
        "sides": [blue, sides[1]],
        "labels": [{"text": "Ambush", "at": (20, 20), "side": "Blue"}],
        "victory": [{"side": "Red", "goal": "destroy", "units": ["Rifles", "Spies"]}],
    }
    pdf, said = booklet(secret, name="other.pdf")
    assert booklet(plain)[0].read_bytes() == pdf.read_bytes()
    assert "in round 1, victory condition 1 counts only the units that are in this copy" in said


def test_a_count_of_units_stands_when_the_players_bring_the_armies(booklet):
    pdf, _ = booklet(mission(victory=[{"side": "Red", "goal": "destroy", "count": 4}]))
    assert "Red wins if it destroys 4 of the enemy's units" in in_order(pdf)


def test_users_text_stays_text(booklet):
    odd = "<b>&amp;%1"
    pieces = [box("woods", 1, 1, 7, 5, name=odd)]
    scoring = [{"side": odd, "goal": "hold"}]
    data = mission(
        *pieces,
        name=odd,
        briefing=f"<img src=x> {odd}",
        sides=[{"name": odd, "home": "north"}],
        zones=[],
        scoring=scoring,
    )
    pdf, _ = booklet(data, options=["--title", odd, "--subtitle", "two\nlines"])
    assert all(page.count(odd) >= 2 for page in pages(pdf))
    assert "<img src=x>" in words(pdf) and "two lines" in pages(pdf)[0]


def test_a_bare_table_on_large_paper(booklet):
    pdf, said = booklet({"table": {"size": (30, 90)}}, options=["--paper", "a3"])
    assert len(pages(pdf)) == 3 and "First player" in words(pdf)
    assert "(A3)" in poppler("pdfinfo", pdf).decode()
    assert "give round 1 deployment zones" in said


def test_a_mission_with_too_many_rules_is_refused(qapp, run, tmp_path):
    rules = "".join(f"- {{side: Blue, goal: survive, points: {n}}}\n" for n in range(1, 200))
    (file := tmp_path / "long.yaml").write_text(
        f"table: {{size: [48, 36]}}\nsides: [{{name: Blue}}]\nscoring:\n{rules}"
    )
    code, _, errors = run("booklet", tmp_path / "event.pdf", file)
    assert code == 1 and f"{file}: the mission of round 1 does not fit on one page" in errors
    assert not (tmp_path / "event.pdf").exists()


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("name: Ford\nmap: {size: [16, 17]}\n", "bad.yaml:2: a booklet is for tables, and this is a hex map"),
        (
            "table:\n  size: [48, 36]\n  pieces:\n    - {kind: wuds, at: [5, 5], size: [2, 2]}\n",
            "bad.yaml:4: ",
        ),
        (
            "table:\n  size: [48, 36]\n  pieces:\n" + "    - {kind: hill, at: [5, 5], size: [2, 2]}\n" * 301,
            "at most 300 pieces",
        ),
        (None, "bad.yaml: "),
        (
            "table: {size: [48, 36]}\nsides: [{name: Blue}]\nscoring:\n  - {side: Bleu, goal: destroy}\n",
            "bad.yaml:4: A scoring rule of Bleu is for a side that is not in the scenario",
        ),
    ],
    ids=["hexes", "misspelt", "too many pieces", "missing", "no such side"],
)
def test_a_bad_round_is_named_and_nothing_is_written(run, tmp_path, text, error):
    if text:
        (tmp_path / "bad.yaml").write_text(text)
    code, _, errors = run(
        "booklet", tmp_path / "event.pdf", EXAMPLES / "mill-road.yaml", tmp_path / "bad.yaml"
    )
    assert code == 1 and error in errors
    assert not (tmp_path / "event.pdf").exists()


def test_every_bad_file_is_named(run, tmp_path):
    (tmp_path / "off.yaml").write_text("table: {size: [48, 36]}\nobjectives:\n  - {letter: A, at: [90, 5]}\n")
    code, _, errors = run("booklet", tmp_path / "event.pdf", tmp_path / "gone.yaml", tmp_path / "off.yaml")
    assert code == 1 and "gone.yaml: " in errors and "off.yaml:3: Objective A is off the map" in errors


def test_armies_that_have_yet_to_come_are_no_error(booklet):
    pdf, _ = booklet(mission(victory=[{"side": "Red", "goal": "destroy", "count": "half"}]))
    assert "destroys half of the enemy's units" in in_order(pdf) and "hidden" not in in_order(pdf)


def test_letters_that_have_no_font_are_reported(booklet):
    assert "no font" not in booklet(mission(name="Жук"))[1]
    unknown = "\N{LINEAR A SIGN AB001}"
    assert f"which are left blank: {unknown};" in booklet(mission(name=f"Ford {unknown}"))[1]


def test_it_replaces_only_its_own_work_unless_forced(booklet, run, tmp_path):
    pdf, _ = booklet(mission())
    assert "Replaced" in booklet(mission(turns=6))[1]
    pdf.write_bytes(b"someone's notes")
    file = tmp_path / "round-1.yaml"
    code, _, errors = run("booklet", pdf, file)
    assert code == 1 and "holds other work" in errors and pdf.read_bytes() == b"someone's notes"
    assert run("booklet", pdf, file, "--force")[0] == 0 and pdf.read_bytes().startswith(b"%PDF")

    before = file.read_bytes()
    assert run("booklet", file, file, "--force")[0] == 2  # as when the booklet's name is forgotten
    (link := tmp_path / "link.pdf").hardlink_to(file)
    assert "the file of one of the rounds" in run("booklet", link, file, "--force")[2]
    assert file.read_bytes() == before


def test_too_many_rounds_are_refused(run, tmp_path):
    code, _, errors = run("booklet", tmp_path / "event.pdf", *[EXAMPLES / "mill-road.yaml"] * 13)
    assert code == 1 and "from 1 to 12 rounds, not 13" in errors
