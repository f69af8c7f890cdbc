"""The different models that an event's pieces are, numbered as in its list."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from ....geometry.table.likeness import Outline
from ....scenarios.maps.table.terrain import Piece
from .layout import Chapter
from .likeness import extent_of, sort_of


@dataclass
class Model:
    """Pieces that are alike, whatever their names, and however they lie."""

    chapter: Chapter
    piece: Piece
    outline: Outline
    uses: list[list[Piece]]  # in each round
    number: int = 0

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(piece.name for pieces in self.uses for piece in pieces if piece.name))

    def describe(self) -> tuple[str, str]:
        return self.chapter.describe(self.piece)


def models_of(chapters: Sequence[Chapter]) -> list[Model]:
    """By kind, and then from the largest."""
    sorts = dict[Hashable, list[Model]]()
    for index, chapter in enumerate(chapters):
        for piece in chapter.table.pieces:
            chapter.book.progress(0)
            outline = Outline(extent_of(piece, chapter.table))
            known = sorts.setdefault(sort_of(chapter.scenario, piece), [])
            model = next((each for each in known if each.outline.is_like(outline)), None)
            if model is None:
                known.append(model := Model(chapter, piece, outline, [[] for _ in chapters]))
            model.uses[index].append(piece)
    models = [model for known in sorts.values() for model in known]
    models.sort(key=lambda each: (each.piece.kind_name.casefold(), -round(each.piece.area.area, 1)))
    for number, model in enumerate(models, 1):
        model.number = number
    return models
