"""The contract between the compiler and the game: what a pack may say, and the bundle that carries it."""
