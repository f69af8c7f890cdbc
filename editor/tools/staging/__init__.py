"""Tools for zones, objectives, labels and tracing, on either kind of map."""
