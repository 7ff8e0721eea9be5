"""Building work, from the preview to the finished room."""
