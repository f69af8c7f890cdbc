"""An open table: the geometry of any game, and no dice."""
