"""What the Verdict panel says about a hex scenario."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ....scenarios.games.battletech.rules.arcs import side_hit
from ....scenarios.games.battletech.rules.route import Route, Step, StepKind
from ....scenarios.games.battletech.rules.shots import Shot, best
from ....scenarios.games.battletech.rules.sight import LineSide, Sight
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.reason import capital, counted, total
from ...widgets.rows import Row, RowStyle, heading, note, reason_rows, title_rows
from .preview import Exchange, Preview, Shading

Choose = Callable[..., None]  # changes the focus
_STEPS = {
    StepKind.LEFT: "Turn left",
    StepKind.RIGHT: "Turn right",
    StepKind.FORWARD: "Forward",
    StepKind.BACKWARD: "Back",
    StepKind.JUMP: "Jump",
}


def report(preview: Preview, choose: Choose) -> list[Row]:
    if preview.ends:
        return list(_ruler(preview))
    if preview.eye:
        return list(_eye(preview))
    if preview.unit and preview.actor:
        return [*_move(preview, preview.unit), *_shots(preview, choose), *_return_fire(preview)]
    advice = "Select a unit to see its reach, sight and shots. The ruler (M) and the eye (O) need no units."
    return title_rows(preview.scenario, advice)


def _hexes(number: int) -> str:
    return counted(number, "hex", "hexes")


def _move(preview: Preview, unit: BattleTechUnit) -> Iterator[Row]:
    label, route, reach = preview.scenario.map.label, preview.route, preview.reach
    yield Row(unit.name, unit.speeds, RowStyle.TITLE, (unit.at,))
    if route is None or reach is None:
        yield note(f"in {label(unit.at)}, facing {unit.facing.name}", (unit.at,))
        yield from reason_rows(preview.refusal, RowStyle.BAD)
        notes = [each for each in reach.notes if each not in preview.refusal] if reach else ()
        yield from reason_rows(notes, RowStyle.WARNING)
        return
    end, way = route.end, tuple(step.at for step in route.steps)
    yield note(f"if it {route.mode}s to {label(end.at)}, facing {end.facing.name}", (end.at,))
    yield Row("Path", f"{route.mp} of {reach.mp} MP", where=way, opens=partial(_steps, route, label))
    earned = route.earned
    yield Row("Target modifier earned", f"{total(earned):+}", opens=partial(reason_rows, earned))
    yield from reason_rows([*route.risks(), *route.notes], RowStyle.WARNING)


def _steps(route: Route, label: Callable[..., str]) -> Iterator[Row]:
    def text(step: Step) -> str:
        if step.step is StepKind.STAND_UP:
            return "Stand up"
        where = step.facing.name if step.step in (StepKind.LEFT, StepKind.RIGHT) else label(step.at)
        why = ", ".join(f"{part.text.lower()} {part.value}" for part in step.parts[1:])
        return f"{_STEPS[step.step]} to {where}" + (f" ({why})" if why else "")

    return (Row(text(step), str(step.mp), RowStyle.PART, (step.at,)) for step in route.steps)


def _shot_row(text: str, shot: Shot | None, unknown: str = "no weapons", **more: Any) -> Row:
    """With its odds. `more` are the row's other fields."""
    odds = (shot.refusal or f"{shot.to_hit}+   {shot.chance:.0%}") if shot else unknown
    return Row(text, odds, RowStyle.PLAIN if shot and shot.to_hit is not None else RowStyle.PART, **more)


def _working(shot: Shot) -> list[Row]:
    return [*reason_rows(shot.parts), *reason_rows(shot.notes, RowStyle.NOTE)]


