"""Shapes on a flat table: sight, paths and blasts. Lengths are inches; y runs down."""
