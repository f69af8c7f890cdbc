"""What the mouse and keys do on the map: one tool a file."""
