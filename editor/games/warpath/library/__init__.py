"""The user's own profiles in the window: keeping them, listing them, and building forces from them."""
