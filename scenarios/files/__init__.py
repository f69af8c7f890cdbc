"""Bytes and text on the disk: safe writing, YAML and JSON. Knows no map and no game."""
