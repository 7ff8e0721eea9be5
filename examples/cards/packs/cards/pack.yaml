pack_id: cards
version: 1.0
game: cards
name: Cards
