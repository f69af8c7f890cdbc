"""Zones, objectives, victory conditions, labels, briefings and tracing, on any map."""
