"""The staff and their tasks."""
