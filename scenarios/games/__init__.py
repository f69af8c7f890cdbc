"""The games. A game knows units and rules."""
