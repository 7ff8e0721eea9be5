"""The content compiler: reads packs, checks them, and writes the bundle that the game plays."""
