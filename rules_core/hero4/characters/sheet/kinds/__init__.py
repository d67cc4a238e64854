"""What sets each kind of sheet apart, and what an owner pays for the sheets inside its own."""
