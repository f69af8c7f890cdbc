"""Tools for tables."""
