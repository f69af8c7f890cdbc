"""Painters shared by the screen and exported pictures."""
