"""Times `defilade booklet` from start to finish, on tables of its own, and counts its pages."""

import cmath
import math
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from timing import PROCESSOR, figure, machine

from defilade.resources import FOLDER
from defilade.scenarios import save
from defilade.scenarios.games.warpath.scenario import WarpathScenario

SECONDS, PAGES = 10, 12
_CORNER_RUIN = (0, 4, 4 + 0.5j, 0.5 + 0.5j, 0.5 + 2.5j, 2.5j)
_BRIEFING = "Take the ruins in the middle, and hold them against all comers until the last turn. "


def tournament_table(seed: int, areas: int = 16, symmetric: bool = True) -> WarpathScenario:
    """60 x 44, with turned areas that each carry two walls, five objectives and a long briefing."""
    dice, outlines = Random(seed), []
    columns = math.ceil(math.sqrt(areas))
    for number in range(areas // 2 if symmetric else areas):
        row, column = divmod(number, columns)
        middle = complex(60 * (column + 0.5) / columns, 44 * (row + 0.5) / math.ceil(areas / columns))
        half = complex(dice.uniform(3, 4.5), dice.uniform(2, 3))
        turn = cmath.rect(1, math.radians(dice.choice((0, 0, 90, 35, 55))))
        corners = [-half, half.conjugate(), half, -half.conjugate()]
        walls = [[sign * (0.3 + 0.3j - half + corner) for corner in _CORNER_RUIN] for sign in (1, -1)]
        for kind, shape in (("ruins", corners), *(("high-wall", wall) for wall in walls)):
            outlines.append((kind, [middle + turn * corner for corner in shape]))
    if symmetric:
        outlines += [(kind, [60 + 44j - corner for corner in shape]) for kind, shape in outlines]
    pieces = [
        {"kind": kind, "outline": [(each.real, each.imag) for each in shape]} for kind, shape in outlines
    ]
    sides = {"Attacker": "west", "Defender": "east"}
    spots = (30, 22), (15, 11), (45, 33), (22, 34), (38, 10)
    return WarpathScenario.model_validate(
        {
            "name": f"Table {seed}",
            "turns": 5,
            "briefing": "\n\n".join([_BRIEFING * 4] * 6),
            "table": {"size": (60, 44), "pieces": pieces},
            "sides": [{"name": name, "limit": 1500} for name in sides],
            "zones": [
                {"name": name, "side": name, "edge": edge, "depth": 12} for name, edge in sides.items()
            ],
            "objectives": [{"letter": letter, "at": at} for letter, at in zip("ABCDE", spots, strict=True)],
            "scoring": [{"side": name, "goal": "hold", "count": 3, "points": 5} for name in sides],
        }
    )


def _clock() -> float:
    return os.times().children_user + os.times().children_system if PROCESSOR else time.perf_counter()


def measure(what: str, files: list[Path], folder: Path) -> None:
    command = [sys.executable, "-m", "defilade.editor", "booklet", folder / "event.pdf", *files, "--force"]
    start = _clock()
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    pages = int(re.findall(r"(\d+) pages of", said)[0])
    assert pages <= PAGES, said
    figure(what, _clock() - start, "s", SECONDS, f"{pages} pages")


def main() -> None:
    print(machine())
    with tempfile.TemporaryDirectory() as name:
        folder, os.environ["XDG_STATE_HOME"] = Path(name), name  # for the log of exports
        examples = [
            FOLDER / "examples" / f"{each}.yaml" for each in ("mill-road", "kiln-ridge", "last-redoubt")
        ]
        measure("A booklet of three examples", examples, folder)
        for what, areas, symmetric in (
            ("symmetric tables of 48", 16, True),
            ("uneven tables of 60", 20, False),
        ):
            files = [folder / f"{seed}.yaml" for seed in range(3)]
            for seed, file in enumerate(files):
                save(tournament_table(seed, areas, symmetric), file)
            measure(f"A booklet of three {what} pieces", files, folder)


if __name__ == "__main__":
    main()
