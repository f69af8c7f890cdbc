"""The user's profiles on the disk, which every scenario and every window shares."""

import json
import os
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NamedTuple

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, Signal

from .....scenarios.files.disk import read_bytes, write_together
from .....scenarios.files.json_file import parse_json
from .....scenarios.files.text import decode, encode
from .....scenarios.games.warpath.library.profiles import (
    MOST_PROFILES,
    as_profile,
    faction_spellings,
    key_of,
    with_built_in,
)
from .....scenarios.games.warpath.unit import WarpathUnit
from .....scenarios.model.errors import ScenarioError
from .....scenarios.model.value import AtMost, Value, validate

_PATIENCE_MS = 3000  # for another window to finish its change
BUILT_IN, OWN = "Built in", "My profiles"

Profiles = Sequence[WarpathUnit]


def library_path() -> Path:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    return Path(folder, "warpath-profiles.json")


class _File(Value):
    profiles: Annotated[tuple[WarpathUnit, ...], AtMost(MOST_PROFILES)]


class _Copy(NamedTuple):
    """One of the two files that each hold the whole library."""

    path: Path
    data: bytes | None = None  # None if there is no such file
    profiles: Profiles | None = None
    damage: str = ""

    def reread(self) -> "_Copy":
        return self.holding(read_bytes(self.path) if os.path.lexists(self.path) else None)

    def holding(self, data: bytes | None) -> "_Copy":
        if data == self.data:
            return self
        if data is None:
            return _Copy(self.path)
        try:
            listed = validate(_File, parse_json(decode(data))).profiles
        except ScenarioError as error:
            return _Copy(self.path, data, None, error.message)
        return _Copy(self.path, data, [as_profile(each) for each in listed])


class ProfileLibrary(QObject):
    """A change is made to what the disk holds at that moment, so it undoes no other window's."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        path = library_path()
        self._main, self._spare = _Copy(path), _Copy(path.with_suffix(".spare.json"))
        self.own: Profiles = []
        self.trouble = ""  # sentences for the user

    @property
    def profiles(self) -> list[WarpathUnit]:
        return with_built_in(self.own)

    def groups(self) -> dict[str, str]:
        """Under what each profile is listed, by its name."""
        spelt = faction_spellings(self.own)
        own = {profile.name: spelt[key_of(profile.faction)] or OWN for profile in self.own}
        return {profile.name: own.get(profile.name, BUILT_IN) for profile in self.profiles}

    def _read(self) -> Profiles:
        self._main = self._main.reread()
        if self._main.profiles is not None:
            return self._main.profiles
        self._spare = self._spare.reread()
        return self._spare.profiles or []

    def _damage(self) -> str:
        main, spare = self._main, self._spare
        if main.profiles is not None or not (broken := main if main.damage else spare).damage:
            return ""
        found = "Its spare copy is listed instead" if spare.profiles is not None else "There is no sound copy"
        return (
            f"{broken.path} is damaged: {broken.damage}. {found}. "
            "Your next change sets the damaged file aside, and does not delete it."
        )

    def refresh(self) -> None:
        try:
            own, trouble = self._read(), self._damage()
        except ScenarioError as error:
            own, trouble = self.own, f"{error}."
        if (own, trouble) != (self.own, self.trouble):
            self.own, self.trouble = own, trouble
            self.changed.emit()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        path = self._main.path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ScenarioError(f"its folder cannot be made: {error.strerror}", path) from None
        lock = QLockFile(str(path.with_suffix(".lock")))
        if not lock.tryLock(_PATIENCE_MS):
            is_busy = lock.error() is QLockFile.LockError.LockFailedError
            cause = (
                "another window is changing it; try again" if is_busy else "its folder cannot be written to"
            )
            raise ScenarioError(cause, path)
        try:
            yield
        finally:
            lock.unlock()

    def change(self, change: Callable[[Profiles], Profiles]) -> None:
        """All of it, or an error and nothing."""
        try:
            with self._locked():
                self._write(change(self._read()))
        finally:
            self.refresh()

    def _write(self, profiles: Profiles) -> None:
        if len(profiles) > MOST_PROFILES:
            raise ScenarioError(f"the library holds at most {MOST_PROFILES:,} profiles")
        ordered = sorted(profiles, key=lambda profile: (profile.faction.casefold(), profile.name.casefold()))
        listed = [profile.model_dump(mode="json", exclude_defaults=True) for profile in ordered]
        data = encode(json.dumps({"profiles": listed}, ensure_ascii=False, indent=1) + "\n")
        if (written := self._main.holding(data)).damage:  # it is past some limit of the reader
            raise ScenarioError(written.damage)
        files = {self._main.path: data, self._spare.path: data}
        for copy in (self._main, self._spare) if self._main.profiles is None else ():
            if copy.damage and copy.data:
                files[copy.path.with_suffix(f".damaged-{secrets.token_hex(3)}.json")] = copy.data
        write_together(files)
        self._main = written
