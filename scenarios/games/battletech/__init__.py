"""BattleTech, on hex maps."""
