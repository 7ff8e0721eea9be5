"""What systems work with: the clock, random streams, IDs, transactions and domain events."""
