# Paths about a counter's centre, facing north, on a hex that is 100 high.
bodies:  # by the `counter` of a unit type; `round` and `square` are drawn by the code
  platoon: M -32 -28 L 32 -28 Q 38 -28 38 -22 L 38 22 Q 38 28 32 28 L -32 28 Q -38 28 -38 22 L -38 -22 Q -38 -28 -32 -28 Z
  suit: M 0 -35 Q 16 -28 33 -29 L 33 2 Q 32 26 0 39 Q -32 26 -33 2 L -33 -29 Q -16 -28 0 -35 Z
  bunker: M -15 -33 L 15 -33 L 33 -15 L 33 15 L 15 33 L -15 33 L -33 15 L -33 -15 Z
  helicopter: >-
    M 0 -30 C 18 -30 28 -16 28 0 C 28 14 17 24 6 27 L 4 42 L 14 43 L 14 50 L -14 50 L -14 43 L -4 42 L -6 27
    C -17 24 -28 14 -28 0 C -28 -16 -18 -30 0 -30 Z
pointers:  # what shows the facing
  nose: M 0 -51 L 17 -26 L -17 -26 Z
  barrels: M -11 -51 L -5 -51 L -5 -30 L -11 -30 Z M 5 -51 L 11 -51 L 11 -30 L 5 -30 Z
rotor: M -33 -33 L 33 33 M 33 -33 L -33 33
beam: M -9 -20 L -36 -80 Q 0 -96 36 -80 L 9 -20 Z
emblems:  # pen strokes, about 44 by 20: a platoon's motives, and then the other types
  foot: >-
    M -15 -9 L -14 -8 L -15 -7 L -16 -8 Z M -19 -2 L -11 -2 M -15 -3 L -15 3 L -18 9 M -15 3 L -12 9
    M 0 -9 L 1 -8 L 0 -7 L -1 -8 Z M -4 -2 L 4 -2 M 0 -3 L 0 3 L -3 9 M 0 3 L 3 9
    M 15 -9 L 16 -8 L 15 -7 L 14 -8 Z M 11 -2 L 19 -2 M 15 -3 L 15 3 L 12 9 M 15 3 L 18 9
  jump: M -19 8 Q -3 -22 15 6 M 6 4 L 16 8 L 18 -3
  motorized: >-
    M -20 3 C -20 -5 -8 -5 -8 3 C -8 11 -20 11 -20 3 M 8 3 C 8 -5 20 -5 20 3 C 20 11 8 11 8 3
    M -14 3 L -6 -4 L 9 -4 M 14 3 L 8 -8 L 3 -8
  tracked: M -13 -7 L 13 -7 C 23 -7 23 7 13 7 L -13 7 C -23 7 -23 -7 -13 -7 M -11 -2 L -11 2 M 0 -2 L 0 2 M 11 -2 L 11 2
  wheeled: >-
    M -21 -7 L 21 -7 M -20 3 C -20 -3 -11 -3 -11 3 C -11 9 -20 9 -20 3 M -4.5 3 C -4.5 -3 4.5 -3 4.5 3 C 4.5 9 -4.5 9 -4.5 3
    M 11 3 C 11 -3 20 -3 20 3 C 20 9 11 9 11 3
  hover: M -20 0 L -14 -7 L 14 -7 L 20 0 Z M -20 7 Q -15 3 -10 7 Q -5 11 0 7 Q 5 3 10 7 Q 15 11 20 7
  suit: M -11 8 L -11 0 C -11 -12 11 -12 11 0 L 11 8 L 5 10 L -5 10 Z M -6 0 L 6 0 M 0 0 L 0 5
  bunker: M -15 7 L -15 -5 L -9 -5 L -9 0 L -3 0 L -3 -5 L 3 -5 L 3 0 L 9 0 L 9 -5 L 15 -5 L 15 7 Z
  helicopter: M -13 -8 L 17 -8 M 2 -8 L 2 -3 M -6 1 C -6 -6 14 -5 14 4 Q 14 7 8 7 L 1 7 Q -6 7 -6 1 L -20 0 L -22 -4
heights:  # filled, on the badge that gives a unit's elevation
  aloft: M 0 -7 L 6 1 L 2 1 L 2 7 L -2 7 L -2 1 L -6 1 Z
  inside: M -6 -7 L 6 -7 L 6 7 L -6 7 Z M -4 -5 L -4 -2 L -1 -2 L -1 -5 Z M 1 -5 L 1 -2 L 4 -2 L 4 -5 Z M -2 1 L -2 7 L 2 7 L 2 1 Z
  under: M -7 -6 L 7 -6 L 7 6 L 4 6 Q 4 -2 0 -2 Q -4 -2 -4 6 L -7 6 Z

# On the counter of a damaged unit.
damage:
  shield: M -10 -11 L 10 -11 L 10 2 Q 9 9 0 13 Q -9 9 -10 2 Z
  crack: M 2 -11 L -3 -3 L 3 1 L -1 8
