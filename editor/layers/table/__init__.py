"""Layers of a table."""
