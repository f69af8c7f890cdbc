"""What shared code knows of any game's unit."""

from typing import ClassVar, Self

from .order import Order
from .plan import ON_EVENT, Arrival
from .scalars import Flag, Name
from .value import Value


def callsign_of(name: str, design: str = "") -> str:
    """Up to three letters for a counter: the model code of a design, or the start of the name."""
    model = design.split()[-1] if design.strip() else ""
    code = model.split("-")[0] if "-" in model else ""
    letters = "".join(filter(str.isalnum, name)) or name.strip()
    return (code if len(code) >= 3 else letters)[:3].upper()


class Unit(Value):
    WORTH: ClassVar[str] = ""  # what a side's limit counts, such as "BV", if its game has such a thing
    COSTS_ADD_UP: ClassVar[bool] = True  # so that a side's total gives their sum
    CREW: ClassVar[tuple[str, ...]] = ()  # the fields of text that name its crew
    SKILLS: ClassVar[tuple[str, ...]] = ()  # the fields of its crew that change its worth
    WORST_SKILL: ClassVar[int] = 12
    LIMIT_STEP: ClassVar[int] = 500  # by which a form's arrows change a limit
    GROUP: ClassVar[str] = ""  # the field that names its part of a side, such as "lance"
    GROUP_SIZE: ClassVar[int] = 4

    name: Name = "Unit"
    arrives: Arrival = 1  # until then it is not in anyone's way, nor a target
    hidden: Flag = False  # from the other sides

    @property
    def is_placed(self) -> bool:
        return True

    @property
    def stem_and_number(self) -> tuple[str, int]:
        """Of its name. "Locust" is the first, and "Locust 2" the second."""
        stem, _, number = self.name.rpartition(" ")
        return (stem, int(number)) if number.isdecimal() and len(number) < 5 else (self.name, 1)

    @property
    def callsign(self) -> str:
        return callsign_of(self.name)

    @property
    def place(self) -> object:
        """Where it stands, as its map gives places."""
        raise NotImplementedError

    @property
    def arrival(self) -> str:
        """What it arrives on."""
        return "an event" if self.arrives == ON_EVENT else f"turn {self.arrives}"

    @property
    def entrance(self) -> str:
        """Empty for a unit that starts in plain sight."""
        arrival = f"on {self.arrival}" if self.arrives == ON_EVENT else self.arrival
        words = [arrival] if self.arrives > 1 else []
        return ", ".join([*words, "hidden"] if self.hidden else words)

    @property
    def summary(self) -> str:
        """For a force list."""
        raise NotImplementedError

    @property
    def worth(self) -> int | None:
        """What it counts towards its side's limit, with its crew. None where that is not known."""
        return None

    @property
    def group(self) -> str:
        """The part of its side that it belongs to, such as a lance."""
        return getattr(self, self.GROUP) if self.GROUP else ""

    def in_group(self, name: str) -> Self:
        return self.replace(**{self.GROUP: name}) if self.GROUP else self

    @property
    def given_order(self) -> Order | None:
        """A game that has orders gives its unit the field `order`."""
        return getattr(self, "order", None)

    def with_order(self, order: Order | None) -> Self:
        order = None if order is None or order.is_empty else order
        return self if order == self.given_order else self.replace(order=order)

    @property
    def is_damaged(self) -> bool:
        return False

    @property
    def cost(self) -> tuple[float, str]:
        """What a force list adds up, and the word for it."""
        raise NotImplementedError
