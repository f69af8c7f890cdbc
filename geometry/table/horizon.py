"""How high the prisms between an eye and each of many points stand, as the eye sees them."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Flags, Floats
from .shadows import Rays, Walls
from .shapes import Numbers
from .true_sight import Prism

_BAND = 4  # radians; more than all angles above and below the level span, so that each ray has its own


class Horizon:
    """`hollow` prisms hide what is beyond them, but not what is in them."""

    def __init__(self, prisms: Sequence[Prism], hollow: Sequence[bool], far: float) -> None:
        self._walls, self._far = Walls([prism.area for prism in prisms]), far
        self._tops, self._hollow = np.array([prism.top for prism in prisms], float), np.array(hollow, bool)

    def angles(self, eye: complex, height: float, points: Numbers, ignored: Flags, all_round: int) -> Floats:
        """For each point: the highest angle above the level at which anything stands before it."""
        rays = Rays(self._walls, eye, self._far, all_round)
        if (rays.inside & ~self._hollow & ~ignored & (self._tops >= height)).any():
            return np.full(len(points), np.pi)
        order = np.lexsort((rays.distance, rays.owner, rays.ray))
        order = order[~(ignored | rays.inside & self._hollow)[rays.owner[order]]]
        ray, owner, distance, entering = (
            each[order] for each in (rays.ray, rays.owner, rays.distance, rays.entering)
        )
        rise = np.arctan2(self._tops[owner] - height, distance)
        # A hollow prism counts from where the ray leaves it, but by its near edge too.
        leaving = np.flatnonzero(self._hollow[owner] & ~entering)
        rise[leaving] = np.maximum(rise[leaving], rise[leaving - 1])
        kept = np.flatnonzero(~(self._hollow[owner] & entering))
        along = ray[kept] * 2 * self._far + distance[kept]
        order = along.argsort()
        highest: Floats = np.maximum.accumulate(np.append(-_BAND, (ray * _BAND + rise)[kept][order]))
        offsets = points - eye
        own_ray = rays.angles.searchsorted(np.angle(offsets)) % len(rays.angles)
        before = along[order].searchsorted(own_ray * 2 * self._far + np.abs(offsets))
        return np.subtract(highest[before], own_ray * _BAND)
