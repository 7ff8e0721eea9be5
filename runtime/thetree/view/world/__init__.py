"""The inn and its tree, drawn in the pixels of the art and then enlarged."""
