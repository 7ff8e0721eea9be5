"""Systems of the world outside the inn's trade."""
