"""The whole game as plain data: integers, strings, lists and maps. Nothing here has behaviour."""
