"""An expedition's panels: where to go, the pack, what can be made, and what comes home."""
