"""Graphics items that put the painters on screen, fast."""
