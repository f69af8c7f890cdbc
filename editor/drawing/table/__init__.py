"""Painters for tables."""
