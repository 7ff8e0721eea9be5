"""Generates an island from the game's seed. Each step yields often, so that the work can be spread over frames."""
