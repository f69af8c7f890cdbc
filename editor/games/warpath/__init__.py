"""Warpath in the window and on paper."""
