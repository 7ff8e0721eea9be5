"""Built facilities: what they offer, and whether they work."""
