"""Saves: their files, and what a game needs before it can go on under a bundle."""
