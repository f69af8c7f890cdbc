"""Designs, by the names that forces and scenarios call them."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PureWindowsPath
from typing import Self

from ...model.hex_unit import HexUnit, roster
from ...model.value import checked, fold
from .design import Design, full_name
from .files import designs_in

_CREW_AND_ORDERS = ("pilot", "gunnery", "piloting", "hidden", "arrives")


class Library:
    """Of two designs with one name, the first stays."""

    def __init__(self, designs: Iterable[Design] = ()) -> None:
        self._by_name: dict[str, Design] = {}
        self._by_other_name: dict[str, Design] = {}
        self._by_file: dict[str, Design] = {}
        for design in designs:
            self.add(design)

    @classmethod
    def of(cls, folder: Path | str) -> Self:
        """All that can be read under a folder. A whole MegaMek install takes seconds."""
        return cls(found for found in designs_in(folder) if isinstance(found, Design))

    def __len__(self) -> int:
        return len(self._by_name)

    def __iter__(self) -> Iterator[Design]:
        return iter(self._by_name.values())

    def add(self, design: Design) -> bool:
        """Whether its name is new."""
        self._by_file.setdefault(design.file.casefold(), design)
        if fold(design.name) in self._by_name:
            return False
        self._by_name[fold(design.name)] = design
        for name in _other_names(design):
            self._by_other_name.setdefault(fold(name), design)
        return True

    def find(self, name: str) -> Design | None:
        """By full name, or else by file name. Case and spacing do not matter, nor does a file's folder."""
        file = PureWindowsPath(name.strip()).name.casefold()  # which takes either kind of slash
        return self._by_name.get(fold(name)) or self._by_other_name.get(fold(name)) or self._by_file.get(file)

    def unit(self, name: str) -> HexUnit | None:
        """From the library, or else from the built-in roster."""
        if design := self.find(name):
            return design.unit
        known = next((known for known in roster() if fold(known) == fold(name)), None)
        return checked(HexUnit, {"design": known}) if known else None

    def filled(self, unit: HexUnit) -> HexUnit:
        """A force's placeholder with the figures of its design, if they are known."""
        known = self.unit(unit.design) if unit.placeholder else None
        return known.but(**{key: getattr(unit, key) for key in _CREW_AND_ORDERS}) if known else unit


def _other_names(design: Design) -> Iterator[str]:
    """Lists may put the model first, or call a Clan 'Mech by only one of its two names."""
    yield full_name(design.model, design.chassis)
    if names := re.fullmatch(r"([^(]+)\((.+)\)", design.chassis):
        yield from (full_name(name, design.model) for name in names.groups())
