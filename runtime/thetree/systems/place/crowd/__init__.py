"""Who goes first. `arbiter` decides it for bodies of any kind, and `gates` asks it about the inn's doors and stairs."""
