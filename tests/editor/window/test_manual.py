"""The manual's examples run, its links lead somewhere, and its keys are the menus' own."""

import io
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from defilade.editor.window.menus import keys_by_menu
from defilade.scenarios import load
from support import hex_scenario, table_scenario

ROOT = Path(__file__).parents[3]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
}


def blocks(*languages):
    return [
        pytest.param(code, id=f"{path.stem}-{number}")
        for path, text in PAGES.items()
        for number, (language, code) in enumerate(re.findall(r"(?ms)^```(\w*)\n(.*?)^```", text))
        if language in languages
        and (language in ("yaml", "python") or re.search(r"(?m)^(\$.*)?defilade ", code))
    ]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """With the files that the examples name. The first three are those of the page on the file format."""
    whole = re.findall(r"(?ms)^```yaml\n(defilade:.*?)^```", PAGES[ROOT / "docs/file-format.md"])
    for name, text in zip(("ford.yaml", "farm.yaml", "tree-line.yaml"), whole, strict=True):
        (tmp_path / name).write_text(text, encoding="utf-8")
    (tmp_path / "MegaMek").mkdir()
    (tmp_path / "MegaMek/Raid.board").write_text('size 2 1\nhex 0101 0 "" ""\nhex 0201 0 "" ""\nend\n')
    (tmp_path / "Raid.mms").write_text(
        "MMSVersion: 2\nname: Raid\nmap: Raid.board\nfactions:\n- name: Blue\n"
    )
    shutil.copytree(ROOT / "resources/examples", tmp_path / "resources/examples")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("code", blocks("yaml"))
def test_a_yaml_example_loads(code, folder):
    """One that is only a part goes with a map."""
    lacking = "" if re.search(r"(?m)^(map|table):", code) else "map: {size: [16, 17]}\n"
    (folder / "example.yaml").write_text(code + lacking, encoding="utf-8")
    assert set(re.findall(r"(?m)^(\w+):", code)) <= load(folder / "example.yaml").to_data().keys()


@pytest.mark.parametrize("code", blocks("python"))
def test_a_python_example_prints_what_its_comments_say(code, folder, capsys):
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"(?m)^print\(.*  # (.*)$", code)


@pytest.mark.parametrize("code", blocks("", "sh", "console"))
def test_a_command_succeeds_and_prints_what_is_shown(code, folder, qapp, run, monkeypatch):
    for command, shown in re.findall(
        r"(?m)^(?:\$ )?((?:echo|defilade) .*)\n((?:(?!\$|defilade ).+\n)*)", code
    ):
        words = shlex.split(command.replace("~/", ""), comments=True)
        if words[0] == "echo":
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(words[1].encode())))
        finished = run(*words[words.index("defilade") + 1 :])
        assert (finished.status, finished.out[: len(shown)]) == (0, shown), finished.error


def test_every_link_leads_to_a_file_and_its_heading():
    for path, text in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = path.parent / file if file else path
            assert target.exists(), (path.name, file)
            headings = re.findall(r"(?m)^#+ (.*)", PAGES[target.resolve()]) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], (
                path.name,
                anchor,
            )


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS shows its keys as symbols")
def test_the_page_of_keys_has_every_key_of_the_menus(user):
    page = PAGES[ROOT / "docs/shortcuts.md"]
    for scenario in (hex_scenario(), table_scenario()):
        user.window.start(scenario)
        keys = [f"| {key} | {text}" for listed in keys_by_menu(user.window).values() for key, text in listed]
        assert len(keys) > 50 and [key for key in keys if key not in page] == []


def test_no_key_is_in_the_menus_twice(user):
    """Qt would then run neither command."""

    def actions_in(menu):
        for action in menu.actions():
            yield from actions_in(action.menu()) if action.menu() else [action]

    for scenario in (hex_scenario(), table_scenario()):
        user.window.start(scenario)
        actions = set(actions_in(user.window.menuBar()))
        keys = [key.toString() for action in actions for key in action.shortcuts()]
        assert [key for key in keys if key and keys.count(key) > 1] == []
