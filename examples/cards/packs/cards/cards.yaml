card.peasant:
  name: Peasant
  power: 1

card.archer:
  name: Archer
  power: 3

card.knight:
  name: Knight
  power: 4
  keywords: [mounted]

card.queen:
  name: Queen
  power: 7

deck.standard:
  cards:
    card.peasant: 4
    card.archer: 3
    card.knight: 2
    card.queen: 1
  bonuses:
    mounted: 1
  result: You took {won} and lost {lost}.
