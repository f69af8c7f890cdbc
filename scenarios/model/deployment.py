"""Deployment zones."""

from typing import Any

from .map import Deployment
from .plan import ZoneKind
from .scenario import AnyScenario, Side


def deployed_as(scenario: AnyScenario, pair: Deployment) -> AnyScenario:
    """The first two sides get these deployment zones in place of their own, and their edges as home edges."""
    scenario = scenario.with_two_sides()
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


def deployment_zones(scenario: AnyScenario, side: Side[Any]) -> list[Any]:
    return [
        zone for zone in scenario.zones if zone.kind is ZoneKind.DEPLOYMENT and zone.side in ("", side.name)
    ]
