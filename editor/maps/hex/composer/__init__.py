"""Makes one map of several mapsheets."""
