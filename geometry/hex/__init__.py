"""The hex grid: cells, lines, bearings, sight and paths."""
