"""Edits, as functions from one value to the next."""
