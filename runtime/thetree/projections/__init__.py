"""Read-only, ready-to-show views of the state."""
