item.busy.meat: {display_name: Meat, purchase_price: 7, shelf_life_minutes: 4320, storage_tags: [cool]}
item.busy.roots: {display_name: Roots, purchase_price: 2, shelf_life_minutes: 10080}
item.busy.stew: {display_name: Stew, quality_range: {min: 10, max: 95}, shelf_life_minutes: 1440}
item.busy.ale: {display_name: Ale, purchase_price: 5, storage_tags: [cool], consumption_tags: [drink]}
item.busy.soap: {display_name: Soap, purchase_price: 2}
item.busy.bandages: {display_name: Bandages, purchase_price: 6}
item.busy.charcoal: {display_name: Charcoal, purchase_price: 3, unit_weight: 2}
item.busy.stewpot: {display_name: Stewpot, purchase_price: 40, max_stack: 1, unit_weight: 5}
item.busy.rubbish: {display_name: Rubbish}
item.busy.bread: {display_name: Bread, purchase_price: 2, shelf_life_minutes: 1440}
item.busy.water: {display_name: Pail of water, purchase_price: 1, unit_weight: 4}
item.busy.towels: {display_name: Towels, purchase_price: 1, unit_weight: 2}
item.busy.linen: {display_name: Linen, purchase_price: 3, unit_weight: 4}
item.busy.candles: {display_name: Candles, purchase_price: 1}
item.busy.tea: {display_name: Tea, purchase_price: 1}

recipe.busy.stew:
  inputs: {item.busy.meat: 4, item.busy.roots: 4, item.busy.water: 1}
  outputs: {item.busy.stew: 8}
  station: facility.busy.kitchen
  tool: item.busy.stewpot
  minutes: 50

supplier.busy.carrier:
  display_name: The carrier
  sells_all_legal_items: true
  delivery_times: [00:00, 02:00, 04:00, 06:05, 08:00, 10:00, 12:00, 14:00, 16:00, 18:00, 20:00, 22:00]
