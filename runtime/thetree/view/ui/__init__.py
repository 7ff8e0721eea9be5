"""What lies over the inn: the top bar, dialogs, panels and notices."""
