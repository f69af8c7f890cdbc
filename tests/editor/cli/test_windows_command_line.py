"""Windows's shells leave * and ~ to the program."""

import os
import sys
from types import SimpleNamespace

import pytest
import typer.core

from defilade.editor.cli import main


def test_wildcards_and_the_home_folder_are_expanded(tmp_path, monkeypatch, capsys):
    (tmp_path / "MegaMek").mkdir()
    for name in ("a.yaml", "b.yaml"):
        (tmp_path / name).write_text("map: {size: [3, 3]}")
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    # Typer alone is told that this is Windows, since pathlib could not work so.
    monkeypatch.setattr(typer.core, "os", SimpleNamespace(**{**vars(os), "name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["defilade", "check", "*.yaml", "--library", "~/MegaMek"])
    with pytest.raises(SystemExit) as stopped:
        main()
    assert sorted(capsys.readouterr().out.splitlines()) == ["a.yaml: no problems", "b.yaml: no problems"]
    assert stopped.value.code == 0
