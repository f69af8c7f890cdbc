"""What forces are worth, and how they are drawn and balanced, in any game."""
