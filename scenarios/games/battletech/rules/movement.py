"""Chooses how a unit's move is worked out."""

from collections.abc import Iterable, Sequence

from .....geometry.hex.lattice import Hex
from ....designs.unit_types import Motive, Posture
from ..rule_set import MotiveRules, MovementRules
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit, MoveMode
from .ground import GroundReach
from .jump import JumpReach
from .reach import Mover, Reach, Still
from .stance import Water, stance_of


def going_of(unit: BattleTechUnit, rules: MovementRules) -> MotiveRules | None:
    """None for helicopters, ships and the like, whose movement the rules do not cover."""
    by_motive = {
        None: rules.mech,
        Motive.TRACKED: rules.tracked,
        Motive.WHEELED: rules.wheeled,
        Motive.HOVER: rules.hover,
    }
    return by_motive.get(unit.motive)


def reach(
    scenario: BattleTechScenario,
    unit: BattleTechUnit,
    mode: MoveMode,
    via: Sequence[Hex] = (),
    friends: Iterable[Hex] = (),
    enemies: Iterable[Hex] = (),
) -> Reach:
    """`via` are waypoints on the ground. `friends` and `enemies` are the hexes of units beyond the scenario's."""
    water = stance_of(scenario.map, scenario.rules.sight, unit).water
    friends = {*friends, *(other.at for other in scenario.friends_of(unit.name))} - {unit.at}
    enemies = {*enemies, *(other.at for other in scenario.enemies_of(unit.name))} - {unit.at}
    mover = Mover(scenario, unit, mode, friends, enemies)
    going = going_of(unit, scenario.rules.movement)
    if mode is MoveMode.STAND:
        return Still(mover, "A unit that stands still neither moves nor turns")
    if going is None:
        return Still(mover, f"The movement of {unit.motive} units is not covered")
    if not unit.mp(mode):
        return Still(mover, f"The unit has no {mode} MP")
    if mode is not MoveMode.JUMP:
        return GroundReach(mover, going, via)
    if unit.posture is Posture.PRONE:
        return Still(mover, "A prone 'Mech cannot jump")
    if water is Water.SUBMERGED:
        return Still(mover, "A submerged unit cannot jump")
    if water is Water.WADING and not unit.torso_jets:
        return Still(mover, "Only torso jets work in depth 1 water, and the unit has none")
    return JumpReach(mover, going, wading=water is Water.WADING)
