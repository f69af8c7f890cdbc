"""Sight, movement, shooting and blasts on a table. One engine serves every rule set."""
