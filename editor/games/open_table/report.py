"""What the Verdict panel says about an open table."""

from collections.abc import Callable, Iterator
from functools import partial

from ....geometry.table.shapes import Body
from ....scenarios.games.open_table.movement import Route
from ....scenarios.games.open_table.sight import Sights
from ....scenarios.model.lengths import Inches, Phrase, inches
from ....scenarios.model.reason import capital, counted
from ...widgets.rows import Row, RowStyle, heading, note, reason_rows, title_rows
from .findings import Findings
from .overlays import WORDS, worst
from .preview import Preview


def rows(
    preview: Preview, findings: Findings, routes: list[Route], update: Callable[..., None]
) -> Iterator[Row]:
    """`update` changes the focus."""
    if preview.unit is None:
        yield from title_rows(preview.scenario, "Select a unit to see its reach, sight and distances.")
    else:
        yield from _unit(preview, routes)
    if ends := preview.tape:
        yield heading("Tape")
        yield Row("Edge to edge", Phrase(Inches(ends[0].gap(ends[1]))))
    yield from _template(preview)
    sights = findings.sights_for(preview)
    if target := preview.target:
        yield heading(f"To {target.name}")
        yield from _sight(preview.gaps[target.name], sights.get(target.name))
    if len(preview.gaps) > 1:
        yield heading("Enemies")
        for name in preview.listed:
            seen = f"{_in_short(sights[name])} · " if name in sights else ""
            choose = partial(update, target=None if name == preview.focus.target else name)
            where, is_target = (
                preview.scenario.bodies_of(preview.scenario.unit(name)),
                target and name == target.name,
            )
            yield Row(
                name,
                Phrase(seen, Inches(preview.gaps[name])),
                where=where,
                choose=choose,
                chosen=bool(is_target),
            )


def _in_short(sights: Sights) -> str:
    verdict, count = sights.verdict, len(sights.targets)
    return f"sees {verdict.seen} of {count}" if verdict.seen and count > 1 else WORDS[verdict.sight]


def _unit(preview: Preview, routes: list[Route]) -> Iterator[Row]:
    unit, eye, focus = preview.eyes[0].unit, preview.eyes[0], preview.focus
    count = len(unit.bases)
    models = counted(count, "model") if len(preview.eyes) == count else f"Model {eye.number + 1} of {count}"
    facts = [
        models,
        f"height {inches(preview.scenario.unit_height(unit))}",
        *(["flies"] if unit.flies else []),
    ]
    facts += [f"on the {ground.piece.title}" for ground in eye.on[-1:]]
    facts += [f"in the {ground.piece.title}" for ground in eye.within[-1:]]
    yield Row(unit.name, style=RowStyle.TITLE, where=tuple(each.body for each in preview.eyes))
    yield note(", ".join(facts))
    if unit.notes:
        yield note(unit.notes[:500])
    # The row stays when there is no move, so that the rest do not jump as the pointer crosses the table.
    if routes:
        last = worst(routes)
        length = "" if last.length is None else Phrase(Inches(last.length), "  ")
        yield Row("Way there", Phrase(length, "in reach" if last.allowed else "out of reach"))
        yield from reason_rows(last.reasons, RowStyle.WARNING)
    elif focus.reach:
        yield Row("Way there", "point or drag", RowStyle.PART)
    for fault in preview.faults:
        yield Row(f"It {fault.text}", style=RowStyle.BAD, where=fault.where)


def _sight(gap: float, sights: Sights | None) -> Iterator[Row]:
    if sights is None:
        yield Row("Working it out…", Phrase(Inches(gap)), RowStyle.PART)
        return
    verdict, count = sights.verdict, len(sights.targets)
    yield Row(
        capital(WORDS[verdict.sight]),
        Phrase(Inches(gap)),
        RowStyle.TOTAL if verdict.line else RowStyle.REFUSED,
    )
    yield from reason_rows(verdict.reasons, RowStyle.NOTE)
    if verdict.line and count > 1:
        seen = tuple(sight.target.body for sight in sights.by_target if sight.line)
        yield Row("Its models in sight", f"{verdict.seen} of {count}", where=seen)
        yield Row("Seen whole", f"{verdict.whole} of {count}")
    if verdict.line and len(sights.eyes) > 1:
        yield Row("Yours that see it", f"{verdict.seeing} of {len(sights.eyes)}")


def _template(preview: Preview) -> Iterator[Row]:
    if not (preview.laid and preview.template and (aim := preview.focus.aim)):
        return
    yield heading(preview.template.name)
    if preview.unit and not preview.template.length:
        centre = Body.disc(aim, 0)
        yield Row("To its centre", Phrase(Inches(min(eye.body.gap(centre) for eye in preview.eyes))))
    for name, (touched, wholly) in preview.covered.items():
        is_friend = preview.unit and name not in preview.gaps
        text, where = f"{len(touched)} under it, {len(wholly)} wholly", tuple(each.body for each in touched)
        yield Row(name, text, RowStyle.BAD if is_friend else RowStyle.PLAIN, where)
    if not preview.covered:
        yield note("No model is under it.")
