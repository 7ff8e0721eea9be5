"""The expedition: the island seen from above, its controls and its windows."""
