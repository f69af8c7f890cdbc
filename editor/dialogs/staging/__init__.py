"""Forms for the parts of a scenario that both kinds of map share."""
