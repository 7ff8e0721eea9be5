"""The rules. Any system may read any state; only its owner writes it."""
