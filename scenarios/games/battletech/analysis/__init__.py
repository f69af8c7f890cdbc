"""Tactical questions about a hex map. Results are arrays indexed [x, y]."""
