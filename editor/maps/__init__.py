"""What each kind of map brings to the window."""
