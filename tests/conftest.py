import os
from collections import namedtuple
from functools import cache, partial
from pathlib import Path
from typing import Annotated

import pytest
from hypothesis import settings
from pydantic import TypeAdapter

from defilade.editor.cli import main
from defilade.editor.window.startup import missing_library
from defilade.scenarios.designs import index_file
from defilade.scenarios.files import export_files, megamek_folder
from defilade.scenarios.model.value import Value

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


@cache
def field_type(kind, name):
    field = kind.model_fields[name]
    annotation = Annotated[field.annotation, *field.metadata] if field.metadata else field.annotation
    return TypeAdapter(tuple[annotation], config={"arbitrary_types_allowed": True})


def checked_replace(self, unchecked=Value.replace, **changes):
    """Every value that the code puts in a field must be one that a file could have put there."""
    copy = unchecked(self, **changes)
    for name, value in changes.items():
        if value is not getattr(self, name):
            assert field_type(type(self), name).validate_python((value,)) == (value,), name
    return copy


Value.replace = checked_replace


@pytest.fixture(autouse=True)
def _own_export_log(tmp_path_factory, monkeypatch):
    """No test reads or writes the user's own."""
    monkeypatch.setattr(
        export_files, "log_path", partial(Path, tmp_path_factory.mktemp("state"), "exports.log")
    )


@pytest.fixture(autouse=True)
def _own_library(tmp_path_factory, monkeypatch):
    """No test finds the user's MegaMek, or writes to the user's cache."""
    monkeypatch.setattr(megamek_folder, "usual_places", list)
    monkeypatch.setattr(index_file, "cache_folder", cache(partial(tmp_path_factory.mktemp, "cache")))


Finished = namedtuple("Finished", "status out error")


@pytest.fixture
def run(capsys):
    """Runs the `defilade` command in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Finished(stopped.value.code, *capsys.readouterr())

    return run
