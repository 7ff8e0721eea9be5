"""Systems of the people and the trade."""
