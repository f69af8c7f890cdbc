"""Keeps a symmetric table so. Twins are known by their shapes and places, so a file need not link them."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
import shapely

from ....geometry.table.shapes import Point, Shape, tidy
from ...model.cache import by_identity
from ...model.errors import ScenarioError
from .map import Symmetry, Table
from .pieces import Motion, carried, corners_of, mirroring, moved, with_corners
from .terrain import Piece

_ALIKE = 0.02  # inches by which twins may differ
# Whether each swaps left with right, and top with bottom.
SWAPS = {
    Symmetry.HALF_TURN: (True, True),
    Symmetry.LEFT_RIGHT: (True, False),
    Symmetry.TOP_BOTTOM: (False, True),
}


def mirror_of(table: Table) -> Motion:
    return mirroring(table.size, *SWAPS[table.symmetry or Symmetry.HALF_TURN])


def _coincide(area: Shape, other: Shape) -> bool:
    return area.hausdorff_distance(other) <= _ALIKE


def play_alike(piece: Piece, other: Piece) -> bool:
    return all(getattr(piece, key) == getattr(other, key) for key in ("own_kind", "height", "impassable"))


def _are_twins(piece: Piece, other: Piece, mirror: Motion) -> bool:
    return play_alike(piece, other) and _coincide(moved(piece.area, mirror), other.area)


@by_identity
def twins(table: Table) -> dict[int, int]:
    """Each piece's, by number. One that lies evenly across the middle is its own, and one that has none is left out."""
    if not (table.symmetry and table.pieces):
        return {}
    pieces, mirror, found = table.pieces, mirror_of(table), dict[int, int]()
    middles = np.asarray(shapely.centroid([piece.area for piece in pieces]))
    near = shapely.STRtree(middles).query(moved(middles, mirror), "dwithin", _ALIKE)
    for one, other in sorted(near.T.tolist()):
        if (
            one <= other
            and not {one, other} & found.keys()
            and _are_twins(pieces[one], pieces[other], mirror)
        ):
            found |= {one: other, other: one}
    return found


def singles(table: Table) -> list[int]:
    """The pieces of a symmetric table that lack a twin."""
    return [n for n in range(len(table.pieces)) if n not in twins(table)] if table.symmetry else []


def missing_twins(table: Table) -> list[Piece]:
    return [carried(table.pieces[number], mirror_of(table)) for number in singles(table)]


def with_twins_following(
    table: Table, changes: Mapping[int, Piece], added: Sequence[Piece], exactly: bool = False
) -> tuple[dict[int, Piece], list[Piece]]:
    """An edit, and what keeps the table symmetric through it. Of two twins that both change, the first leads.

    If it must be made `exactly`, raises ScenarioError where symmetry would put a piece somewhere else.
    """
    mirror, changed, more = mirror_of(table), dict[int, Piece](), list[Piece]()
    for number, piece in changes.items():
        was, twin = table.pieces[number], twins(table).get(number)
        if number in changed:
            if exactly and not _coincide(piece.area, changed[number].area):
                raise ScenarioError(
                    f"the {was.title} and its twin must mirror each other; select only one of them"
                )
            continue
        if twin == number:
            even = _evened(was, piece, mirror, exactly)
            piece, more = even or piece, more if even else [*more, carried(piece, mirror)]
        elif twin is not None:
            changed[twin] = _following(table.pieces[twin], was, piece, mirror)
        changed[number] = piece
    if added and table.symmetry:
        lone = [table.pieces[number] for number in singles(table)]
        partial = table.replace(pieces=(*lone, *added))
        more += [carried(partial.pieces[n], mirror) for n in singles(partial) if n >= len(lone)]
    return changed, [*added, *more]


def _following(twin: Piece, was: Piece, now: Piece, mirror: Motion) -> Piece:
    if twin.locked and not (was.locked or now.locked):
        raise ScenarioError(f"the twin of the {was.title} is locked")
    return carried(now, mirror).replace(name=now.name if twin.name == was.name else twin.name)


def why_centred(piece: Piece) -> str:
    return f"the {piece.title} is its own twin, so it stays centred until it is moved clear of the middle"


def _evened(was: Piece, now: Piece, mirror: Motion, exactly: bool) -> Piece | None:
    """A piece that was its own twin stays so, until it is pulled clear of its mirror image."""
    if _are_twins(now, now, mirror):
        return now
    if not now.area.intersects(moved(now.area, mirror)):
        return None
    middle = complex(*now.area.centroid.coords[0])
    centred = carried(now, lambda point: point + (mirror(middle) - middle) / 2)
    if _are_twins(centred, centred, mirror):
        if exactly:
            raise ScenarioError(why_centred(now))
        return was if _coincide(centred.area, was.area) else centred
    corners = _with_corner_mirrored(corners_of(was), corners_of(now), mirror, closed=not now.line)
    reshaped = with_corners(now, corners) if len(corners) >= (2 if now.line else 3) else now
    if not _are_twins(reshaped, reshaped, mirror):
        raise ScenarioError(
            f"the {now.title} would then cross its own mirror image; turn Live Symmetry off first"
        )
    return reshaped


def _with_corner_mirrored(old: list[Point], new: list[Point], mirror: Motion, closed: bool) -> list[Point]:
    """After one corner was moved, added or removed, does the same to the one opposite."""

    def opposite(corner: Point) -> Point:
        image = mirror(complex(*corner))
        return next((each for each in old if abs(complex(*each) - image) <= _ALIKE), tidy(image))

    gone, come = [c for c in old if c not in new], [c for c in new if c not in old]
    if len(gone) == len(come) == 1:
        return [opposite(come[0]) if corner == opposite(gone[0]) else corner for corner in new]
    if len(come) == 1:
        at = new.index(come[0])
        ends = {opposite(new[at - 1]), opposite(new[(at + 1) % len(new)])}
        sides = (n for n in range(0 if closed else 1, len(new)) if {new[n - 1], new[n]} == ends)
        return next(([*new[:n], opposite(come[0]), *new[n:]] for n in sides), new)
    return [corner for corner in new if corner not in map(opposite, gone)]


def without_doubles(table: Table, kept: Collection[int]) -> list[Piece]:
    """Twins that have been brought together in the middle become one piece."""
    own = [number for number, twin in twins(table).items() if twin == number]
    doubles = {
        other
        for number in own
        for other in own
        if number in kept
        and (other not in kept or other > number)
        and _are_twins(table.pieces[number], table.pieces[other], mirror_of(table))
    }
    return [piece for number, piece in enumerate(table.pieces) if number not in doubles]
