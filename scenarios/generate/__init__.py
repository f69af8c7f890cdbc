"""New maps and tables from a seed. The same seed and options give the same scenario."""

from .hex.maps import generate_map
from .hex.styles import MapStyle
from .table.styles import TableStyle
from .table.tables import generate_table

__all__ = ["MapStyle", "TableStyle", "generate_map", "generate_table"]
