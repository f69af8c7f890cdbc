"""Maps of one column, where a unit has only one way to go, and the units that the tests of the rules put on them."""

from defilade.scenarios import path, shot
from support import hex_scenario

PLATOON = {"kind": "infantry"}
SUITS = {"kind": "battle_armor"}
TANK = {"motive": "tracked"}
VTOL = {"motive": "vtol"}


def lane(*terrains, rules="total-warfare", rows=12, **sides):
    """`lane("clear", "light woods")` has woods in 0102, and is clear from there on."""
    hexes = {f"01{row:02}": terrain for row, terrain in enumerate(terrains, 1)}
    return hex_scenario(hexes, (1, max(rows, len(terrains))), rules, **sides)


def row(number, keys=None, **more):
    """The keys of a unit in a lane. It faces south, toward the greater rows."""
    return {"at": f"01{number:02}", "facing": "S", **(keys or {}), **more}


def along(*terrains, unit=None, rules="total-warfare", **options):
    """The route from the first terrain to the last, with MP to spare."""
    mover = row(1, {"walk": 9, **(unit or {})})
    return path(lane(*terrains, rules=rules), mover, f"01{len(terrains):02}", **options)


def mp(*terrains, **options):
    route = along(*terrains, **options)
    return route and route.mp


def rolls(route):
    return [(roll.cause, roll.modifier) for roll in route.rolls]


def texts(reasons):
    return [str(reason) for reason in reasons]


def fire(*terrains, weapon="Medium Laser", by=None, on=None, distance=3, rules="total-warfare", **options):
    """A shot from the first row, by gunnery 4."""
    scenario = lane(*terrains, rules=rules, rows=distance + 3)
    return shot(scenario, row(1, by), row(1 + distance, on), weapon, **options)


def mean_hit(*terrains, **options):
    """The expected damage of a shot that cannot miss."""
    fired = fire(*terrains, **options | {"by": {"gunnery": 0, **options.get("by", {})}})
    return fired.damage / fired.chance


def on_two_dice(*results):
    """The mean of eleven results, for 2 to 12."""
    return (
        sum(ways * result for ways, result in zip((1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1), results, strict=True))
        / 36
    )
