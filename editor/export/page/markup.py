"""Sections and briefings as HTML. Whatever a user typed stays text."""

from collections.abc import Iterable
from html import escape

from markdown_it import MarkdownIt

from ...drawing.handouts import Section, Statistics, Text, TextTable
from ...drawing.paper import GREY, legible

# A briefing may come from anyone, so it gives no HTML, picture or link.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_MARKDOWN.disable(["image", "link", "autolink", "reference"])
_SHORT = 7  # letters of a cell that is kept on one line


def heading(text: str, colour: str = "") -> str:
    dot = f'<span class="dot" style="background: {colour}"></span>' if colour else ""
    return f"<h2>{dot}{escape(text)}</h2>"


def paragraph(text: str, style: str = "") -> str:
    return f'<p class="{style}">{escape(text)}</p>' if text else ""


def markdown(text: str) -> str:
    return f'<div class="prose">{_MARKDOWN.render(text)}</div>' if text.strip() else ""


def sections(listed: Iterable[Section]) -> str:
    return "".join(_section(each) for each in listed if each.items)


def _section(section: Section) -> str:
    body = "".join(map(_item, section.items))
    if section.subtitle is None:
        return f"<h3>{escape(section.title)}</h3>{body}"
    titles = f"<h3>{escape(section.title)}</h3>{paragraph(section.subtitle)}"
    return f'<article><header style="background: {legible(section.colour)}">{titles}</header>{body}</article>'


def _item(item: object) -> str:
    """What can only be drawn is left out."""
    match item:
        case Text():
            return paragraph(item.text, "faint" if item.style.colour == GREY else "")
        case Statistics():
            pairs = (
                f"<div><dt>{escape(name)}</dt><dd>{escape(each)}</dd></div>"
                for name, each in item.figures.items()
            )
            return f'<dl class="figures">{"".join(pairs)}</dl>'
        case TextTable() if not item.has_head and len(item.columns) == 2:
            pairs = (f"<dt>{_cell(term)}</dt><dd>{_cell(text)}</dd>" for term, text in item.rows)
            return f"<dl>{''.join(pairs)}</dl>"
        case TextTable() if item.rows:
            return _table(item)
    return ""


def _cell(cell: object) -> str:
    return escape(cell) if isinstance(cell, str) else ""


def _table_cell(text: str) -> str:
    return f'<td class="short">{text}</td>' if len(text) <= _SHORT else f"<td>{text}</td>"


def _table(table: TextTable) -> str:
    used = [number for number in range(len(table.columns)) if any(_cell(row[number]) for row in table.rows)]
    titles = list(table.columns)
    head = "".join(f'<th scope="col">{escape(titles[number])}</th>' for number in used)
    rows = "".join(f"<tr>{''.join(_table_cell(_cell(row[n])) for n in used)}</tr>" for row in table.rows)
    return f'<div class="wide"><table>{f"<tr>{head}</tr>" if table.has_head else ""}{rows}</table></div>'
