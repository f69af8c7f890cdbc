"""Sides and their units, in any game."""
