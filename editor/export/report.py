"""What every export's report says, whatever the format: whose copy it is, and what is wrong with the scenario."""

from collections.abc import Iterator
from dataclasses import replace

from ...scenarios.analysis.problems import Problem
from ...scenarios.api import problems
from ...scenarios.files.export_files import ExportFiles
from ...scenarios.model.reason import counted, listed
from ...scenarios.model.scenario import CONDITION_LISTS, AnyScenario, Scenario
from ...scenarios.model.view import Audience, ScenarioView, as_known, view


def own_lists(scenario: AnyScenario) -> list[str]:
    """The keys of the lists that its game adds, such as `minefields`. Their items may be secrets."""
    return [key for key, value in scenario if key not in Scenario.model_fields and isinstance(value, tuple)]


def _not_for_a_side(scenario: AnyScenario) -> str:
    """A player may read this, so it is the same whether or not there are any secrets."""
    forces = phrases_if((scenario.UNIT.GROUP, f"{scenario.UNIT.GROUP}s"), (scenario.UNIT.WORTH, "limits"))
    theirs = listed(["briefings", "orders", "labels", *own_lists(scenario), *forces, "hidden units"])
    return (
        f"on purpose, if there are any: the game master's text, comments and tracing, and other sides' {theirs}; "
        "victory conditions count only the units that are in this copy"
    )


def errors_in(whole: AnyScenario, copy: ScenarioView[AnyScenario]) -> list[Problem]:
    """The scenario's errors, but for those that concern only what the copy leaves out."""
    errors = [problem for problem in problems(whole) if problem.is_error]
    if not errors or copy.scenario == whole:
        return errors
    shown = {problem.text for problem in problems(copy.scenario)}
    return [error for error in errors if error.text in shown]


def with_secrets_noted(
    output: ExportFiles, whole: AnyScenario, copy: ScenarioView[AnyScenario], how: str
) -> ExportFiles:
    """`how` says how to ask for another copy."""
    left_out, advice = [], []
    if copy.side is not None:
        left_out.append(_not_for_a_side(whole))
    elif secrets := [*_missing(whole, copy.scenario), *_missing_of_forces(whole, copy.scenario)]:
        left_out.append(f"on purpose: {listed(secrets)}; {how}")
        left_out += changed_conditions(whole, copy.scenario)
    public = view(whole, Audience.EVERYONE).scenario
    if copy.side is None and (secrets := _missing(copy.scenario.without_comments(), public)):
        advice.append(f"keep this from the players, since it holds {listed(secrets)}")
    return replace(output, lost=[*left_out, *output.lost], advice=[*output.advice, *advice])


def changed_conditions(whole: AnyScenario, copy: AnyScenario) -> Iterator[str]:
    for key, noun in CONDITION_LISTS.items():
        for number, condition in enumerate(getattr(whole, key), 1):
            known = as_known(copy, condition)
            if known is None:
                yield f"{noun} {number}, which names only hidden units"
            elif known != condition:
                yield f"{noun} {number} counts only the units that are in this copy"


def _missing(more: AnyScenario, less: AnyScenario) -> list[str]:
    """The secrets that one copy has and the other lacks, in words."""
    briefings = sum(one.briefing != other.briefing for one, other in zip(more.sides, less.sides, strict=True))
    units, labels = len(list(more.units())) - len(list(less.units())), len(more.labels) - len(less.labels)
    orders = len(more.orders()) - len(less.orders())
    own = {key: len(getattr(more, key)) - len(getattr(less, key)) for key in own_lists(more)}
    return phrases_if(
        (more.game_master != less.game_master, "the game master's text"),
        (more.comments and not less.comments, "the file's comments"),
        (more.tracing and not less.tracing, "the tracing picture"),
        (briefings, counted(briefings, "secret briefing")),
        (units, counted(units, "hidden unit")),
        (orders, counted(orders, "order")),
        (labels, counted(labels, "secret label")),
        *((count, counted(count, f"secret {key.removesuffix('s')}")) for key, count in own.items()),
    )


def _missing_of_forces(more: AnyScenario, less: AnyScenario) -> list[str]:
    """What is secret only because it could hint at a hidden unit."""

    def has_groups(scenario: AnyScenario) -> bool:
        return any(unit.group for unit in scenario.units())

    limits = any(one.limit != other.limit for one, other in zip(more.sides, less.sides, strict=True))
    return phrases_if(
        (has_groups(more) and not has_groups(less), f"the sides' {more.UNIT.GROUP}s"),
        (limits, f"the limits in {more.UNIT.WORTH}"),
    )


def phrases_if(*phrases: tuple[object, str]) -> list[str]:
    """Those phrases whose condition holds."""
    return [phrase for holds, phrase in phrases if holds]
