"""The usual deployments, and putting units into their zones."""

from collections.abc import Sequence

from ...geometry.hex.plane import extent, facing_toward
from ...geometry.table.shapes import Point
from ..analysis.plan_problems import deployment_zones
from ..games.battletech.problems import closed_to
from ..maps.hex.scenario import BattleTechScenario, HexZone
from ..maps.table.scenario import TableZone, WarpathScenario
from ..model.plan import Edge, Zone, ZoneKind
from ..model.scenario import AnyScenario

Pair = tuple[Zone, Zone]  # for the first side and the second
_ACROSS, _ALONG = (Edge.SOUTH, Edge.NORTH), (Edge.WEST, Edge.EAST)


def hex_deployments(scenario: BattleTechScenario) -> dict[str, Pair]:
    return {
        f"{one.capitalize()} and {other} edges, 3 hexes deep": (
            HexZone(name="-", edge=one),
            HexZone(name="-", edge=other),
        )
        for one, other in (_ACROSS, _ALONG)
    }


def table_deployments(scenario: WarpathScenario) -> dict[str, Pair]:
    width, depth = scenario.map.size
    long, short = (_ACROSS, _ALONG) if width >= depth else (_ALONG, _ACROSS)

    def strips(edges: tuple[Edge, Edge], deep: float) -> Pair:
        return TableZone(name="-", edge=edges[0], depth=deep), TableZone(name="-", edge=edges[1], depth=deep)

    def drawn(*outlines: Sequence[Point]) -> TableZone:
        return TableZone(
            name="-",
            outlines=tuple(tuple((round(x * width, 3), round(y * depth, 3)) for x, y in o) for o in outlines),
        )

    def corner(x: int, y: int) -> list[Point]:
        return [
            (abs(x - across), abs(y - down)) for across, down in ((0, 0), (0.25, 0), (0.25, 0.25), (0, 0.25))
        ]

    return {
        'Long edges, 9" deep': strips(long, min(9, min(width, depth) / 3)),
        'Short edges, 21" deep': strips(short, min(21, max(width, depth) / 3)),
        "Opposite corner triangles": (
            drawn([(0, 1), (0, 0.25), (0.5, 1)]),
            drawn([(1, 0), (1, 0.75), (0.5, 0)]),
        ),
        "Diagonal pairs of corners": (drawn(corner(0, 1), corner(1, 0)), drawn(corner(0, 0), corner(1, 1))),
    }


def deployed_as(scenario: AnyScenario, pair: Pair) -> AnyScenario:
    """The first two sides get these deployment zones in place of their own, and their edges as home edges."""
    while len(scenario.sides) < 2:
        scenario = scenario.plus_side(("Attacker", "Defender")[len(scenario.sides)])
    names = [side.name for side in scenario.sides[:2]]
    scenario = scenario.replace(
        zones=tuple(z for z in scenario.zones if z.kind is not ZoneKind.DEPLOYMENT or z.side not in names)
    )
    for number, (side, zone) in enumerate(zip(names, pair, strict=True)):
        named = zone.replace(name=scenario.free_name(f"{side} deployment"), side=side)
        scenario = scenario.replace(zones=(*scenario.zones, named)).with_side(
            number, home=zone.edge or scenario.sides[number].home
        )
    return scenario


def all_deployed(scenario: BattleTechScenario) -> BattleTechScenario:
    """Each unit without a hex goes near the middle of its side's zone, facing the middle of the map."""
    width, height = extent(scenario.map.size)
    for side in scenario.sides:
        hexes = [at for zone in deployment_zones(scenario, side) for at in zone.hexes_on(scenario.map)]
        if not hexes:
            continue
        middle = min(hexes, key=lambda at: sum(map(at.distance, hexes[:: len(hexes) // 50 + 1])))
        for unit in (unit for unit in side.units if not unit.is_placed):
            taken = {other.at for other in scenario.units()}
            # Dry ground first, and with room between units.
            ranked = [
                (scenario.map[at].depth > 0, not taken.isdisjoint(at.neighbours()), middle.distance(at), at)
                for at in hexes
                if at not in taken and not closed_to(scenario, unit.replace(at=at))
            ]
            if ranked:
                at = min(ranked)[-1]
                scenario = scenario.with_unit(
                    unit.name, unit.replace(at=at, facing=facing_toward(at, (width / 2, height / 2)))
                )
    return scenario
