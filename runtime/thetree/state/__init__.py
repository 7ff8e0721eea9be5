"""The whole game as plain data: integers, strings, lists and maps. Nothing here has behaviour.

It is a tree, with no cycles, so its busiest records have `gc=False`, which makes them quicker to create and to write.
"""
