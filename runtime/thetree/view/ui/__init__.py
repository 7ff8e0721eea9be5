"""The widgets that everything over the inn is made of. They know nothing of the game."""
