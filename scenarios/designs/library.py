"""Designs, by the names that forces and scenarios call them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path, PureWindowsPath
from typing import Self

from ..model.value import normalise, validate
from .design import Design, DesignKind, full_name
from .files import NameChanges, designs_in, is_design, name_changes_in
from .machine import Machine, roster, roster_name
from .unit_types import NUMBERING, Motive

_MOST_NEW_NAMES = 50  # that are followed from one old name
_STANDARD = re.compile(r" \(standard\)", re.IGNORECASE)  # the model of many designs, until MegaMek dropped it


class Library:
    """Of two designs with one name, the first stays."""

    def __init__(self, designs: Iterable[Design] = ()) -> None:
        self._by_name: dict[str, Design] = {}
        self._by_other_name: dict[str, Design] = {}
        self._by_file: dict[str, Design] = {}
        self._new_names: defaultdict[str, list[str]] = defaultdict(list)
        for design in designs:
            self.add(design)

    @classmethod
    def of(cls, folder: Path | str) -> Self:
        """All that can be read under a folder. A whole MegaMek install takes seconds."""
        library = cls(found for found in designs_in(folder) if isinstance(found, Design))
        library.add_name_changes(name_changes_in(folder))
        return library

    def __len__(self) -> int:
        return len(self._by_name)

    def __iter__(self) -> Iterator[Design]:
        return iter(self._by_name.values())

    def add(self, design: Design) -> bool:
        """Whether its name is new."""
        self._by_file.setdefault(design.file.casefold(), design)
        if normalise(design.name) in self._by_name:
            return False
        self._by_name[normalise(design.name)] = design
        for name in _other_names(design):
            self._by_other_name.setdefault(normalise(name), design)
        return True

    def add_name_changes(self, changes: NameChanges) -> None:
        for old, new in changes:
            self._new_names[normalise(old)].append(new)

    def spellings(self, name: str) -> list[str]:
        """The surest first: the name, its new names, and then guesses at what it has become."""
        names = [name]
        for known in names:  # which grows, since a new name may itself have been changed
            for new in self._new_names.get(normalise(known), ()):
                if new not in names and len(names) <= _MOST_NEW_NAMES:
                    names.append(new)
        return list(dict.fromkeys([*names, *(guess for known in names for guess in _guesses(known))]))

    def find(self, name: str) -> Design | None:
        """By any spelling of its full name, or of its file's name."""
        return next(filter(None, map(self.called, self.spellings(name))), None)

    def called(self, name: str) -> Design | None:
        """Case and spacing do not matter, nor does the folder in a file's name."""
        file = PureWindowsPath(name.strip()).name.casefold()  # which takes either kind of slash
        key = normalise(name)
        return self._by_name.get(key) or self._by_other_name.get(key) or self._by_file.get(file)

    def design(self, name: str) -> Design | None:
        """From the library, or else from the built-in roster."""
        return self.find(name) or next(filter(None, map(_built_in, self.spellings(name))), None)


def find_design(name: str, own: Library, library: Library) -> Design | None:
    """The user's own files come before the library, whose new names may lead to one of them too."""
    for spelling in library.spellings(name):
        if design := own.called(spelling) or library.called(spelling):
            return design
    return own.find(name) or library.design(name)


def _other_names(design: Design) -> Iterator[str]:
    """Lists may put the model first, drop "(Standard)", or call a Clan 'Mech by only one of its two names."""
    yield full_name(design.model, design.chassis)
    yield _STANDARD.sub("", design.name)
    if names := re.fullmatch(r"([^(]+)\((.+)\)", design.chassis):
        yield from (full_name(name, design.model) for name in names.groups())


def _guesses(name: str) -> list[str]:
    """Without a file's ending or the '(Standard)' of old lists, and with each of two Clan names alone."""
    bare = PureWindowsPath(name).stem if is_design(Path(name)) else name
    plain = _STANDARD.sub("", bare)
    both = re.fullmatch(r"([^(]+)\(([^)]+)\)( .+)", plain)
    return [bare, plain, both[1].strip() + both[3], both[2] + both[3]] if both else [bare, plain]


def _built_in(name: str) -> Design | None:
    known = roster_name(name)
    if known is None:
        return None
    machine = validate(Machine, {**roster()[known], "design": known})
    if machine.type.is_mech:
        return Design(known, "", "'Mech", machine, DesignKind.MECH, NUMBERING["mech"])
    if machine.flies:
        return Design(known, "", "VTOL", machine, DesignKind.VTOL, NUMBERING["vtol"])
    return Design(known, "", "Vehicle", machine, DesignKind.VEHICLE, NUMBERING["tank"])
