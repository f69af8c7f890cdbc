"""Woods, rough ground and the like."""

from collections.abc import Iterable

import numpy as np

from .....geometry.arrays import Floats
from .land import Land, ranked
from .styles import Patches


def spread_cover(land: Land, lie: Floats, cover: Iterable[Patches], density: float) -> None:
    for patches in cover:
        free = (land.words == "") & (land.depths == 0)
        liking = land.noise(patches.span) + 0.2 * land.noise(2) + patches.lie * lie
        thickness = ranked(np.where(free, liking, -np.inf))
        share = min(0.9, patches.share * density)
        land.words[free & (thickness >= 1 - share)] = patches.words
        if patches.core:
            # Broken up, since a solid block of heavy woods is a place where no one can fight.
            core = ranked(np.where(free & (thickness >= 1 - share), liking + 0.4 * land.noise(2), -np.inf))
            land.words[free & (core >= 1 - share / 3)] = patches.core
