"""Tag: a whole small game, on hexes and on tables. Woods and buildings hide, and a tagged unit is out."""
