"""What Fill and Balance need to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple

from ..model.scenario import AnyScenario, U


class Offer(NamedTuple):
    """A design that could join a force."""

    name: str
    family: str  # shared by the variants of one design
    kind: str  # a unit is swapped only for another of its kind
    size: float  # such as its tons
    worth: int  # with a usual crew


class Recruiter(ABC, Generic[U]):
    def __init__(self, offers: Iterable[Offer]) -> None:
        self.offers = sorted(offers)  # so that the order of a list on the screen changes nothing

    @abstractmethod
    def retrained(self, unit: U) -> Iterable[U]:
        """The unit with each of the other crews that a designer might give it."""

    @abstractmethod
    def as_offer(self, unit: U) -> Offer | None:
        """None for a unit that is not to be swapped."""

    @abstractmethod
    def worths(self, unit: U, usual: Sequence[int]) -> list[int]:
        """What designs of its kind would be worth with its crew. `usual` is their worth with a usual one."""

    @abstractmethod
    def swapped(self, scenario: AnyScenario, unit: U, offer: Offer) -> U | None:
        """That design with the unit's place, crew and group. None if it cannot take that place."""
