"""The art of hex terrain, for screen, picture and paper."""

from .overview import sketch_terrain
from .painting import affected_area, map_area, paint_terrain
from .picture import terrain_picture

__all__ = ["affected_area", "map_area", "paint_terrain", "sketch_terrain", "terrain_picture"]
