supplier.road.carrier:
  display_name: The north road carrier
  sells_all_legal_items: true
  delivery_times: [08:00, 16:00]

supplier.road.hunters:
  display_name: The hunters' lodge
  items: [item.food.monster_meat]
  price_percent: 140
  quality: 85
  delivery_times: [08:00]
  unlock_rank: 2

supplier.roots.smugglers:
  display_name: A knock at the cellar door
  items: [item.drink.moonshine, item.ware.contraband]
  quality: 60
  delivery_times: [15:00, 23:00]
  unlock_rank: 2
