"""Questions about a whole scenario."""
