"""What the user is looking at, and everything that the rules say about it. No Qt."""
