"""Answers what a game asks about its players' packs. `packschema.queries` has the questions."""
