"""Warpath on paper: a card for each unit, tokens, blast templates, and what the table's terrain does."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtGui import QPainter, QPainterPath, QTransform

from ....scenarios.games.warpath.rules.battlefield import assault_of, strength_of
from ....scenarios.games.warpath.rules.dice import FACES
from ....scenarios.games.warpath.scenario import WarpathScenario, footprint_of, height_of, speed_of
from ....scenarios.games.warpath.unit import Ability, Keyword, Token, UnitType, WarpathUnit, roll_in_words
from ....scenarios.games.warpath.unplayed import not_played
from ....scenarios.maps.table.bridges import bridges_among
from ....scenarios.maps.table.marching import middle_of
from ....scenarios.maps.table.terrain import PieceKind
from ....scenarios.model.lengths import coordinates, inches
from ....scenarios.model.reason import capital
from ...drawing.canvas import disc, polygon
from ...drawing.colours import WARNING, mix
from ...drawing.handouts import (
    Graphic,
    Section,
    Statistics,
    Text,
    TextTable,
    entrance_notes,
    table_section,
    terms_section,
)
from ...drawing.lettering import INK, PAPER
from ...drawing.paper import GREY, NOTE, Style, dotted, draw, rule, write
from ...maps.table.handouts import TableHandouts
from .bases import silhouette

_TOKEN_SIZE = 18  # millimetres
_TOKENS = {Token.OVERWATCH: "#2f6f8f", Token.ADVANCE: "#3f7d46", Token.SPRINT: "#7a4f9c", "pinned": WARNING}
_WEAPON_COLUMNS = {"Weapon": 6, "Range": 3, "Dice": 2, "Keywords": 7}
_SCATTER_COLUMNS = {"Fire": 2, "Template": 2, "Faces of the die": 8, "First template": 3}
_TERRAIN_COLUMNS = {
    "": 20,
    "Terrain": 20,
    "Usual height": 14,
    "Difficult for": 38,
    "Closed to": 32,
    "Cover for": 38,
    "Armour": 15,
}


class WarpathHandouts(TableHandouts[WarpathScenario]):
    STRENGTH = (
        "A unit adds its whole strength if any of its bases is near enough. A pinned unit adds 1 at most."
    )
    HAS_TEMPLATES = True

    def card(self, name: str, colour: str) -> Section:
        unit, rules = self.scenario.unit(name), self.scenario.rules
        advance, sprint = speed_of(unit, rules)
        rolls = {
            "Shoot": unit.shown_shoot,
            "Assault": assault_of(unit),
            "Armour": unit.armour,
            "Save": unit.save,
        }
        figures = {"Bases": str(unit.base_count), "Advance": inches(advance), "Sprint": inches(sprint)}
        figures |= {word: roll_in_words(roll) for word, roll in rolls.items()}
        figures |= {"Strength": str(strength_of(unit)), "Height": inches(height_of(unit, rules))}
        weapons = []
        for weapon in unit.weapons:
            reach = " to ".join(
                map(inches, (weapon.min_range, weapon.range) if weapon.min_range else [weapon.range])
            )
            weapons.append([weapon.name, reach, str(weapon.dice), _keywords(weapon.keywords) or "–"])
        items: list[Statistics | Text | TextTable] = [Statistics(figures)]
        if unit.keywords:
            items.append(Text(f"Keywords: {_keywords(unit.keywords)}", Style(bold=True)))
        if weapons:
            items.append(TextTable(_WEAPON_COLUMNS, weapons))
        items.append(Text(dotted(*_notes(unit)), NOTE))
        footprint = footprint_of(unit, rules)
        sides = footprint.size[:1] if footprint.is_round else footprint.size
        size = " × ".join(f"{side * self.unit_size:.0f}" for side in sides)
        kind = capital(unit.type.replace("-", " "))
        return Section(name, items, colour, dotted(unit.faction, kind, f"{size} mm", unit.points_in_words))

    def silhouette(self, name: str) -> QPainterPath:
        return silhouette(self.scenario.unit(name).type)

    def briefing(self, side: str | None) -> list[Section]:
        return [terms_section("Deployment", list(_deployment(self.scenario)), 5)] if side is None else []

    def legend(self) -> list[Section]:
        rows = []
        for name, sample in self.samples().items():
            own = self.scenario.rules.for_piece(sample[-1])
            types, armour = (
                map(_types, (own.difficult, own.closed, own.covers)),
                f"{own.armour:+}" if own.armour else "–",
            )
            rows.append([self.swatch(sample), capital(name), inches(own.height), *types, armour])
        return [
            table_section("", _TERRAIN_COLUMNS, rows),
            terms_section("At the table", list(_terms(self.scenario))),
        ]

    def tokens(self) -> list[Graphic]:
        each = len(list(self.scenario.units()))  # since all may need the same one
        return [
            self.token(capital(word), _TOKEN_SIZE, colour)
            for word, colour in _TOKENS.items()
            for _ in range(each)
        ]

    def templates(self) -> tuple[list[Graphic], list[Section]]:
        """Of each size, as many as one weapon can place."""
        blasts = self.scenario.rules.blast
        most = max(
            [1, *(weapon.has(Keyword.BLAST) for unit in self.scenario.units() for weapon in unit.weapons)]
        )
        templates = [
            Graphic((size, size), partial(_paint_template, size, self.low_ink), "the blast template")
            for size in sorted({rules.template * self.unit_size for rules in blasts.values()})
            for _ in range(most)
        ]
        scatter = [
            (
                capital(fire),
                f"{rules.template * self.unit_size:.4g} mm",
                ", ".join(inches(face) if face else "hit" for face in rules.scatter),
                "Scatters" if rules.first_scatters else "On target",
            )
            for fire, rules in blasts.items()
        ]
        return templates, [table_section("Scatter", _SCATTER_COLUMNS, scatter)]


def _keywords(abilities: Iterable[Ability]) -> str:
    return ", ".join(each if each.keyword else f"{each}*" for each in abilities)


def _notes(unit: WarpathUnit) -> Iterator[str]:
    if not_played(unit, unit.weapons):
        yield "* Not played by Defilade"
    if unit.strength is None and unit.base_count > 1:
        yield "Its strength is 1 for each base left"
    if unit.is_placed:
        middle = middle_of(unit)
        yield f"Centred on {coordinates((middle.real, middle.imag))}"
    else:
        yield "Deployed by its player"
    yield from entrance_notes(unit)
    if unit.token:
        yield f"Has a token: {unit.token}"
    if unit.pinned:
        yield "Pinned"


def _deployment(scenario: WarpathScenario) -> Iterator[tuple[str, str]]:
    """Of the units that have no place."""
    waiting = [unit for unit in scenario.units() if not unit.is_placed]
    if not waiting:
        return
    if len({scenario.side_of(unit.name) for unit in waiting if unit.arrives == 1}) > 1:
        yield (
            "Roll-off",
            f"Each side rolls a D{FACES}, and again on a tie. The winner chooses who starts.",
        )
        yield (
            "In turn",
            "The sides take turns to put down one unit. A side that has more then puts down the rest.",
        )
    gap = inches(scenario.rules.movement.enemy_gap)
    yield (
        "Where",
        "A unit that is deployed by its player goes wholly within its side's deployment zones: in coherency, "
        f"out of closed terrain, and at least {gap} from any enemy. One that finds no room waits for the next round.",
    )
    if any(unit.arrives > 1 for unit in waiting):
        yield (
            "Later",
            "Reinforcements are deployed at the start of their round, in turn and with no roll-off.",
        )


def _terms(scenario: WarpathScenario) -> Iterator[tuple[str, str]]:
    rules, pieces = scenario.rules, scenario.map.pieces
    sight, move, shoot, used = rules.sight, rules.movement, rules.shooting, {piece.kind for piece in pieces}
    yield "Sight", f"An obstacle {inches(sight.overlook)} lower than the higher end of a line has no effect."
    yield (
        "To hit",
        f"Target in cover {shoot.cover:+}, stealthy {shoot.stealthy:+}; shooter pinned {shoot.pinned:+}.",
    )
    yield (
        "Coherency",
        f"Bases link within {inches(move.link)}, and no two are more than {inches(move.spread)} apart.",
    )
    yield "Enemy", f"A move keeps {inches(move.enemy_gap)} from the enemy."
    if PieceKind.WOODS in used:
        yield "Woods", f"More than {inches(sight.woods_depth)} of woods stops a line of sight."
    if PieceKind.ROAD in used and move.road_users:
        advance, sprint = map(inches, move.road_bonus)
        yield "Roads", f"{_types(move.road_users)}: {advance} more on an advance, and {sprint} on a sprint."
    if bridges_among(pieces):
        yield "Bridges", "Where a road crosses a river it counts as road, and not as river."
    if PieceKind.FORD in used:
        yield "Fords", "Where a ford lies on a river it counts as ford, and not as river."
    if any(piece.impassable for piece in pieces):
        yield "Impassable", "No unit enters or crosses a piece that the set-up lists as impassable."


def _types(types: tuple[UnitType, ...]) -> str:
    return (
        "All" if set(types) == set(UnitType) else capital(", ".join(types).replace("heavy-", "heavy ")) or "–"
    )


def _paint_template(across: float, low_ink: bool, painter: QPainter) -> None:
    radius = across / 2
    # The line lies inside the circle, so that its outer edge is the true size.
    draw(painter, disc(radius - 0.2), "" if low_ink else mix(PAPER, WARNING, 0.12), WARNING, 0.4)
    ticks = QPainterPath()
    for turn in range(24):
        inner = radius * (0.78 if turn % 3 == 0 else 0.9)
        ticks.addPath(
            QTransform().rotate(15 * turn).map(polygon([(inner, 0), (radius - 0.2, 0)], closed=False))
        )
    draw(painter, ticks, edge=WARNING)
    rule(painter, (-radius / 6, 0), (radius / 6, 0), INK)
    rule(painter, (0, -radius / 6), (0, radius / 6), INK)
    draw(painter, disc(radius / 15), PAPER, INK)
    write(painter, "Blast", (0, -0.42 * radius), Style(radius / 6, True, WARNING), 0.5)
    write(painter, f"{across:.4g} mm", (0, 0.42 * radius), Style(radius / 8, colour=GREY), 0.5)
