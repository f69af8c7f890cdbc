import cmath
import math

import pytest
import shapely
from shapely import affinity

from defilade.geometry.table.likeness import Outline

ELL = shapely.Polygon([(0, 0), (9, 0), (9, 2), (2, 2), (2, 5), (0, 5)])


@pytest.mark.parametrize("degrees", [0, 33, 90, -120])
def test_the_turn_between_two_like_shapes_is_found(degrees):
    turned = affinity.translate(affinity.rotate(ELL, degrees), 20, 7)
    assert Outline(ELL).turn_onto(Outline(turned)) == pytest.approx(cmath.rect(1, math.radians(degrees)))


def test_a_mirror_image_is_alike_but_no_turn_gives_it():
    mirrored = Outline(affinity.rotate(affinity.scale(ELL, -1, 1), 40))
    assert Outline(ELL).is_like(mirrored)
    assert Outline(ELL).turn_onto(mirrored) is None
    assert not Outline(ELL).is_like(Outline(affinity.scale(ELL, 1.1, 1)))
