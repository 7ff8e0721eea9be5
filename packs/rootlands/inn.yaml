# What the island's ore is at the inn, and who wants it. The market pays little; a merchant pays well, for a few.

item.ore.iron: {display_name: Iron ore, base_sell_price: 6, unit_weight: 2}
item.ore.gold: {display_name: Gold ore, base_sell_price: 30, unit_weight: 2}
item.ore.iron_ingot: {display_name: Iron ingot, base_sell_price: 18, unit_weight: 2}
item.ore.gold_ingot: {display_name: Gold ingot, base_sell_price: 50, unit_weight: 2}

guest.merchant:
  override: true
  buys:
    item.ore.iron: {price: 18, count: 8}
    item.ore.gold: {price: 90, count: 2}
    item.ore.iron_ingot: {price: 30, count: 6}
    item.ore.gold_ingot: {price: 150, count: 2}

guest.adventurer:
  override: true
  buys:
    item.ore.iron_ingot: {price: 34, count: 3}
