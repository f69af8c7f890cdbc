"""What is slow to know of a preview: reach, shading, and sight of each enemy. A thread finds it, and it may lag."""

from typing import NamedTuple, Self

from ....geometry.table.shadows import View
from ....geometry.table.shapes import Body, Shape
from ....scenarios.games.open_table.battlefield import battlefield
from ....scenarios.games.open_table.movement import Mover, Route
from ....scenarios.games.open_table.sight import Sights
from ....scenarios.games.open_table.view import view
from .preview import Preview


def _same_eyes(one: Preview, other: Preview) -> bool:
    return (one.focus.unit, one.focus.base) == (other.focus.unit, other.focus.base)


class Reach(NamedTuple):
    preview: Preview
    mover: Mover
    area: Shape

    def serves(self, preview: Preview) -> bool:
        was = self.preview
        return was.start is preview.start and was.move == preview.move and _same_eyes(was, preview)

    def routes(self, preview: Preview) -> list[Route]:
        """Of each model that is being dragged, or else of the nearest one to the pointer."""
        mover, focus = self.mover, preview.focus
        if focus.marching and preview.unit:
            moves = zip(mover.stands, mover.unit.bases, preview.unit.bases, strict=True)
            return [mover.route(stand, to[:2], to.angle) for stand, was, to in moves if was[:2] != to[:2]]
        if focus.goal is None:
            return []
        spot = Body.disc(focus.goal, 0)
        stand = min(preview.chosen(mover.stands), key=lambda stand: stand.body.gap(spot))
        return [mover.route(stand, focus.goal)] if stand.body.gap(spot) < mover.move + 1.5 else []


class _Shading(NamedTuple):
    preview: Preview
    view: View
    is_rough: bool


class _Seen(NamedTuple):
    preview: Preview
    sights: dict[str, Sights]


def _has_reach(preview: Preview) -> bool:
    return bool(preview.unit) and preview.focus.reach and not preview.focus.bare


def _is_shaded(preview: Preview) -> bool:
    return bool(preview.unit) and preview.focus.sight and not preview.focus.bare


class Findings(NamedTuple):
    reach: Reach | None = None
    shading: _Shading | None = None
    seen: _Seen | None = None

    # What to show. It may be a few frames old, but is never another unit's.

    def reach_for(self, preview: Preview) -> Reach | None:
        reach = self.reach
        return reach if reach and _has_reach(preview) and _same_eyes(reach.preview, preview) else None

    def routes_for(self, preview: Preview) -> list[Route]:
        reach = self.reach_for(preview)
        return reach.routes(preview) if reach and reach.serves(preview) else []

    def view_for(self, preview: Preview) -> View | None:
        shading = self.shading
        return (
            shading.view if shading and _is_shaded(preview) and _same_eyes(shading.preview, preview) else None
        )

    def sights_for(self, preview: Preview) -> dict[str, Sights]:
        return self.seen.sights if self.seen and _same_eyes(self.seen.preview, preview) else {}

    # What is still to be found

    def _lacks_reach(self, preview: Preview) -> bool:
        return _has_reach(preview) and not (self.reach and self.reach.serves(preview))

    def _lacks_shading(self, preview: Preview, rough: bool) -> bool:
        if (shading := self.shading) is None or not _same_eyes(was := shading.preview, preview):
            return _is_shaded(preview)
        is_same = was.scenario is preview.scenario and was.height == preview.height
        return _is_shaded(preview) and not (is_same and (rough or not shading.is_rough))

    def _known(self, preview: Preview) -> dict[str, Sights]:
        return (
            self.sights_for(preview) if self.seen and self.seen.preview.scenario is preview.scenario else {}
        )

    def _unseen(self, preview: Preview, rough: bool) -> list[str]:
        """The other enemies wait for a rest."""
        wanted = [preview.target.name, *(() if rough else preview.listed)] if preview.target else []
        return [name for name in dict.fromkeys(wanted) if name not in self._known(preview)]

    def serve(self, preview: Preview, rough: bool) -> bool:
        return not (
            self._lacks_reach(preview) or self._lacks_shading(preview, rough) or self._unseen(preview, rough)
        )

    def renewed(self, preview: Preview, rough: bool) -> Self:
        reach, shading, _ = self
        if self._lacks_reach(preview):
            mover = Mover(
                battlefield(preview.start), preview.start.unit(preview.focus.unit or ""), preview.move
            )
            reach = Reach(preview, mover, mover.area(preview.chosen(mover.stands)))
        if self._lacks_shading(preview, rough):
            shading = _Shading(preview, view(preview.field, preview.eyes, preview.height, rough), rough)
        sights = dict(self._known(preview))
        for name in self._unseen(preview, rough):
            sights[name] = Sights(
                preview.field, preview.eyes, preview.field.stands(preview.scenario.unit(name))
            )
            _ = sights[name].verdict  # now, so that no frame has to
        return self._replace(reach=reach, shading=shading, seen=_Seen(preview, sights))
