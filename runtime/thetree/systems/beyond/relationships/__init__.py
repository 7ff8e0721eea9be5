"""How people stand towards one another."""
