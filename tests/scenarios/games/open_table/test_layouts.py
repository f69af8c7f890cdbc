"""Real tournament layouts, against lines tried one by one."""

import json
import os
from random import Random

import numpy as np
import pytest
import shapely

from defilade.scenarios import load, los, save
from defilade.scenarios.games.open_table.scenario import OpenScenario
from support import SHARED, needs_shared

pytestmark = needs_shared
FILE = SHARED / "corpus/tables/layouts-40k.json"
LAYOUTS = json.loads(FILE.read_text()) if FILE.exists() else {}
BASES = (1, 1), (1.26, 1.26), (2.36, 2.36), (2.36, 1.38), (4.13, 2.76)
HEIGHTS = 1.25, 1.5, 2, 3, 6
RUINS, WALLS = 4, 2  # their heights
PAIRS = int(os.environ.get("SIGHT_PAIRS", 12))  # on each layout


def built(layout):
    kinds = {"area": "ruins", "feature": "high-wall"}
    pieces = [
        {"kind": kinds[each["piece_type"]], "outline": [(at["x"], at["y"]) for at in each["vertices"]]}
        for each in layout
    ]
    return OpenScenario.model_validate({"rules": "open-table", "table": {"size": (60, 44), "pieces": pieces}})


class Model:
    def __init__(self, dice, walls, near=None):
        """Anywhere clear of the walls."""
        while True:
            self.size, self.height, self.angle = dice.choice(BASES), dice.choice(HEIGHTS), dice.randrange(180)
            self.at = complex(dice.uniform(3, 57), dice.uniform(3, 41))
            self.area = shapely.Polygon(self.rim(180))
            if not walls.dwithin(self.area, 0.05) and (
                near is None or 1 < self.area.distance(near.area) < 20
            ):
                return

    def rim(self, count, share=1):
        turns = np.linspace(0, 2 * np.pi, count, endpoint=False)
        local = share * (self.size[0] * np.cos(turns) + 1j * self.size[1] * np.sin(turns)) / 2
        points = self.at + local * np.exp(1j * np.radians(self.angle))
        return np.column_stack([points.real, points.imag])

    @property
    def keys(self):
        return {"base": self.size, "height": self.height, "at": (self.at.real, self.at.imag, self.angle)}


def are_open(starts, ends, heights, blocks):
    """For each start and end: whether the line between their heights passes over every block."""
    pairs = np.stack(np.broadcast_arrays(starts[:, None], ends[None]), axis=2).reshape(-1, 2, 2)
    lines, found = shapely.linestrings(pairs), np.ones(len(pairs), bool)
    for area, top in blocks:
        met = np.flatnonzero(found & shapely.intersects(area, lines))
        points, which = shapely.get_coordinates(shapely.intersection(area, lines[met]), return_index=True)
        along = np.hypot(*(points - pairs[met[which], 0]).T) / shapely.length(lines[met[which]])
        found[met[which][heights[0] + along * (heights[1] - heights[0]) <= top]] = False
    return found.reshape(len(starts), len(ends))


def test_there_are_33():
    assert len(LAYOUTS) == 33


@pytest.mark.parametrize("name", LAYOUTS)
def test_sight_agrees_with_brute_force(name, tmp_path):
    scenario, dice = built(LAYOUTS[name]), Random(name)
    save(scenario, tmp_path / "layout.yaml")
    assert load(tmp_path / "layout.yaml") == scenario
    shapes = [shapely.make_valid(shapely.Polygon(piece.outline)) for piece in scenario.map.pieces]
    ruins = [area for area, each in zip(shapes, LAYOUTS[name], strict=True) if each["piece_type"] == "area"]
    walls = [area for area in shapes if not any(area is each for each in ruins)]
    for _ in range(PAIRS):
        eye = Model(dice, shapely.GeometryCollection(walls))
        target = Model(dice, shapely.GeometryCollection(walls), eye)
        if any(
            area.intersects(each.area) != area.intersects(each.area.buffer(-0.04))
            for area in ruins
            for each in (eye, target)
        ):
            continue  # it is too near the edge of a ruin to say whether it is in
        way = shapely.GeometryCollection([eye.area, target.area]).convex_hull
        others = [area for area in ruins if not (area.intersects(eye.area) or area.intersects(target.area))]
        blocks = [
            (area, top)
            for areas, top in ((others, RUINS), (walls, WALLS))
            for area in areas
            if area.intersects(way)
        ]
        sight, tops = los(scenario, eye.keys, target.keys), (eye.height, target.height)

        assert sight.distance == pytest.approx(eye.area.distance(target.area), abs=0.01)
        if sight.line is None:
            assert not are_open(eye.rim(24, 0.99), target.rim(24, 0.99), tops, blocks).any()
            continue
        start, end = np.array(sight.line)
        assert max(eye.area.distance(shapely.Point(start)), target.area.distance(shapely.Point(end))) < 0.001
        thinner = [(area.buffer(-0.001), top) for area, top in blocks]
        assert are_open(start[None], end[None], tops, thinner).all()
        if any(area.intersects(target.area) for area in ruins):
            assert sight.sight == "cover"
        elif sight.sight == "clear":
            thinner = [(area.buffer(-0.02), top) for area, top in blocks]
            assert are_open(eye.rim(72), target.rim(12, 0.99), (eye.height, 0), thinner).all(axis=1).any()
        else:
            thicker = [(area.buffer(0.03), top) for area, top in blocks]
            assert not are_open(eye.rim(24, 0.99), target.rim(48), (eye.height, 0), thicker).all(axis=1).any()
