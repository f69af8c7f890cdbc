"""The turn of a BattleTech game."""
