"""Formats that need a picture."""

PICTURE_FORMATS = ("png", "svg")
