"""The position that a game has reached, as a scenario that starts there."""

from collections.abc import Mapping

from ..model.plan import Condition, Goal, ZoneKind
from ..model.scenario import AnyScenario
from ..model.victory import DESTROYED, achieved, is_met, sentence, subjects
from .referee import Referee


def _remaining(
    setup: AnyScenario, fates: Mapping[str, str], condition: Condition, played: int
) -> Condition | None:
    """What is still to be done; None if that is nothing, or can no longer be."""
    if condition.turn and condition.turn <= played:
        return None
    condition = condition.replace(turn=condition.turn and condition.turn - played)
    if condition.goal is Goal.HOLD:
        return condition
    named = subjects(setup, condition)
    left = tuple(name for name in named if name not in fates)
    done = achieved(setup, condition, fates, {})
    if condition.goal is Goal.SURVIVE:
        done -= len(left)
    needed = (condition.count or len(named)) - done
    if not 0 < needed <= len(left):
        return None
    count = None if needed == len(left) else needed
    return condition.replace(units=left if condition.units else (), count=count)


def resumed(referee: Referee) -> AnyScenario:
    """Turns are counted afresh, with the round under way as the first."""
    setup, position, fates = referee.setup, referee.position, dict(referee.fates)
    played = referee.round if referee.result else referee.round - 1
    for unit in referee.position.units():
        if restarted := referee.restarted(unit):
            position = position.with_unit(unit.name, restarted.replace(arrives=max(1, unit.arrives - played)))
        else:
            position, fates[unit.name] = position.with_unit(unit.name, None), DESTROYED
    deploying = any(not unit.is_placed for unit in position.units())
    lasting = (each for each in setup.victory if each.goal in (Goal.DESTROY, Goal.EXIT))
    met = [each for each in lasting if is_met(setup, each, referee.round, fates, {})]
    notes = [position.game_master.rstrip()]
    notes += [f"This has been done already: {sentence(setup, each)}." for each in met]
    remaining = (_remaining(setup, fates, each, played) for each in position.victory)
    return position.replace(
        game_master="\n\n".join(filter(None, notes)) if met else position.game_master,
        name=f"{position.name or 'Untitled'}, round {referee.round}",
        turns=position.turns and (position.turns - played or None),
        zones=tuple(zone for zone in position.zones if deploying or zone.kind is not ZoneKind.DEPLOYMENT),
        victory=() if position.turns == played else tuple(filter(None, remaining)),
    )
