"""Why a whole unit may not make a move with the token that it has. Each refusal is a sentence, or empty."""

from ....maps.table.bases import Place
from ....model.lengths import Phrase
from ..scenario import WarpathScenario
from ..unit import Token, WarpathUnit
from .assault import Assault
from .battlefield import battlefield
from .movement import Mover
from .placing import new_fault


def is_enemy(position: WarpathScenario, unit: str, target: str) -> bool:
    return any(enemy.name == target for enemy in position.enemies_of(unit))


def charge_refusal(position: WarpathScenario, unit: WarpathUnit, target: str) -> str:
    if unit.token is not Token.SPRINT:
        return f"An assault needs a sprint token, and {unit.name} has an {unit.token} token."
    if not is_enemy(position, unit.name, target):
        return f"{target} is not an enemy on the table."
    if not (assault := Assault(battlefield(position), unit, position.unit(target))).reaches:
        return next((Phrase(reason.text, ".") for reason in assault.reasons), "It cannot get there.")
    return ""


def march_refusal(position: WarpathScenario, unit: WarpathUnit, places: tuple[Place, ...]) -> str:
    if len(places) != len(unit.bases):
        return "Every base needs a place."
    mover, moved = Mover(battlefield(position), unit), unit.replace(bases=places)
    for base, was, place in zip(mover.bases, unit.bases, places, strict=True):
        if was[:2] != place[:2] and unit.token not in (route := mover.route(base, place[:2])).by_token:
            if route.reasons and not route.by_token:
                return Phrase(route.reasons[0].text, ".")
            return Phrase("It is too far to advance.")
    after = battlefield(position.with_unit(unit.name, moved))
    if enemy := after.fighting(moved):
        return f"Only an assault can end in contact with {enemy.name}."
    fault = new_fault(mover.field, unit, after, moved)
    return Phrase(f"After that, {unit.name} ", fault.text, ".") if fault else ""
