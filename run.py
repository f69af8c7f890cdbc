#!/usr/bin/env python3
"""Sets up a local environment and runs Defilade in it.

python3 run.py               opens the editor
python3 run.py test          runs the tests
python3 run.py ARGUMENT...   runs `defilade ARGUMENT...`
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def step(advice: str, *command: object) -> None:
    # Progress goes to stderr, so that a program reading our output sees only the answer.
    if subprocess.call(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(advice)


def set_up(extras: str) -> None:
    stamp, wanted = ENVIRONMENT / f"installed{extras}", bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {ENVIRONMENT}; the first time takes a minute or two.", file=sys.stderr)
    advice = "Python could not make an environment. On Debian or Ubuntu: sudo apt install python3-venv"
    step(advice, sys.executable, "-m", "venv", ENVIRONMENT)
    advice = "The libraries could not be installed. Check the network, then run this again."
    step(advice, PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", f"{ROOT}{extras}")
    stamp.write_bytes(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Defilade needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        set_up("[test]")
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    set_up("")
    return subprocess.call([str(PYTHON), "-m", "defilade.editor", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
