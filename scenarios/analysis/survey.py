"""The measurements that the fairness report needs from each kind of map."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple

from ..model.map import Region
from ..model.plan import Zone
from ..model.scenario import U
from .progress import Progress


class Part(NamedTuple, Generic[Region]):
    whole: Region
    marked: Region
    share: float


class Arrival(NamedTuple):
    turns: int
    track: Sequence  # hexes or points


class Survey(ABC, Generic[U, Region]):
    NOTE: ClassVar[str]  # the distances that it works with

    @abstractmethod
    def camp(self, zones: Sequence[Zone], units: Sequence[U]) -> Region | None:
        """The zones, and the ground round the units. None if that is nowhere."""

    @abstractmethod
    def seen(self, camp: Region, enemy_camps: Sequence[Region], progress: Progress) -> Part: ...

    @abstractmethod
    def shot(
        self, camp: Region, enemy_camps: Sequence[Region], enemies: Sequence[U] | None, progress: Progress
    ) -> Part:
        """By the enemies after their first move; or, if they are not known, by a usual gun in their zones."""

    @abstractmethod
    def cover(self, camp: Region) -> Part: ...

    @abstractmethod
    def high_ground(self, camp: Region) -> Part: ...

    @abstractmethod
    def arrivals(self, unit: U | None, camp: Region, progress: Progress) -> list[Arrival | None]:
        """At each objective. No unit means a usual one, from anywhere in the camp."""
