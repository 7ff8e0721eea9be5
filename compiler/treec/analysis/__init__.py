"""What can be worked out about the story and the inn without playing."""
