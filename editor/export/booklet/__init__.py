"""The booklet: one PDF for an event, with a round from each scenario. `book.py` puts its parts together."""
