"""Data that ships with the product: rule sets, weapons, rosters, examples and art."""

from pathlib import Path

FOLDER = Path(__file__).parent
