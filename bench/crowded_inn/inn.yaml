# 150 facilities on 15 floors, on the map of rank 7.
layout.crowded_inn:
  rank: 7
  entrance: {x: -4, y: 0}
  fixtures:
    west_floors: {fixture: fixture.frame.strong_floor, x: -24, to_x: -2, y: 1, to_y: 14}
    east_floors: {fixture: fixture.frame.strong_floor, x: 2, to_x: 24, y: 1, to_y: 14}
    front: {fixture: fixture.way.corridor, x: -24, to_x: 24, y: 0, to_y: 14}
    back: {fixture: fixture.way.back_corridor, x: -18, to_x: 18, y: 0, to_y: 14}
    west_stairs: {fixture: fixture.way.stairs, x: -15, y: 0, to_y: 14}
    middle_stairs: {fixture: fixture.way.stairs, x: -1, y: 0, to_y: 14}
    east_stairs: {fixture: fixture.way.stairs, x: 15, y: 0, to_y: 14}
    lift: {fixture: fixture.way.lift, x: 1, y: 0, to_y: 14}
    back_stairs: {fixture: fixture.way.back_stairs, x: -1, y: 0, to_y: 14}
    west_doors: {fixture: fixture.way.staff_door, x: -15, y: 0, to_y: 14}
    middle_doors: {fixture: fixture.way.staff_door, x: -1, y: 0, to_y: 14}
    east_doors: {fixture: fixture.way.staff_door, x: 15, y: 0, to_y: 14}
    mains: {fixture: fixture.frame.conduit, x: -18, to_x: 18, y: 0, to_y: 14}
  rooms:
    reception: {facility: facility.service.reception, x: -9, y: 0}
    cafeterias: {facility: facility.food.cafeteria, x: 2, y: 0, floors: 8, stock: {item.food.stew: 12}}
    kitchens:
      facility: facility.work.kitchen
      x: 7
      y: 0
      floors: 8
      stock: {item.tool.stewpot: 1, item.food.monster_meat: 8, item.food.root_vegetables: 8}
    taprooms: {facility: facility.leisure.taproom, x: 2, y: 8, floors: 4, stock: {item.drink.ale: 12}}
    infirmary: {facility: facility.care.infirmary, x: 2, y: 12, stock: {item.supply.bandages: 6}}
    baths: {facility: facility.hygiene.bath, x: 10, y: 0, floors: 15, stock: {item.supply.soap: 9}}
    dice_dens: {facility: facility.leisure.dice_den, x: -14, y: 0, floors: 15}
    inner_shrines: {facility: facility.faith.shrine, x: -4, y: 1, floors: 14}
    middle_shrines: {facility: facility.faith.shrine, x: -7, y: 1, floors: 14}
    outer_shrines: {facility: facility.faith.shrine, x: -17, y: 1, floors: 14}
    east_shrines: {facility: facility.faith.shrine, x: 16, y: 1, floors: 14}
    west_bedrooms: {facility: facility.lodging.twin_room, x: -20, y: 0, floors: 15}
    east_bedrooms: {facility: facility.lodging.twin_room, x: 18, y: 0, floors: 15}
    stores:
      facility: facility.work.storeroom
      x: 3
      y: 0
      floors: 10
      stock:
        item.food.monster_meat: 30
        item.food.root_vegetables: 30
        item.supply.soap: 60
        item.supply.charcoal: 4
        item.drink.ale: 20
      auto_orders:
        item.food.monster_meat: {reorder_point: 20, target_quantity: 40}
        item.food.root_vegetables: {reorder_point: 20, target_quantity: 40}
        item.supply.soap: {reorder_point: 40, target_quantity: 60}
        item.supply.ice: {reorder_point: 24, target_quantity: 26}
    furnace: {facility: facility.work.mana_furnace, x: 6, y: 0, stock: {item.supply.charcoal: 12}}
    quarters: {facility: facility.work.staff_quarters, x: -8, y: 0}
  staff:
    # They work the clock round, so that all fifty are on duty throughout.
    hosts: {role: role.host, count: 13, shift: &all_day {kind: flex, hours: [06:00, 06:00]}, traits: &hardy [trait.iron]}
    cooks: {role: role.cook, count: 8, shift: *all_day, traits: *hardy}
    porters: {role: role.porter, count: 18, shift: *all_day, traits: *hardy}
    cleaners: {role: role.cleaner, count: 7, shift: *all_day, traits: *hardy}
    builders: {role: role.builder, count: 3, shift: *all_day, traits: *hardy}
    medic: {role: role.medic, shift: *all_day, traits: *hardy}
  owner_at: reception

trait.iron:
  display_name: Iron constitution
  fatigue_percent: 55

# Heavy and quick to melt, so that there is always more to carry than there are hands.
item.supply.ice:
  display_name: Ice
  purchase_price: 1
  unit_weight: 10
  max_stack: 1
  shelf_life_minutes: 600

supplier.road.carrier:
  override: true
  delivery_times: [00:00, 02:00, 04:00, 06:05, 08:00, 10:00, 12:00, 14:00, 16:00, 18:00, 20:00, 22:00]
