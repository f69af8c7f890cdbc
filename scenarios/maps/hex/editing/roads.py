"""Roads and bridges, laid along a stroke."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from .....geometry.hex.lattice import FACINGS, Facing, Hex
from .....geometry.hex.transforms import STILL, Motion
from ..map import HexMap
from ..terrain import Feature, Terrain, exits_mask
from ..terrain_words import with_usual_figures
from .paints import mended

_LESSER_SURFACES = (3, 4, 2)  # from the worst: dirt, gravel, alley. Every other road is paved.


def extended(chain: Sequence[Hex], at: Hex) -> list[Hex]:
    """A stroke with one more hex. Going back takes it back, and a wobble through a corner is cut short."""
    if len(chain) >= 2 and at == chain[-2]:
        return list(chain[:-1])
    if len(chain) >= 2 and at.distance(chain[-2]) == 1:
        return [*chain[:-1], at]
    return [*chain, at]


def lay(hexmap: HexMap, chain: Sequence[Hex], way: Feature, twin: Motion | None = None) -> HexMap:
    """A road or a bridge along a chain of neighbours, which may run off the map. A road bridges water."""
    along: set[Hex] = set()
    sides: dict[Hex, set[Facing]] = {}
    decks: dict[Hex, int] = {}
    # A stroke and its twin are each planned on the map as it was, or the second would differ from the first.
    for motion in (STILL, twin) if twin else (STILL,):
        moved = list(map(motion, chain))
        along.update(moved)
        for at, exits in _plan(hexmap, moved, way, list(map(motion.side, FACINGS))).items():
            sides.setdefault(at, set()).update(exits)
        decks |= {at: max(deck, decks.get(at, deck)) for at, deck in _decks(hexmap, moved, way).items()}

    laid = {}
    for at, exits in sides.items():
        terrain = hexmap.get(at)
        if terrain is None or (at not in along and not _carries(terrain)):
            continue
        if at in decks:
            laid[at] = _bridged(hexmap, at, exits, way, decks[at])
        elif "bridge" in terrain and not _passes_under(hexmap, at, exits):
            laid[at] = terrain.plus(_opened(hexmap, at, "bridge", exits))
        elif "road" in terrain:
            road = _opened(hexmap, at, "road", exits)
            if at in along and way.name == "road" and _resurfaces(hexmap, at, exits, way):
                road = road._replace(level=way.level)
            laid[at] = terrain.without("building", "fuel_tank").plus(road)
        else:
            road = way if way.name == "road" else Feature("road")
            laid[at] = terrain.without("building", "fuel_tank").plus(road._replace(exits=exits_mask(exits)))
    return mended(hexmap, hexmap.painted(laid))


def _opened(hexmap: HexMap, at: Hex, name: str, exits: set[Facing]) -> Feature:
    """The road or bridge that is in a hex, with more exits."""
    return Feature(name, hexmap[at].level_of(name), exits_mask({*exits, *hexmap.exits(at, name)}))


def _crosses(hexmap: HexMap, at: Hex, name: str, exits: set[Facing]) -> bool:
    """Whether a stroke comes to the road or bridge in a hex from the side, rather than along it."""
    old = hexmap.exits(at, name)
    return bool(exits and old) and exits.isdisjoint(old)


def _passes_under(hexmap: HexMap, at: Hex, exits: set[Facing]) -> bool:
    return "road" in hexmap[at] and _crosses(hexmap, at, "bridge", exits)


def _resurfaces(hexmap: HexMap, at: Hex, exits: set[Facing], way: Feature) -> bool:
    """A stroke gives its surface to a road that it follows. Where two roads meet, the better surface stays."""
    surface, old = hexmap[at].level_of("road"), set(hexmap.exits(at, "road"))
    if not exits or _quality(way.level) > _quality(surface):
        return True
    if not exits <= old:
        return False
    branches = (hexmap.get(at.neighbour(side)) for side in old - exits)
    return len(old) <= 2 or not any(branch and branch.level_of("road") == surface for branch in branches)


def _quality(surface: int) -> int:
    return _LESSER_SURFACES.index(surface) if surface in _LESSER_SURFACES else len(_LESSER_SURFACES)


def _bridged(hexmap: HexMap, at: Hex, exits: set[Facing], way: Feature, deck: int) -> Terrain:
    terrain = hexmap[at]
    if _crosses(hexmap, at, "bridge", exits):
        return terrain.plus(_opened(hexmap, at, "bridge", exits))
    # A road that the deck crosses overhead stays beneath it. Every other one is carried onto the deck.
    if not (deck and not terrain.depth and _crosses(hexmap, at, "road", exits)):
        terrain, exits = terrain.without("road"), {*exits, *hexmap.exits(at, "road")}
    strength = way.level if way.name == "bridge" else 2
    bridge = _opened(hexmap, at, "bridge", exits)._replace(level=strength)
    built = (*with_usual_figures(bridge), Feature("bridge_elev", deck))
    return terrain.without("building", "fuel_tank").plus(*built)


def _plan(hexmap: HexMap, chain: Sequence[Hex], way: Feature, order: list[Facing]) -> dict[Hex, set[Facing]]:
    """The exits that one stroke opens. Where an end has a choice of sides, it takes them in `order`."""
    sides: dict[Hex, set[Facing]] = {at: set() for at in chain}
    for one, other in pairwise(chain):
        _join(sides, one, one.side_toward(other))
    for end in dict.fromkeys((chain[0], chain[-1])):
        if end in hexmap:
            for side in _loose_ends(hexmap, end, sides, way, order):
                _join(sides, end, side)
    return sides


def _carries(terrain: Terrain | None) -> bool:
    return terrain is not None and ("road" in terrain or "bridge" in terrain)


def _join(sides: dict[Hex, set[Facing]], at: Hex, side: Facing) -> None:
    sides[at].add(side)
    sides.setdefault(at.neighbour(side), set()).add(side.opposite)


def _loose_ends(
    hexmap: HexMap, end: Hex, sides: dict[Hex, set[Facing]], way: Feature, order: list[Facing]
) -> list[Facing]:
    """Where the end of a stroke carries on: into the dead end of a road beside it, and off a bridge."""
    if _carries(hexmap[end]):
        return []
    own = sides[end]
    onward = [side for side in order if all((side - came) % 6 in (2, 3, 4) for came in own)]
    found = [
        side
        for side in onward
        if (at := end.neighbour(side)) not in sides
        and _carries(hexmap.get(at))
        and len(exits := {*hexmap.exits(at, "road"), *hexmap.exits(at, "bridge")} - {side.opposite}) < 2
        and all((side.opposite - exit) % 6 in (2, 3, 4) for exit in exits)
    ][: 2 - len(own)]
    ways_out = [*own, *found]
    if (way.name == "bridge" or hexmap[end].depth) and len(ways_out) < 2:
        # Units get on and off a bridge only by its exits, so it needs two.
        return [*found, ways_out[0].opposite] if ways_out else [Facing.N, Facing.S]
    return found


def _decks(hexmap: HexMap, chain: Sequence[Hex], way: Feature) -> dict[Hex, int]:
    """The hexes that get a new bridge, each with the height that keeps its deck level with the higher bank."""

    def bridged(index: int) -> bool:
        if (terrain := hexmap.get(chain[index])) is None:
            return False
        return way.name == "bridge" or (terrain.depth > 0 and "bridge" not in terrain)

    decks = {}
    for is_bridge, run in groupby(range(len(chain)), bridged):
        if is_bridge:
            span = list(run)
            with_banks = chain[max(0, span[0] - 1) : span[-1] + 2]
            deck = max(hexmap[at].level for at in with_banks if at in hexmap)
            decks |= {chain[index]: deck - hexmap[chain[index]].level for index in span}
    # A deck on dry ground is only the road to the bridge; but if that is all there is, an overpass was meant.
    spanning = {at: height for at, height in decks.items() if height or "water" in hexmap[at]}
    return spanning or dict.fromkeys(decks, 1)
