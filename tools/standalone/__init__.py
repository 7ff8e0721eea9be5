"""Builds and tries the folder that plays, and builds mods, on a machine with no Python."""