def _shots(preview: Preview, choose: Choose) -> Iterator[Row]:
    exchange, shot, actor = preview.exchange, preview.shot, preview.actor
    if actor is None or not actor.weapons:
        return
    if exchange and shot:
        enemy = exchange.enemy
        yield heading(f"{shot.weapon.name} at {enemy.name}, {_hexes(exchange.engagement.distance)}")
        yield from _working(shot)
        if shot.refusal:
            yield Row(capital(shot.refusal), style=RowStyle.REFUSED)
        else:
            yield Row(f"Needs {shot.to_hit}+", f"{shot.chance:.0%}", RowStyle.TOTAL)
            yield note(f"Strikes its {side_hit(enemy, actor.at)} side", (enemy.at,))
    yield heading("All weapons")
    for number, weapon in enumerate(actor.weapons):
        fired = exchange.shots[number] if exchange else None
        ranges = "/".join(map(str, weapon.figures.range)) if weapon.figures else "unknown"
        text = f"{weapon.name} ({weapon.placing})"
        use = partial(choose, weapon=None if number == preview.focus.weapon else number)
        yield _shot_row(text, fired, ranges, choose=use, chosen=number == preview.weapon)
    if len(preview.exchanges) > 1:
        yield heading("Targets, best weapon")
        for other in preview.exchanges:
            name, where = other.enemy.name, (other.enemy.at,)
            aim = partial(choose, target=None if name == preview.focus.target else name)
            yield _shot_row(name, best(other.shots), where=where, choose=aim, chosen=other is exchange)


def _return_fire(preview: Preview) -> Iterator[Row]:
    def weapons(exchange: Exchange) -> Iterator[Row]:
        for number, shot in enumerate(exchange.returned):
            yield _shot_row(shot.weapon.name, shot, opens=partial(_working, shot), key=str(number))

    if preview.exchanges:
        yield heading("Return fire here")
    for exchange in preview.exchanges:
        enemy, opens = exchange.enemy, partial(weapons, exchange)
        yield _shot_row(enemy.name, best(exchange.returned), where=(enemy.at,), opens=opens)


def _who(unit: BattleTechUnit, label: Callable[..., str]) -> str:
    place = label(unit.at)
    return f"a {unit.kind.in_words} in {place}" if unit.name == place else f"{unit.name} in {place}"


def _verdict(sight: Sight) -> Iterator[Row]:

    for number, side in enumerate(sight.sides if sight.divided else ()):
        text = capital(f"{side.name}, taken" if number == sight.taken and sight.sides_differ else side.name)
        value = "blocked" if side.blocked else f"{side.modifier:+}"
        yield Row(text, value, where=side.hexes, opens=partial(_why, side), key=side.name)
    yield from reason_rows(sight.parts)
    if sight.visible:
        yield Row("Visible", f"{sight.terrain:+}", RowStyle.TOTAL)
    else:
        yield Row("Blocked", style=RowStyle.REFUSED)


def _ruler(preview: Preview) -> Iterator[Row]:
    label = preview.scenario.map.label
    if preview.ruler is None:
        yield Row("Ruler", style=RowStyle.TITLE)
        yield note("Point at the other end.")
        return
    out = preview.ruler[0]
    yield Row(f"{label(out.attacker.at)} to {label(out.target.at)}", _hexes(out.distance), RowStyle.TITLE)
    yield note(f"{_who(out.attacker, label)} and {_who(out.target, label)}")
    for sight in preview.ruler:
        yield heading(f"From {label(sight.attacker.at)}")
        yield from _verdict(sight)
    yield heading("The line")
    yield Row(" ".join(map(label, out.hexes)), style=RowStyle.PART, where=tuple(out.hexes))
    yield from reason_rows(out.notes, RowStyle.NOTE)


def _eye(preview: Preview) -> Iterator[Row]:
    scenario, viewer, view = preview.scenario, preview.viewer, preview.viewshed
    if viewer is None or view is None:
        return
    inward, label = preview.focus.shading is Shading.SEEN_BY, scenario.map.label
    yield Row(f"{'Who sees' if inward else 'Sight from'} {label(viewer.at)}", style=RowStyle.TITLE)
    yield note(f"{_who(viewer, label)}, and a {preview.focus.kind.in_words} in each other hex")
    seen = f"{(view.modifier >= 0).sum()} of {view.modifier.size - 1}"
    yield Row("Hexes that see it" if inward else "Hexes seen", seen)
    others = [unit for unit in scenario.on_map(scenario.units()) if unit is not viewer]
    if others:
        yield heading("Units that see it" if inward else "Units seen")
    for unit in others:
        sight = Sight(scenario, unit, viewer) if inward else Sight(scenario, viewer, unit)
        style = RowStyle.PLAIN if sight.visible else RowStyle.PART
        yield Row(unit.name, sight.verdict, style, (unit.at,), partial(_why, sight))


def _why(sight: Sight | LineSide) -> list[Row]:
    return reason_rows(sight.reasons) or [Row("Nothing in the way", style=RowStyle.PART)]
