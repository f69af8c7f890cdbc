"""Sight, movement and shots on hexes. One engine serves every rule set."""
