"""Systems that keep count."""
