# The plates of an armour diagram, in millimetres on paper. A unit is seen from behind or above, so its left is on the left.
# `outline` is an SVG path, and `name` is the middle of the plate's name. `armour`, `structure` and `rear` are the boxes
# for circles: left, top, width and height. A plate that `mirrors` another is that one, flipped.
mech:
  size: [84, 117]
  plates:
    HD: &head
      outline: M 37 1.2 L 47 1.2 L 50 4.5 L 50 20.2 L 48.8 21.4 L 35.2 21.4 L 34 20.2 L 34 4.5 Z
      name: [42, 3.7]
      armour: [34.7, 5.4, 14.6, 8.8]
      structure: [34.7, 14.4, 14.6, 6]
    CT: &centre
      outline: M 34 22.4 L 50 22.4 L 50 87.5 L 45.5 92.5 L 38.5 92.5 L 34 87.5 Z
      name: [42, 24.7]
      armour: [34.7, 26.4, 14.6, 28.2]
      structure: [34.7, 54.8, 14.6, 20.8]
      rear: [34.7, 75.8, 14.6, 12.4]
    LT: &side
      outline: M 17 12.5 L 19.5 10 L 28 10 L 33 14 L 33 66.4 L 19 66.4 L 17 64.4 Z
      name: [24.6, 13.9]
      armour: [17.7, 15.8, 14.6, 21.8]
      structure: [17.7, 37.8, 14.6, 16.2]
      rear: [17.7, 54.2, 14.6, 11]
    RT: {mirrors: LT}
    LA:
      outline: M 0.2 19 L 4.5 13.5 L 16 13.5 L 16 56.5 L 12 59.5 L 13.5 61.5 L 13.5 66.5 L 11.5 68.5 L 4.5 68.5 L 2.5 66.5 L 2.5 61.5 L 4 59.5 L 0.2 56.5 Z
      name: [8.6, 17.6]
      armour: [0.8, 19.6, 14.6, 22.4]
      structure: [0.8, 42.2, 14.6, 14.2]
    RA: {mirrors: LA}
    LL: &leg
      outline: M 19 67.4 L 33 67.4 L 33 116.8 L 11 116.8 L 12.5 113.8 L 17 111.5 L 17 69.4 Z
      name: [25, 69.8]
      armour: [17.7, 71.5, 14.6, 26.4]
      structure: [17.7, 98.1, 14.6, 16.2]
    RL: {mirrors: LL}
  key: [0.5, 76]
quad:
  size: [84, 117]
  plates:
    HD: *head
    CT: *centre
    LT: *side
    RT: {mirrors: LT}
    LA:
      outline: M 0.2 27 L 5 20 L 16 20 L 16 72 L 12.5 78 L 12.5 84 L 15 88 L 0.2 88 L 3.5 84 L 3.5 78 L 0.2 72 Z
      name: [8.3, 26.4]
      armour: [0.8, 28.2, 14.6, 26.6]
      structure: [0.8, 55, 14.6, 16.4]
    RA: {mirrors: LA}
    LL: *leg
    RL: {mirrors: LL}
  key: [0.5, 94]
vehicle:
  size: [84, 63]
  plates:
    front:
      outline: M 8 0.2 L 76 0.2 L 83.8 10 L 83.8 16.8 L 0.2 16.8 L 0.2 10 Z
      name: [42, 2.4]
      armour: [6.5, 3.6, 55.5, 12.4]
      structure: [62.6, 3.6, 14.8, 12.4]
    left:
      outline: M 0.2 17.8 L 28 17.8 L 28 45.2 L 0.2 45.2 Z
      name: [14, 19.9]
      armour: [0.9, 21, 26.4, 17.4]
      structure: [0.9, 38.6, 26.4, 6]
    right: {mirrors: left}
    turret:
      outline: M 33 17.8 L 51 17.8 L 55 21.4 L 55 44.2 L 54 45.2 L 30 45.2 L 29 44.2 L 29 21.4 Z
      name: [42, 19.9]
      armour: [29.6, 21.4, 24.8, 17]
      structure: [29.6, 38.6, 24.8, 6]
    back:
      outline: M 0.2 46.2 L 83.8 46.2 L 83.8 58.8 L 80 62.8 L 4 62.8 L 0.2 58.8 Z
      name: [42, 48.4]
      armour: [6.5, 49.6, 55.5, 12.4]
      structure: [62.6, 49.6, 14.8, 12.4]
vtol:
  size: [84, 63]
  trim: M 42 60.6 L 42 62.6 M 33 62.6 L 51 62.6
  plates:
    front:
      outline: M 19 18.6 L 19 8 Q 21 0.2 42 0.2 Q 63 0.2 65 8 L 65 18.6 Z
      name: [42, 2.8]
      armour: [21.4, 5.4, 27.4, 12.4]
      structure: [49.2, 5.4, 13.4, 12.4]
    left:
      outline: M 0.2 27 L 8 19.6 L 28.5 19.6 L 28.5 44.4 L 0.2 44.4 Z
      name: [17, 22]
      armour: [3.6, 24, 24.2, 13.4]
      structure: [3.6, 37.6, 24.2, 6]
    right: {mirrors: left}
    rotor:
      outline: M 42 19.6 Q 54.5 19.6 54.5 32 Q 54.5 44.4 42 44.4 Q 29.5 44.4 29.5 32 Q 29.5 19.6 42 19.6 Z
      name: [42, 23]
      armour: [34.5, 25.4, 15, 6.6]
      structure: [34.5, 32.4, 15, 8.6]
    turret:
      outline: M 68 0.2 L 81.8 0.2 L 83.8 2.2 L 83.8 18.6 L 66 18.6 L 66 2.2 Z
      name: [75, 2.2]
      armour: [66.7, 3.4, 16.4, 8.8]
      structure: [66.7, 12.3, 16.4, 5.8]
    back:
      outline: M 19 45.4 L 65 45.4 L 63.4 59 L 48 60.6 L 36 60.6 L 20.6 59 Z
      name: [42, 47.4]
      armour: [21.4, 48.8, 27.4, 9.8]
      structure: [49.2, 48.8, 13.4, 9.8]
# One trooper of battle armour. A squad's stand in rows of six.
suit:
  size: [14, 28]
  plates:
    trooper:
      outline: M 5 0.2 L 9 0.2 L 10.2 2.6 L 12.6 3.2 L 13.6 5 L 13.6 25 L 12 27.4 L 2 27.4 L 0.4 25 L 0.4 5 L 1.4 3.2 L 3.8 2.6 Z
      name: [7, 3.4]
      armour: [0.9, 5.4, 12.2, 13.2]
      structure: [0.9, 18.8, 12.2, 6.4]
platoon:
  size: [84, 40]
  plates:
    troopers:
      outline: M 3 0.2 L 81 0.2 L 83.8 3 L 83.8 37 L 81 39.8 L 3 39.8 L 0.2 37 L 0.2 3 Z
      name: [42, 3]
      structure: [3, 5.4, 78, 32]
