"""What the Verdict panel says about a hex scenario."""

from collections.abc import Callable, Iterator
from functools import partial

from ....scenarios.games.battletech.rules.arcs import side_hit
from ....scenarios.games.battletech.rules.reach import Route, Step, StepKind
from ....scenarios.games.battletech.rules.shots import Shot, best
from ....scenarios.games.battletech.rules.sight import LineSide, Sight
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.reason import capital, counted, total
from ...widgets.rows import Row, RowStyle, heading, reason_rows, title_rows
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
    return title_rows(
        preview.scenario,
        "Select a unit to see its reach, sight and shots. The ruler (M) and the eye (O) need no units.",
    )


def _hexes(number: int) -> str:
    return counted(number, "hex", "hexes")


def _move(preview: Preview, unit: BattleTechUnit) -> Iterator[Row]:
    label, route, reach = preview.scenario.map.label, preview.route, preview.reach
    yield Row(unit.name, unit.speeds, RowStyle.TITLE, (unit.at,))
    if route is None or reach is None:
        yield Row(f"in {label(unit.at)}, facing {unit.facing.name}", style=RowStyle.NOTE, where=(unit.at,))
        yield from reason_rows(preview.refusal, RowStyle.BAD)
        yield from reason_rows(
            [note for note in reach.notes if note not in preview.refusal] if reach else (), RowStyle.WARNING
        )
        return
    end, way = route.end, tuple(step.at for step in route.steps)
    yield Row(
        f"if it {route.mode}s to {label(end.at)}, facing {end.facing.name}",
        style=RowStyle.NOTE,
        where=(end.at,),
    )
    yield Row("Path", f"{route.mp} of {reach.mp} MP", where=way, opens=partial(_steps, route, label))
    earned = route.earned
    yield Row("Target modifier earned", f"{total(earned):+}", opens=partial(reason_rows, earned))
    for step in route.steps:
        for roll in step.rolls:
            yield Row(f"Piloting roll in {label(step.at)}: {roll}", style=RowStyle.WARNING, where=(step.at,))
    yield from reason_rows(route.notes, RowStyle.WARNING)


def _steps(route: Route, label: Callable[..., str]) -> Iterator[Row]:
    def text(step: Step) -> str:
        if step.step is StepKind.STAND_UP:
            return "Stand up"
        where = step.facing.name if step.step in (StepKind.LEFT, StepKind.RIGHT) else label(step.at)
        why = ", ".join(f"{part.text.lower()} {part.value}" for part in step.parts[1:])
        return f"{_STEPS[step.step]} to {where}" + (f" ({why})" if why else "")

    return (Row(text(step), str(step.mp), RowStyle.PART, (step.at,)) for step in route.steps)


def _odds(shot: Shot | None) -> str:
    if shot is None:
        return "no weapons"
    return shot.refusal or f"{shot.to_hit}+   {shot.chance:.0%}"


def _style(shot: Shot | None) -> RowStyle:
    return RowStyle.PLAIN if shot and shot.to_hit is not None else RowStyle.PART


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
            yield Row(f"Strikes its {side_hit(enemy, actor.at)} side", style=RowStyle.NOTE, where=(enemy.at,))
    yield heading("All weapons")
    for number, weapon in enumerate(actor.weapons):
        fired = exchange.shots[number] if exchange else None
        ranges = "/".join(map(str, weapon.figures.range)) if weapon.figures else "unknown"
        yield Row(
            f"{weapon.name} ({weapon.placing})",
            _odds(fired) if fired else ranges,
            _style(fired),
            choose=partial(choose, weapon=None if number == preview.focus.weapon else number),
            chosen=number == preview.weapon,
        )
    if len(preview.exchanges) > 1:
        yield heading("Targets, best weapon")
        for other in preview.exchanges:
            name, likeliest = other.enemy.name, best(other.shots)
            aim = partial(choose, target=None if name == preview.focus.target else name)
            yield Row(
                name,
                _odds(likeliest),
                _style(likeliest),
                (other.enemy.at,),
                choose=aim,
                chosen=other is exchange,
            )


def _return_fire(preview: Preview) -> Iterator[Row]:
    def weapons(exchange: Exchange) -> Iterator[Row]:
        for number, shot in enumerate(exchange.returned):
            yield Row(
                shot.weapon.name, _odds(shot), _style(shot), opens=partial(_working, shot), key=str(number)
            )

    if preview.exchanges:
        yield heading("Return fire here")
    for exchange in preview.exchanges:
        likeliest = best(exchange.returned)
        yield Row(
            exchange.enemy.name,
            _odds(likeliest),
            _style(likeliest),
            (exchange.enemy.at,),
            partial(weapons, exchange),
        )


def _who(unit: BattleTechUnit, label: Callable[..., str]) -> str:
    return (
        f"a {unit.kind.in_words} in {unit.name}"
        if unit.name == label(unit.at)
        else f"{unit.name} in {label(unit.at)}"
    )


def _verdict(sight: Sight) -> Iterator[Row]:
    def opened(side: LineSide) -> list[Row]:
        return reason_rows(side.reasons) or [Row("Nothing in the way", style=RowStyle.PART)]

    for number, side in enumerate(sight.sides if sight.divided else ()):
        text = capital(f"{side.name}, taken" if number == sight.taken and sight.sides_differ else side.name)
        value = "blocked" if side.blocked else f"{side.modifier:+}"
        yield Row(text, value, where=side.hexes, opens=partial(opened, side), key=side.name)
    yield from reason_rows(sight.parts)
    yield (
        Row("Visible", f"{sight.terrain:+}", RowStyle.TOTAL)
        if sight.visible
        else Row("Blocked", style=RowStyle.REFUSED)
    )


def _ruler(preview: Preview) -> Iterator[Row]:
    label = preview.scenario.map.label
    if preview.ruler is None:
        yield Row("Ruler", style=RowStyle.TITLE)
        yield Row("Point at the other end.", style=RowStyle.NOTE)
        return
    out = preview.ruler[0]
    yield Row(f"{label(out.attacker.at)} to {label(out.target.at)}", _hexes(out.distance), RowStyle.TITLE)
    yield Row(f"{_who(out.attacker, label)} and {_who(out.target, label)}", style=RowStyle.NOTE)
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
    yield Row(
        f"{_who(viewer, label)}, and a {preview.focus.kind.in_words} in each other hex", style=RowStyle.NOTE
    )
    yield Row(
        "Hexes that see it" if inward else "Hexes seen",
        f"{(view.modifier >= 0).sum()} of {view.modifier.size - 1}",
    )
    others = [unit for unit in scenario.on_map(scenario.units()) if unit is not viewer]
    if others:
        yield heading("Units that see it" if inward else "Units seen")
    for unit in others:
        sight = Sight(scenario, unit, viewer) if inward else Sight(scenario, viewer, unit)
        style = RowStyle.PLAIN if sight.visible else RowStyle.PART
        yield Row(unit.name, sight.verdict, style, (unit.at,), partial(_why, sight))


def _why(sight: Sight) -> list[Row]:
    return reason_rows(sight.reasons) or [Row("Nothing in the way", style=RowStyle.PART)]
