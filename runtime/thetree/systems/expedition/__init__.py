"""The owner's expeditions. `substep` holds the order of the rules, and `outing` what they all work with."""
