"""Data that ships with the product: rule sets, weapons, rosters and examples."""

from pathlib import Path

FOLDER = Path(__file__).parent
