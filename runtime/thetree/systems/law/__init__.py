"""The law, and those outside it."""
