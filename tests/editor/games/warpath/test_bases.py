"""Each type of unit has a silhouette of its own, which fits its base."""

import math
from itertools import combinations

import numpy as np
import pytest

from defilade.editor.drawing.livery import Livery
from defilade.editor.drawing.scene import elements_of
from defilade.editor.drawing.sprites import blank_image, smooth_painter
from defilade.editor.games.warpath.bases import base_drawing, silhouette
from defilade.scenarios.games.warpath.unit import UnitType
from defilade.scenarios.maps.table.bases import Footprint


def pixels(kind, hull):
    image = blank_image(120, 120)
    with smooth_painter(image) as painter:
        painter.translate(60, 60)
        base_drawing(kind, Footprint.of(2, hull), 0, Livery("#1670c8"), "", 1).paint(painter)
    return np.frombuffer(image.constBits(), np.uint32).copy()


@pytest.mark.parametrize("kind", UnitType)
def test_a_silhouette_fills_most_of_its_base_and_no_more(qapp, kind):
    furthest = max(math.hypot(*point) for point in elements_of(silhouette(kind))[1])
    assert 25 < furthest < 33


@pytest.mark.parametrize("hull", [None, (2, 1.2)])
def test_no_two_types_look_alike(qapp, hull):
    for one, other in combinations(UnitType, 2):
        assert (pixels(one, hull) != pixels(other, hull)).sum() > 60, (one, other)
