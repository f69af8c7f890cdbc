"""Painters for hex maps."""
