"""For each player action, its check, which changes nothing, and its apply."""
