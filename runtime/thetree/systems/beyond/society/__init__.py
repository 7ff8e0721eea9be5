"""Rumours, chats, memories, the owner's dialogue, trade with guests, and the annals."""
