"""What the print pack says of bought mapsheets: how they lie, and where things go on them."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from ....geometry.hex.lattice import Hex
from ....scenarios.maps.hex.map import HexMap
from ....scenarios.maps.hex.places import hex_label
from ....scenarios.maps.hex.scenario import HexScenario
from ....scenarios.maps.hex.sheet import Mapsheet
from ....scenarios.maps.hex.terrain import Terrain
from ....scenarios.model.reason import counted
from ...drawing.handouts import Section, Text, TextTable, table_section
from ...drawing.paper import NOTE

MOST_CHANGES = 120  # hexes; with more, the paper is no longer the map
_NUMBERS = (
    "The map's own numbers run across all the sheets. The number printed on the paper follows in brackets."
)


def _printed_places(hexmap: HexMap, hexes: Iterable[Hex]) -> str:
    """Such as '0101 to 1603 on Woodland; 0806, 0901 on City'. Empty where that adds nothing."""
    if not hexmap.has_other_numbers:
        return ""
    hexes, places = set(hexes), []
    for sheet, title in hexmap.sheet_titles.items():
        if numbers := sorted(map(sheet.number, filter(sheet.covers, hexes))):
            places.append(f"{', '.join(_runs(numbers))} on {title}")
    return "; ".join(places)


def with_printed(text: str, hexmap: HexMap, hexes: Iterable[Hex]) -> str:
    return f"{text} [{places}]" if (places := _printed_places(hexmap, hexes)) else text


def hexes_in_words(hexmap: HexMap, hexes: Sequence[Hex]) -> str:
    """Sheet by sheet, with the printed numbers in the same order: '0117 on Hills; 0118, 0119 [1617, 1616 on Town]'."""
    groups: dict[Mapsheet | None, list[Hex]] = {}
    for at in hexes:
        groups.setdefault(hexmap.sheet_at(at) if hexmap.has_other_numbers else None, []).append(at)
    return "; ".join(_on_one_sheet(hexmap, sheet, group) for sheet, group in groups.items())


def _on_one_sheet(hexmap: HexMap, sheet: Mapsheet | None, hexes: list[Hex]) -> str:
    labels = ", ".join(map(hexmap.label, hexes))
    if sheet is None:
        return labels
    numbers, title = ", ".join(hex_label(sheet.number(at)) for at in hexes), hexmap.sheet_titles[sheet]
    return f"{labels} on {title}" if numbers == labels else f"{labels} [{numbers} on {title}]"


def _runs(numbers: list[Hex]) -> Iterator[str]:
    """Of sorted hexes: all of them if they fill a block, and otherwise each stretch of a column."""
    first, last = numbers[0], numbers[-1]
    block = [Hex(x, y) for x in range(first.x, last.x + 1) for y in range(first.y, last.y + 1)]
    runs = [numbers] if numbers == block else _stretches(numbers)
    for run in runs:
        if len(run) > 2:
            yield f"{hex_label(run[0])} to {hex_label(run[-1])}"
        else:
            yield from map(hex_label, run)


def _stretches(numbers: list[Hex]) -> list[list[Hex]]:
    runs: list[list[Hex]] = []
    for at in numbers:
        if not runs or runs[-1][-1] != (at.x, at.y - 1):
            runs.append([])
        runs[-1].append(at)
    return runs


def sheets_section(hexmap: HexMap) -> Section:
    if not hexmap.has_other_numbers:
        return Section("Mapsheets")
    columns, rows = (sorted({0, *(sheet.at[axis] for sheet in hexmap.sheets)}) for axis in (0, 1))

    def cells(sheet: Mapsheet, title: str) -> tuple[str, ...]:
        return (
            title,
            f"Row {rows.index(sheet.at.y) + 1}, column {columns.index(sheet.at.x) + 1}",
            "Turned, top to the south" if sheet.turned else "Upright",
            f"{hexmap.label(sheet.at)} to {hexmap.label(sheet.last)}",
            f"{hex_label(sheet.number(sheet.at))} to {hex_label(sheet.number(sheet.last))}",
        )

    heads = {"Sheet": 6, "From the north-west": 4, "Lies": 5, "The map's hexes": 3.5, "Printed as": 3}
    table = TextTable(heads, [cells(*each) for each in hexmap.sheet_titles.items()])
    notes = [Text(_NUMBERS, NOTE)]
    if bare := hexmap.grid.size - sum(sheet.size[0] * sheet.size[1] for sheet in hexmap.sheets):
        notes.append(Text(f"No sheet covers the other {counted(bare, 'hex', 'hexes')}.", NOTE))
    return Section("Mapsheets", [table, *notes])


def changes_section(hexmap: HexMap, name: Callable[[Terrain], str]) -> Section:
    """The hexes that play otherwise than they are printed. `name` puts a terrain in words."""
    title, changes = "Changes to the paper", dict[tuple[str, str], list[Hex]]()
    for at, printed in hexmap.unlike_paper.items():
        if (was := name(printed)) != (now := name(hexmap[at])):
            changes.setdefault((was, now), []).append(at)
    if (count := sum(map(len, changes.values()))) > MOST_CHANGES:
        return Section(title, [Text(f"{count} hexes differ from the paper, so print the map at true size.")])
    rows = [(hexes_in_words(hexmap, hexes), *terrains) for terrains, hexes in changes.items()]
    return table_section(title, {"Hexes": 10, "Printed as": 5, "Play as": 5}, rows)


def places_section(scenario: HexScenario) -> Section:
    """Only where the diagram's numbers are not those on the paper."""
    hexmap = scenario.map
    rows = [
        (unit.name, side.name, hexmap.label(unit.at), hexmap.printed(unit.at) or "No sheet", unit.facing.name)
        for side in scenario.sides
        for unit in scenario.on_map(side.units)
        if hexmap.has_other_numbers
    ]
    return table_section(
        "Starting places", {"Unit": 6, "Side": 4, "Hex": 2, "On the paper": 7, "Facing": 2}, rows
    )
