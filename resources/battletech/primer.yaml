# Simplified introductory rules.
based_on: total-warfare
movement:
  through_friends: false
  jump_pays_for: [woods]
shots:
  torso_twist: false
