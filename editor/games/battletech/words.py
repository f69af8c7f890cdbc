"""How the preview and the analyses speak of a unit's moves and heights."""

from ....scenarios.designs.unit_types import Posture
from ....scenarios.games.battletech.rules.stance import (
    Figure,
)


def figure_in_words(figure: Figure) -> str:
    if figure.flies:
        return f"VTOL at elevation {figure.elevation}"
    if figure.elevation is None:
        return figure.kind.in_words
    floor = f"floor {figure.elevation}" if figure.elevation else "the ground floor"
    return f"{figure.kind.in_words} on {floor}"


def figure_in_short(figure: Figure) -> str:
    """For the toolbar."""
    kind = figure.kind
    if figure.flies:
        return f"VTOL at {figure.elevation}"
    if figure.elevation is not None:
        return f"floor {figure.elevation}"
    return kind.posture if kind.posture is Posture.PRONE else kind.type.title.removesuffix(" squad")
