"""Inch-scale tables."""
