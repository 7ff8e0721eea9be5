"""Buying goods, and getting them to where they are needed."""
