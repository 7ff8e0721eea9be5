"""From files to trees in which every key and value knows its position."""
