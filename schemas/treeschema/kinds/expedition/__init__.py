"""Expeditions: islands, and the tiles, gear, crafts, creatures and loot on them."""
