"""Epic Warpath, on tables."""
