"""Programs for those who work on this repository. They are not installed."""
