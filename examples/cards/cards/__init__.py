"""A small card game: two players are dealt a hand each, and the higher card takes each trick."""
