import os

from hypothesis import settings

from defilade.editor.startup import missing_library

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
