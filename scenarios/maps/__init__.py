"""The kinds of map. A map knows places and terrain, and no game."""
