"""Formats that need a picture."""
