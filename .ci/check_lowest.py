"""Installs Defilade with the lowest version of each library that pyproject.toml allows, and has it save and export."""

import re
import sys
import tempfile
import tomllib
from pathlib import Path

from check_install import ROOT, Environment

SIGNATURES = {
    "yaml": b"defilade: 1",
    "json": b'"defilade": 1',
    "png": b"\x89PNG",
    "pdf": b"%PDF",
}


def lowest_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for requirement in project["dependencies"]:
        if not re.fullmatch(r"[\w.-]+>=[\d.]+", requirement):
            sys.exit(
                f"'{requirement}' in pyproject.toml should be a name and a lower bound, as in 'numpy>=2.0'"
            )
    return [requirement.replace(">=", "==") for requirement in project["dependencies"]]


def check(folder: Path) -> None:
    environment = Environment(folder)
    environment.install("--no-compile", environment.wheel(), *lowest_versions())
    examples = ROOT / "resources/examples"
    for ending, signature in SIGNATURES.items():
        environment.export(examples / "river-crossing.yaml", f"hexes.{ending}", signature)
        environment.export(examples / "mill-road.yaml", f"table.{ending}", signature)
    environment.export(examples / "river-crossing.yaml", "megamek.mms", b"MMSVersion")
    environment.run("defilade", "check", "hexes.yaml", "hexes.json", "table.yaml", "table.json")
    for arguments, status in ((["--help"], 0), (["export"], 2)):
        if "Usage:" not in environment.run("defilade", *arguments, status=status):
            sys.exit(f"'defilade {arguments[0]}' does not show its usage")
    print("On the lowest versions of its libraries, it saves, exports and shows its help.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch).resolve())
