"""MegaMek's `.board` files."""
