"""Where the rules fall silent. Verdicts say so rather than ignore it."""

from collections.abc import Iterable

from ....maps.hex.map import Hex
from ....maps.hex.terrain import FIGURES, Terrain
from ....maps.hex.terrain_words import ARTWORK, feature_name
from ....model.cache import cached
from ....model.reason import Reason
from ..rule_set import MovementRules
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .stance import elevation_of

# These have no figure in a rule set, because the engine itself knows what they do.
_BUILT_IN = {"road", "pavement", "cliff_top", "deployment_zone", *ARTWORK, *FIGURES}
_BUILT_IN |= {name for figures in FIGURES.values() for name in figures.values()}


@cached(8192)
def _unruled(terrain: Terrain, rules: MovementRules) -> tuple[str, ...]:
    features = (feature for feature in terrain.features if feature.name not in _BUILT_IN)
    return tuple(feature_name(feature) for feature in features if feature.name not in rules.mech.costs)


def unsupported(scenario: BattleTechScenario, hexes: Iterable[Hex], *units: BattleTechUnit) -> list[Reason]:
    """Terrain along a line or path that has no rule, and units inside buildings."""
    hexmap = scenario.map
    found: dict[str, list[Hex]] = {}
    for at in dict.fromkeys(hexes):
        for name in _unruled(hexmap[at], scenario.rules.movement) if at in hexmap else ():
            found.setdefault(name, []).append(at)
    reasons = []
    for name, places in found.items():
        text = f"No rule for {name} in {', '.join(map(hexmap.label, places))}, so it is not counted"
        reasons.append(Reason(text, None, tuple(places)))
    for unit in units:
        if 0 <= elevation_of(hexmap, unit) < hexmap[unit.at].building_height:
            text = f"The unit in {hexmap.label(unit.at)} is inside a building, and its walls are not counted"
            reasons.append(Reason(text, None, (unit.at,)))
    return reasons
