"""Designs, by the names that forces and scenarios call them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PureWindowsPath
from typing import Self

from ..model.value import normalise, validate
from .design import Design, OtherUnitType, design_of, full_name
from .files import NameChanges, designs_in, is_design, name_changes_in
from .machine import Machine, roster, roster_name

_MOST_NEW_NAMES = 50  # that are followed from one old name
_STANDARD = re.compile(r" \(standard\)", re.IGNORECASE)  # the model of many designs, until MegaMek dropped it
_EJECTED = re.compile(r"(me(ch|k)warrior|vehicle crew)\b", re.IGNORECASE)  # these have no file


class Library:
    """Of two designs with one name, the first stays."""

    def __init__(self, designs: Iterable[Design] = ()) -> None:
        self._by_name: dict[str, Design] = {}
        self._by_other_name: dict[str, Design] = {}
        self._by_file: dict[str, Design] = {}
        self._not_covered: dict[str, str] = {}
        self._new_names: defaultdict[str, list[str]] = defaultdict(list)
        for design in designs:
            self.add(design)

    @classmethod
    def of(cls, folder: Path | str) -> Self:
        """All that can be read under a folder. A whole MegaMek install takes seconds."""
        library = cls()
        for found in designs_in(folder, on_other_type=library.add_other_type):
            if isinstance(found, Design):
                library.add(found)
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

    def add_other_type(self, other: OtherUnitType) -> None:
        for name in (other.name, Path(other.file or "").name):
            for spelling in _guesses(name):
                self._not_covered.setdefault(normalise(spelling), other.plural)

    def other_type(self, name: str) -> str | None:
        """Such as "ProtoMechs", if the name is that of a unit whose type is not covered."""
        if _EJECTED.match(name):
            return "ejected crews"
        keys = map(normalise, self.spellings(name, of_mech=False))
        return next(filter(None, map(self._not_covered.get, keys)), None)

    def add_name_changes(self, changes: NameChanges) -> None:
        for old, new in changes:
            self._new_names[normalise(old)].append(new)

    def spellings(self, name: str, of_mech: bool = True) -> list[str]:
        """The surest first: the name, its new names, and then guesses at what it has become."""
        names = [name]
        for known in names:  # which grows, since a new name may itself have been changed
            for new in self._new_names.get(normalise(known), ()):
                if new not in names and len(names) <= _MOST_NEW_NAMES:
                    names.append(new)
        guesses = (guess for known in names for guess in _guesses(known, of_mech))
        return list(dict.fromkeys([*names, *guesses]))

    def look_up(self, name: str, among: Callable[[str], Design | None]) -> Design | None:
        """Only a 'Mech has two names. Other units' brackets tell different designs apart."""
        of_any = self.spellings(name, of_mech=False)
        for spelling in self.spellings(name):
            if (design := among(spelling)) and (design.machine.type.is_mech or spelling in of_any):
                return design
        return None

    def find(self, name: str) -> Design | None:
        """By any spelling of its full name, or of its file's name."""
        return self.look_up(name, self.called)

    def lacks_squad_size(self, name: str) -> bool:
        """Whether it would be the name of some battle armour, with a size at its end."""
        sized = (
            f"{each}{gap}(Sqd{size})"
            for each in self.spellings(name, False)
            for gap in ("", " ")
            for size in "456"
        )
        return any(map(self.called, sized))

    def called(self, name: str) -> Design | None:
        """Case and spacing do not matter, nor does the folder in a file's name."""
        file = PureWindowsPath(name.strip()).name.casefold()  # which takes either kind of slash
        key = normalise(name)
        return self._by_name.get(key) or self._by_other_name.get(key) or self._by_file.get(file)

    def design(self, name: str) -> Design | None:
        """From the library, or else from the built-in roster."""
        return self.find(name) or self.look_up(name, _built_in)


def find_design(name: str, own: Library, library: Library) -> Design | None:
    """The user's own files come before the library, whose new names may lead to one of them too."""
    found = library.look_up(name, lambda spelling: own.called(spelling) or library.called(spelling))
    return found or own.find(name) or library.design(name)


def _other_names(design: Design) -> Iterator[str]:
    """Lists may put the model first, drop "(Standard)", or call a Clan 'Mech by only one of its two names."""
    yield full_name(design.model, design.chassis)
    yield _STANDARD.sub("", design.name)
    if design.machine.type.is_mech and (names := re.fullmatch(r"([^(]+)\((.+)\)", design.chassis)):
        yield from (full_name(name, design.model) for name in names.groups())


def _guesses(name: str, of_mech: bool = False) -> list[str]:
    """Without a file's ending or the '(Standard)' of old lists, and with each of two Clan names alone."""
    bare = PureWindowsPath(name).stem if is_design(Path(name)) else name
    plain = _STANDARD.sub("", bare)
    both = of_mech and re.fullmatch(r"([^(]+)\(([^)]+)\)( .+)", plain)
    return [bare, plain, both[1].strip() + both[3], both[2] + both[3]] if both else [bare, plain]


def _built_in(name: str) -> Design | None:
    known = roster_name(name)
    return design_of(validate(Machine, {**roster()[known], "design": known})) if known else None
