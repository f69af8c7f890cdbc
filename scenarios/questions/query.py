"""One question as JSON data in, one answer out."""

from collections.abc import Mapping
from typing import Any, TypeVar

from ..games.battletech import answers as hex_answers
from ..games.warpath import answers as table_answers
from ..maps.hex.scenario import BattleTechScenario
from ..maps.table.scenario import WarpathScenario
from ..model.errors import InvalidAt, ScenarioError, suggestion
from ..model.scenario import AnyScenario
from ..model.value import known_keys, normalise, validate
from .form import Answer, Question

S = TypeVar("S", bound=AnyScenario)

_QUESTIONS: dict[type, dict[str, Question]] = {
    BattleTechScenario: hex_answers.QUESTIONS,
    WarpathScenario: table_answers.QUESTIONS,
}


def with_rules(scenario: S, rules: str | Mapping[str, Any] | None) -> S:
    """The scenario under another rule set, given as in a file."""
    if rules is None:
        return scenario
    kind = type(scenario.rules)
    return scenario.replace(rules=kind.named(rules) if isinstance(rules, str) else validate(kind, rules))


def ask(scenario: AnyScenario, question: object) -> Answer:
    """Answers as `defilade query` does, but raises ScenarioError for a bad question."""
    questions = _QUESTIONS[type(scenario)]
    if not isinstance(question, Mapping):
        raise ScenarioError('a question is an object, such as {"ask": "los", "from": ..., "to": ...}')
    name = next((normalise(value) for key, value in question.items() if normalise(key) == "ask"), None)
    if name not in questions:
        problem = "'ask' is missing" if name is None else f"'{name}' cannot be asked of this kind of map"
        raise ScenarioError(f"{problem}; {suggestion(name or '', questions)}")
    form = questions[name]
    try:
        given = known_keys(question, ("ask", "rules", *form.required, *form.optional))
    except InvalidAt as error:
        raise ScenarioError(str(error)) from None
    given = {key: value for key, value in given.items() if value is not None}
    if missing := [key for key in form.required if key not in given]:
        raise ScenarioError(f"'{name}' needs {' and '.join(map(repr, missing))}")
    options = {key: given[key] for key in form.optional if key in given}
    return form.answer(
        with_rules(scenario, given.get("rules")), *(given[key] for key in form.required), **options
    )
