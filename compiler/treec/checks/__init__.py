"""The Tree's rules. Each file holds one rule or a close family."""
