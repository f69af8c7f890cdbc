"""The art of a table and its pieces, for screen, picture and paper."""

from .mat import table_area
from .painting import Layout, paint_table
from .picture import piece_picture

__all__ = ["Layout", "paint_table", "piece_picture", "table_area"]
