"""An open table in the window and on paper."""
