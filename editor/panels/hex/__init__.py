"""Panels for hex maps."""
