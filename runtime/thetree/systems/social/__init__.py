"""Relationships, duels, rumours, dialogue, trade and annals."""
