"""The game: a deterministic simulation of an inn on a world tree, and the window that shows it."""
