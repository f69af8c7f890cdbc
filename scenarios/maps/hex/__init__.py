"""Hex maps."""
