"""No export or generated map destroys a file that holds other work."""

import errno
import os
from pathlib import Path

import pytest

from defilade.scenarios import load, save
from support import hex_scenario, table_scenario, unit
from user import press_button

CAMP = hex_scenario({"0202": "rough"}, size=(4, 4), Blue=[unit("0101", design="Locust LCT-1V")])
THEIRS = b"Someone's work"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture
def camp(tmp_path):
    (folder := tmp_path / "game").mkdir()
    save(CAMP, folder / "camp.yaml")
    return folder / "camp.yaml"


@pytest.mark.parametrize(
    ("out", "there", "options"),
    [
        ("campaign.yaml", "campaign.yaml", ()),
        ("camp.mms", "camp.board", ()),
        ("camp.json", "camp.png", ("--format", "foundry")),
        ("camp.tmx", "camp-terrain.png", ()),
        ("camp.png", "camp.png", ()),
    ],
)
def test_an_export_spares_other_work_until_it_is_forced(qapp, run, camp, out, there, options):
    camp.with_name(there).write_bytes(THEIRS)
    before = contents(camp.parent)
    done = run("export", camp, camp.with_name(out), *options)
    assert done.status == 1 and f"{there} holds other work" in done.error and "--force" in done.error
    assert contents(camp.parent) == before
    assert run("export", camp, camp.with_name(out), *options, "--force").status == 0
    assert camp.with_name(there).read_bytes() != THEIRS


@pytest.mark.parametrize("out", ["a.mms", "a.png", "a.pdf", "a.tmx", "a.yaml"])
def test_exporting_again_is_one_command_even_after_the_folder_has_moved(qapp, run, camp, out):
    run("export", camp, camp.with_name(out))
    first = contents(camp.parent)
    camp = camp.parent.rename(camp.parent.with_name("moved")) / camp.name
    save(CAMP.replace(name="New", map=hex_scenario(size=(5, 5)).map), camp)
    assert run("export", camp, camp.with_name(out)).status == 0
    assert camp.with_name(out).read_bytes() != first[out]


def test_an_export_that_was_edited_or_is_another_scenarios_is_other_work(run, camp):
    run("export", camp, out := camp.with_name("a.mms"))
    save(hex_scenario(), other := camp.with_name("other.yaml"))
    assert run("export", other, out).status == 1
    with camp.with_name("a.board").open("a") as board:
        board.write("# Mine\n")
    assert "a.board holds other work" in run("export", camp, out).error


def test_an_export_in_another_format_is_other_work(qapp, run, tmp_path):
    save(table_scenario(size=(24, 16)), source := tmp_path / "farm.yaml")
    run("export", source, picture := tmp_path / "f.png")
    before = picture.read_bytes()
    assert "f.png holds other work" in run("export", source, tmp_path / "f.tmx").error
    assert picture.read_bytes() == before


def test_a_scenario_does_not_replace_the_board_that_it_reads(run, camp):
    camp.with_name("raid.board").write_text("size 2 1\nend\n")
    mms = camp.with_name("raid.mms")
    boards = "map:\n  cols: 2\n  boards:\n    - file: raid.board\n    - file: raid.board\n"
    mms.write_text(f"MMSVersion: 2\nname: Raid\ndescription: A raid\n{boards}factions:\n  - name: Blue\n")
    assert run("export", mms, mms.with_suffix(".board")).status == 1
    assert load(mms).map.size == (4, 1)


def test_only_the_whole_scenario_may_replace_its_own_file(run, camp):
    camp.write_text("game_master: Mined\nmap: {size: [4, 4]}\n")
    assert "would lose its secrets" in run("export", camp, camp, "--public", "--force").error
    assert "holds other work" in run("export", camp, camp, "--rules", "primer").error
    assert run("export", camp, camp).status == 0
    assert camp.read_text().startswith("defilade: 1\n") and load(camp).game_master == "Mined"


@pytest.mark.parametrize("again", [False, True])
def test_a_file_that_is_in_use_leaves_all_the_files_as_they_were(run, camp, monkeypatch, again):
    def replace(draft, target, real=Path.replace):
        if Path(target).name == "a.mms":
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        return real(draft, target)

    if again:
        run("export", camp, camp.with_name("a.mms"))
    save(hex_scenario(size=(5, 5)), camp)
    before = contents(camp.parent)
    monkeypatch.setattr(Path, "replace", replace)
    done = run("export", camp, camp.with_name("a.mms"))
    assert done.status == 1 and "close any program that has it open" in done.error
    assert contents(camp.parent) == before


@pytest.mark.parametrize(("name", "kind"), [("a.yaml", "hex"), ("a.board", "hex"), ("a.json", "table")])
def test_generate_replaces_only_an_untouched_generated_map(run, tmp_path, name, kind):
    def generate(seed, *more):
        return run("generate", tmp_path / name, "--kind", kind, "--seed", seed, *more).status

    assert [generate(1), generate(2)] == [0, 0]
    made = load(tmp_path / name)
    save(made.replace(map=CAMP.map) if kind == "hex" else made.replace(name="Mine"), tmp_path / name)
    touched = contents(tmp_path)
    assert generate(3) == 2 and contents(tmp_path) == touched
    assert generate(3, "--force") == 0 and contents(tmp_path) != touched


def test_an_export_names_the_scenarios_errors(run, camp):
    camp.write_text("map: {size: [4, 4]}\nvictory:\n  - {side: Blue, goal: destroy}\n")
    done = run("export", camp, camp.with_name("a.json"))
    assert done.status == 0 and "camp.yaml:3: error: A victory condition of Blue" in done.error


def export_as(title):
    def answer(dialog):
        titles = [dialog.formats.item(row).text() for row in range(dialog.formats.count())]
        dialog.formats.setCurrentRow(titles.index(title))
        press_button(dialog, "Export…")

    return answer


def test_the_window_asks_about_other_work_but_not_about_its_own_earlier_export(user):
    user.open(CAMP)
    (board := user.will_save_as("a.mms").with_suffix(".board")).write_bytes(THEIRS)
    with user.answering(export_as("MegaMek scenario"), "Cancel"):
        user.key("Ctrl+Shift+E")
    assert board.read_bytes() == THEIRS and not board.with_suffix(".mms").exists()
    with user.answering(export_as("MegaMek scenario"), "Replace", "OK"):
        user.key("Ctrl+Shift+E")
    user.key("B")
    user.click("0303")
    with user.answering(export_as("MegaMek scenario"), "OK"):
        user.key("Ctrl+Shift+E")
    assert load(board).map == user.scenario.map


def test_the_window_never_exports_over_the_scenarios_own_file(user):
    user.open(CAMP)
    (path := user.will_save_as("scenario.yaml")).write_bytes(typed := path.read_bytes() + b"turns: 7\n")
    with user.answering(export_as("Defilade scenario"), "Cancel"):
        user.key("Ctrl+Shift+E")
    assert path.read_bytes() == typed
