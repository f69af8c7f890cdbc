"""What the rules say about a scenario: verdicts with their reasons."""
