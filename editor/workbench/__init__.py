"""One open document: its view, its tools and its layers."""
