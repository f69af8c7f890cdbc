"""Profiles, which are units that belong to no scenario: their CSV files, and recruiting from them."""
