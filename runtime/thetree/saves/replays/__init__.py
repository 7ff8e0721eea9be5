"""Replays: where a game started, what was ordered, and a digest of every hour."""
