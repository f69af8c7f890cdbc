"""What a scenario is: immutable values that check themselves as they are read."""
