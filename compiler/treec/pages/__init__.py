"""What the HTML pages share: their frame, style and scripts."""
