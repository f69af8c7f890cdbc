"""Panels for tables."""
