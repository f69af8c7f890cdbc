"""Layers of a hex map."""
