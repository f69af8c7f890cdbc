"""Tools for hex maps."""
