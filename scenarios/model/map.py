"""What shared code may ask of any kind of map."""

from collections.abc import Mapping
from typing import ClassVar, Protocol, TypeVar, runtime_checkable

from ...geometry.table.shapes import Point, Shape
from .plan import Edge, Label, Objective, Zone

Place = TypeVar("Place")  # a hex, or a point on a table
Region = TypeVar("Region")  # a mask of hexes, or a shape

Deployment = tuple[Zone, Zone]  # for the first side and the second
SOUTH_AND_NORTH, WEST_AND_EAST = (Edge.SOUTH, Edge.NORTH), (Edge.WEST, Edge.EAST)


@runtime_checkable
class Map(Protocol[Place, Region]):
    """Points and outlines are in the map's own unit, from its top left corner: hex heights, or inches."""

    KEY: ClassVar[str]  # its key in a file
    NAME: ClassVar[str]  # such as "hex map"
    SCALE: ClassVar[float]  # the length of its unit in drawings
    UNIT: ClassVar[str]  # such as "hex"
    UNITS: ClassVar[str]  # such as "hexes"
    UNIT_SIZE: ClassVar[float | None]  # in millimetres at true size; None if the players choose it
    STEP: ClassVar[int]  # a short way, such as the depth of an exit, in its unit
    ZONE: ClassVar[type[Zone]]
    OBJECTIVE: ClassVar[type[Objective]]
    LABEL: ClassVar[type[Label]]

    @property
    def extent(self) -> Point: ...

    def point(self, place: Place) -> Point: ...

    def place_at(self, point: Point) -> Place | None:
        """None off the map."""

    def label(self, place: Place, /) -> str: ...

    def distance(self, a: Place, b: Place) -> float: ...

    def length(self, span: complex) -> float:
        """Of a line between two points, as a player would count it."""
        ...

    def region(self, of: Zone | Objective[Place]) -> Region: ...

    def outline(self, region: Region) -> Shape: ...

    def middle(self, region: Region) -> Point:
        """A point well inside."""
        ...

    def deployments(self) -> Mapping[str, Deployment]:
        """The usual ones, by name."""
        ...
