"""The round of a game on a table."""
