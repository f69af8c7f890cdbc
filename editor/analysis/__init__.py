"""The analyses as the user meets them: their choices, their job, and the overlay and rows of their result."""
