"""TMX elements, with any text made fit for XML."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from PySide6.QtCore import QSize

from ....scenarios.model.errors import ScenarioError

ILLEGAL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # even when escaped
_TYPES = {bool: "bool", int: "int", float: "float"}


def figure(value: float) -> str:
    return f"{round(value, 3) + 0:.10g}"


def child(parent: Element, tag: str, **attributes: object) -> Element:
    """Attributes that are None are left out."""
    element = SubElement(parent, tag)
    for key, value in attributes.items():
        if value is not None:
            element.set(key, figure(value) if isinstance(value, float) else ILLEGAL.sub("\ufffd", str(value)))
    return element


def add_properties(parent: Element, values: Mapping[str, object]) -> None:
    """Tiled has no lists or mappings, so those are JSON."""
    if given := {key: value for key, value in values.items() if value not in (None, "", [], {})}:
        listed = child(parent, "properties")
        for key, value in given.items():
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            child(listed, "property", name=key, type=_TYPES.get(type(value)), value=text)


def source_of(path: Path) -> str:
    if ILLEGAL.search(path.name):
        raise ScenarioError(
            "a Tiled map cannot name a picture with such characters; choose a plainer file name"
        )
    return f"./{path.name}" if ":" in path.name else path.name  # or it would be read as a URL


def add_image(parent: Element, source: str, size: QSize) -> None:
    child(parent, "image", source=source, width=size.width(), height=size.height())
