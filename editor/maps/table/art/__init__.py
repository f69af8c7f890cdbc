"""The art of a table and its pieces, for screen, picture and paper."""
