"""Forms, fields, report rows, the theme and background jobs."""
