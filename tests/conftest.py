import os
from collections import namedtuple
from functools import partial
from pathlib import Path

import pytest
from hypothesis import settings

from defilade.editor.cli import main
from defilade.editor.window.startup import missing_library
from defilade.scenarios.files import export_files

# Off screen even where there is one, so that no window steals the pointer and results agree everywhere.
os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")

# pytest-qt is loaded here and not by itself, because it crashes where Qt lacks a system library.
NO_QT = None if os.environ.get("CI") else missing_library()
pytest_plugins = [] if NO_QT else ["pytestqt.plugin"]
collect_ignore = ["editor"] if NO_QT else []


def pytest_terminal_summary(terminalreporter):
    if NO_QT:
        terminalreporter.write_line(f"The editor's tests were left out. {NO_QT}", yellow=True)


@pytest.fixture(autouse=True)
def _own_export_log(tmp_path_factory, monkeypatch):
    """No test reads or writes the user's own."""
    monkeypatch.setattr(
        export_files, "log_path", partial(Path, tmp_path_factory.mktemp("state"), "exports.log")
    )


Finished = namedtuple("Finished", "status out error")


@pytest.fixture
def run(capsys):
    """Runs the `defilade` command in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Finished(stopped.value.code, *capsys.readouterr())

    return run
