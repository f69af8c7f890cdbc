"""Maths on arrays and shapes. Knows no game, no file and no Qt."""
