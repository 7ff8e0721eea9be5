# The goods, recipes, research and investments of ranks 3 to 7.

item.supply.crystal:
  display_name: Mana crystal
  base_sell_price: 6

item.food.roast:
  display_name: Roast
  base_sell_price: 3
  shelf_life_minutes: 1440

item.ware.star_lamp:
  display_name: Star lamp
  base_sell_price: 7

item.drink.sap_wine:
  display_name: Sap wine
  base_sell_price: 15

recipe.food.roast:
  inputs: {item.food.monster_meat: 8}
  outputs: {item.food.roast: 16}
  station: facility.food.feast_hall
  minutes: 50
  stock_batches: 2

recipe.ware.star_lamp:
  inputs: {item.supply.crystal: 6}
  outputs: {item.ware.star_lamp: 6}
  station: facility.work.workshop
  minutes: 60
  skill: operation
  research_requirements: [research.craft.lamp_cutting]

research.arts.stagecraft:
  display_name: Stagecraft
  description: Trapdoors, thunder sheets and a moon on a string. From rank 5 you can build a playhouse.
  conditions: [{rank: {gte: 4}}]
  faith: 150
  minutes: 720

research.craft.lamp_cutting:
  display_name: Lamp cutting
  description: >-
    Cut true, a Mana crystal shines for a lifetime. A workshop can make star lamps,
    and from rank 6 you can build a sky dock to sell them.
  conditions: [{rank: {gte: 5}}]
  faith: 250
  minutes: 720

# The lawful way to the Influence that the last rank asks for.
investment.town.a_seat_on_the_council:
  display_name: A seat on the town council
  description: Dinners, mostly. In two days you have another vote in your pocket, and 15 Influence with no Heat.
  gold: 15000
  days: 2
  conditions: [{rank: {gte: 5}}]
  repeatable: true
  actions: [{add_value: {influence: 15}}]
  result: The alderman has always admired your inn, he finds, and would like to see the pudding again.
