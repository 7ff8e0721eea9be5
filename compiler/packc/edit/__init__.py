"""Changes to a writer's files. Each touches only what it must, and all of its files or none."""
