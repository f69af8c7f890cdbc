"""Works out Battle Value (BV 2) from unit files."""
