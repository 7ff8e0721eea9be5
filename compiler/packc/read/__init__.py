"""Reading turns files into trees in which every key and value knows its position."""
