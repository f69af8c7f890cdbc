"""The art of hex terrain, for screen, picture and paper."""
