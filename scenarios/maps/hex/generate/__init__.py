"""Hex maps, in the order that land forms: relief, water, cover, roads, towns."""
