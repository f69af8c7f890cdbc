"""Draws and edits tables."""
