"""What the linked content implies."""
