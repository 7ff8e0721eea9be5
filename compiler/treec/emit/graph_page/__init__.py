"""The event graph as a page."""
