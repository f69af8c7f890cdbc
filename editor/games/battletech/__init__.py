"""BattleTech in the window and on paper."""
