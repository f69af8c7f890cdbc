"""Runs the benchmarks, and prints the tables of docs/performance.md. Some are run in turn with version 0.1."""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import zipfile
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from timing import machine

HERE = Path(__file__).resolve().parent
RELEASE = "c45f92d"
COMPARED = ("sight", "hexes", "tables", "start", "size")
ALONE = (
    "analysis",
    "limits",
    "library",
    "forces",
    "orders",
    "stalls",
    "page",
    "alpha_strike",
    "laying_out",
    "booklet",
)
# The most that a result may be, as a share of the release's, by how its name starts.
AIMS = {
    0.5: (
        *("Sight to every hex of 32x34", "Reach for 15 MP", "Hover to", "Brush step"),
        *("Drag step of a unit", "Drag step of a piece"),
    ),
    1: ("From start to", "Memory at", "Most memory"),
}
FIGURE = re.compile(
    r"^(\S.*?)(?::|  ) *([\d.]+) (ms|s|MB|times)\b(?: +budget ([\d.]+))?(?:.* ([\d.]+) paces)?", re.MULTILINE
)
# Where the release's scripts look for their maps.
RELEASE_BOARDS = {
    "32x34": "timing/bench_32x34.board",
    "64x68": "timing/bench_64x68.board",
    "160x170": "megamek/data/boards/unofficial/SeeM/160x170 Jungle.board",
    "50x700": "megamek/data/boards/unofficial/Lanceman/50x700 Ocoee.board",
}
SAVE_BOARD = "import sys, boards, defilade.scenarios as s; s.save(boards.board(sys.argv[1]), sys.argv[2])"


class Figure(NamedTuple):
    value: float
    unit: str
    budget: float | None
    steady: float  # the value, freed of the machine's speed where that was measured


Results = dict[str, Figure]


def unpack_release(folder: Path, scripts: list[str]) -> None:
    """As the package `defilade`, to run on the same libraries, maps and clock as this version."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=HERE.parent)
    zipfile.ZipFile(BytesIO(archive)).extractall(package := folder / "defilade")
    (package / "__init__.py").touch()
    for name in ("timing.py", "sight.py", "start.py"):
        shutil.copy(HERE / name, package / "benchmarks")
    with (package / "benchmarks/timing.py").open("a") as timing:
        timing.write(f"from pathlib import Path\nSHARED = Path({str(folder)!r})\n")
    for size in RELEASE_BOARDS if "size" in scripts else ("32x34", "64x68"):
        (path := folder / "corpus" / RELEASE_BOARDS[size]).parent.mkdir(parents=True, exist_ok=True)
        # In another process, since a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, "-c", SAVE_BOARD, size, path], cwd=HERE, check=True)


def measure(script: str, flags: list[str], release: Path | None = None) -> Results:
    print(f"{script}.py{' in version 0.1' if release else ''}", file=sys.stderr, flush=True)
    path = (release / "defilade/benchmarks" if release else HERE) / f"{script}.py"
    environment = {**os.environ, "PYTHONPATH": str(release or "")}
    done = subprocess.run([sys.executable, path, *flags], env=environment, text=True, capture_output=True)
    if done.returncode:
        sys.exit(done.stderr)
    return {
        what: Figure(float(value), unit, float(budget) if budget else None, float(paces or value))
        for what, value, unit, budget, paces in FIGURE.findall(done.stdout)
    }


def number(value: float) -> str:
    return f"{value:.{0 if value >= 100 else 1 if value >= 2 else 2}f}"


def judged(text: str, value: float, most: float | None) -> str:
    return f"**{text}**" if most is not None and value > most else text


def result_cells(what: str, rounds: list[Results]) -> list[str]:
    value, (_, unit, budget, _) = statistics.median(each[what].value for each in rounds), rounds[0][what]
    return [what, judged(f"{number(value)} {unit}", value, budget), f"{budget:g}" if budget else ""]


def release_cells(what: str, ours: list[Results], theirs: list[Results]) -> list[str]:
    like = what.replace("The same where no preview was kept", "Hover to finished frame")
    if like not in theirs[0]:
        return ["", "", ""]
    ratio = statistics.median(
        new[what].steady / old[like].steady for new, old in zip(ours, theirs, strict=True)
    )
    aim = next((aim for aim, starts in AIMS.items() if what.startswith(starts)), None)
    before = statistics.median(each[like].value for each in theirs)
    return [f"{number(before)} {theirs[0][like].unit}", judged(f"{ratio:.2f}", ratio, aim), f"{aim or ''}"]


def print_head(*titles: str) -> None:
    print(f"\n| {' | '.join(titles)} |\n{'|---' * len(titles)}|", flush=True)


def print_rows(script: str, rows: list[list[str]]) -> None:
    for index, cells in enumerate(rows):
        line = " | ".join(["" if index else f"`{script}.py`", *cells])
        print(re.sub(" +", " ", f"| {line} |"), flush=True)


def compare(scripts: list[str], rounds: int, flags: list[str]) -> None:
    print_head("Script", "Measurement", "Result", "Budget", "Version 0.1", "Ratio", "Aim")
    with tempfile.TemporaryDirectory() as name:
        unpack_release(release := Path(name), scripts)
        for script in scripts:
            ours, theirs = [], []
            for _ in range(rounds):
                ours.append(measure(script, flags))
                theirs.append(measure(script, flags, release))
            rows = [result_cells(what, ours) + release_cells(what, ours, theirs) for what in ours[0]]
            print_rows(script, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scripts", nargs="*", help=f"any of {', '.join(COMPARED + ALONE)}; all by default")
    parser.add_argument("--rounds", type=int, default=3, help="how often each version runs a compared script")
    for flag, meaning in (
        ("--processor", "count only processor time, for a busy machine"),
        ("--on-screen", "use a real window"),
    ):
        parser.add_argument(flag, dest="flags", action="append_const", const=flag, default=[], help=meaning)
    given = parser.parse_args()
    scripts = given.scripts or COMPARED + ALONE
    if unknown := [script for script in scripts if script not in COMPARED + ALONE]:
        parser.error(f"there is no benchmark named {unknown[0]}")

    print(f"Measured with {machine()}.")
    if compared := [script for script in scripts if script in COMPARED]:
        compare(compared, given.rounds, given.flags)
    if alone := [script for script in scripts if script in ALONE]:
        print_head("Script", "Measurement", "Result", "Budget")
        for script in alone:
            results = measure(script, given.flags)
            print_rows(script, [result_cells(what, [results]) for what in results])


if __name__ == "__main__":
    main()
