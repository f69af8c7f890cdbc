"""The questions that people and programs ask of a scenario, in the loose forms that they ask them."""
