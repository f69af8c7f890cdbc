"""A unit's reach and sight on a table, as shapes. They take several frames to find, so a thread finds them."""

from typing import NamedTuple, Self, cast

from ....geometry.table.shadows import View
from ....geometry.table.shapes import NOTHING, Shape
from ....scenarios.games.alpha_strike.table.battlefield import TableBattlefield
from ....scenarios.games.alpha_strike.table.reach import TableReach
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.reason import capital
from ...drawing.overlay import Shade
from .overlays import OBSCURED, OUT_OF_SIGHT, REACH
from .preview import Preview


class _Reached(NamedTuple):
    preview: Preview
    reach: TableReach
    area: Shape
    refusal: str = ""  # why the area could not be found

    def serves(self, preview: Preview) -> bool:
        was, now = self.preview.start, preview.start
        if any(getattr(preview, key) != getattr(self.preview, key) for key in ("mover", "mode", "height")):
            return False
        if was is now:
            return True
        if was.sides is not now.sides or was.rules is not now.rules or was.map.size != now.map.size:
            return False
        before, after = ({id(piece): piece for piece in each.map.pieces} for each in (was, now))
        changed = [(before | after)[key] for key in before.keys() ^ after.keys()]
        return bool(changed or was.map is now.map) and not any(map(self.reach.is_changed_by, changed))


class _Seen(NamedTuple):
    preview: Preview
    view: View
    is_rough: bool

    def serves(self, preview: Preview) -> bool:
        def outlook(each: Preview) -> tuple[object, ...]:
            return each.viewer.name, each.viewer.at, each.viewer.elevation, each.focus.figure

        return self.preview.known is preview.known and outlook(self.preview) == outlook(preview)


def _has_reach(preview: Preview) -> bool:
    return preview.mover is not None and not preview.focus.bare


class Areas(NamedTuple):
    reached: _Reached | None = None
    seen: _Seen | None = None

    def shown_for(self, preview: Preview) -> dict[Shade, Shape]:
        """From the bottom up. They may lag behind the preview, but are never another unit's or mode's."""
        shown, (reached, seen) = {}, self
        if seen and preview.is_shaded and seen.preview.focus.unit == preview.focus.unit:
            shown[OUT_OF_SIGHT] = seen.view.blocked
            shown |= {OBSCURED: seen.view.cover} if preview.focus.cover else {}
        if reached and _has_reach(preview) and reached.preview.focus.unit == preview.focus.unit:
            shown |= {REACH[preview.mode]: reached.area} if reached.preview.mode is preview.mode else {}
        return {shade: shape for shade, shape in shown.items() if not shape.is_empty}

    def refusal_for(self, preview: Preview) -> str:
        reached = self.reached
        return (
            reached.refusal
            if reached and reached.refusal and _has_reach(preview) and reached.serves(preview)
            else ""
        )

    def _lacks_reach(self, preview: Preview) -> bool:
        return _has_reach(preview) and not (self.reached and self.reached.serves(preview))

    def _lacks_sight(self, preview: Preview, rough: bool) -> bool:
        seen = self.seen
        return preview.is_shaded and not (seen and seen.serves(preview) and (rough or not seen.is_rough))

    def serve(self, preview: Preview, rough: bool) -> bool:
        return not (self._lacks_reach(preview) or self._lacks_sight(preview, rough))

    def renewed(self, preview: Preview, rough: bool) -> Self:
        reached, seen = self
        if self._lacks_reach(preview):
            # A battlefield of its own, since a reach goes on searching as the pointer asks it for routes.
            reach = TableBattlefield(preview.start).reach(preview.mover, preview.mode, preview.height)
            try:
                reached = _Reached(preview, reach, reach.area)
            except ScenarioError as error:  # kept like an area, so that the sight is still shaded
                reached = _Reached(preview, reach, NOTHING, f"{capital(str(error))}.")
        if self._lacks_sight(preview, rough):
            view = cast(TableBattlefield, preview.field).view(preview.viewer, preview.figure, rough=rough)
            seen = _Seen(preview, view, rough)
        return self._replace(reached=reached, seen=seen)
