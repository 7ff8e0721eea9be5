card.dragon:
  name: Dragon
  power: 6
  keywords: [flying]

card.archer:
  override: true
  power: {add: 1}

deck.standard:
  override: true
  cards:
    card.dragon: 2
  bonuses:
    flying: 2
