range: 3  # hexes, or inches
needs: 3  # on one die
