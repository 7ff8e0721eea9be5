"""How edits and renames reach the parts of an event."""
