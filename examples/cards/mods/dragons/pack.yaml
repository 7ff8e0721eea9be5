pack_id: dragons
version: 1.0
game: cards
dependencies:
  cards: ">=1.0"
