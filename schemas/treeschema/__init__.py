"""The contract of The Tree: its kinds, conditions, actions, triggers and commands."""
