"""New maps and tables from a seed. The same seed and options give the same scenario."""

from ..maps.hex.generate.maps import generate_map
from ..maps.hex.generate.styles import MapStyle
from ..maps.table.generate.styles import TableStyle
from ..maps.table.generate.tables import generate_table

__all__ = ["MapStyle", "TableStyle", "generate_map", "generate_table"]
