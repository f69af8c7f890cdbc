"""Draws and edits hex maps."""
