# 150 facilities on 15 floors, on the map of rank 7.
layout.crowded_inn:
  rank: 7
  entrance: {x: -4, y: 0}
  fixtures:
    west_floors: {fixture: fixture.busy.floor, x: -24, to_x: -2, y: 1, to_y: 14}
    east_floors: {fixture: fixture.busy.floor, x: 2, to_x: 24, y: 1, to_y: 14}
    front: {fixture: fixture.busy.corridor, x: -24, to_x: 24, y: 0, to_y: 14}
    back: {fixture: fixture.busy.back_corridor, x: -18, to_x: 18, y: 0, to_y: 14}
    west_stairs: {fixture: fixture.busy.stairs, x: -15, y: 0, to_y: 14}
    middle_stairs: {fixture: fixture.busy.stairs, x: -1, y: 0, to_y: 14}
    east_stairs: {fixture: fixture.busy.stairs, x: 15, y: 0, to_y: 14}
    lift: {fixture: fixture.busy.lift, x: 1, y: 0, to_y: 14}
    back_stairs: {fixture: fixture.busy.back_stairs, x: -1, y: 0, to_y: 14}
    west_doors: {fixture: fixture.busy.door, x: -15, y: 0, to_y: 14}
    middle_doors: {fixture: fixture.busy.door, x: -1, y: 0, to_y: 14}
    east_doors: {fixture: fixture.busy.door, x: 15, y: 0, to_y: 14}
    mains: {fixture: fixture.busy.conduit, x: -18, to_x: 18, y: 0, to_y: 14}
  rooms:
    reception: {facility: facility.busy.reception, x: -9, y: 0}
    cafeterias: {facility: facility.busy.cafeteria, x: 2, y: 0, floors: 10, stock: {item.busy.stew: 12, item.busy.bread: 12}}
    kitchens:
      facility: facility.busy.kitchen
      x: 7
      y: 0
      floors: 10
      stock: {item.busy.stewpot: 1, item.busy.meat: 8, item.busy.roots: 8, item.busy.water: 2}
    taprooms: {facility: facility.busy.taproom, x: 2, y: 10, floors: 4, stock: {item.busy.ale: 16}}
    infirmary: {facility: facility.busy.infirmary, x: 2, y: 14, stock: {item.busy.bandages: 6}}
    baths:
      facility: facility.busy.bath
      x: 10
      y: 0
      floors: 15
      stock: {item.busy.soap: 10, item.busy.towels: 10, item.busy.water: 10}
    card_rooms: {facility: facility.busy.card_room, x: -14, y: 0, floors: 15, stock: {item.busy.candles: 10}}
    lounges: {facility: facility.busy.lounge, x: -8, y: 1, floors: 14, stock: {item.busy.tea: 10}}
    shrines: {facility: facility.busy.shrine, x: -4, y: 1, floors: 14, stock: {item.busy.candles: 10}}
    west_bedrooms: {facility: facility.busy.bedroom, x: -18, y: 0, floors: 15, stock: &linen {item.busy.linen: 4}}
    far_west_bedrooms: {facility: facility.busy.bedroom, x: -21, y: 0, floors: 12, stock: *linen}
    east_bedrooms: {facility: facility.busy.bedroom, x: 16, y: 0, floors: 15, stock: *linen}
    far_east_bedrooms: {facility: facility.busy.bedroom, x: 19, y: 0, floors: 12, stock: *linen}
    stores:
      facility: facility.busy.store
      x: 3
      y: 0
      floors: 10
      stock:
        item.busy.meat: 40
        item.busy.roots: 40
        item.busy.bread: 80
        item.busy.ale: 20
        item.busy.soap: 100
        item.busy.towels: 100
        item.busy.water: 200
        item.busy.linen: 100
        item.busy.candles: 100
        item.busy.tea: 80
        item.busy.charcoal: 4
      auto_orders:
        item.busy.meat: &staple {reorder_point: 20, target_quantity: 40, preferred_supplier: supplier.busy.carrier}
        item.busy.roots: *staple
        item.busy.bread: *staple
        item.busy.soap: *staple
        item.busy.towels: *staple
        item.busy.water: *staple
        item.busy.linen: *staple
        item.busy.candles: *staple
        item.busy.tea: *staple
        item.busy.ale: {reorder_point: 10, target_quantity: 20, preferred_supplier: supplier.busy.carrier}
    furnace: {facility: facility.busy.furnace, x: 6, y: 0, stock: {item.busy.charcoal: 12}}
    quarters: {facility: facility.busy.quarters, x: -8, y: 0}
  staff:
    # Two shifts, so that some fifty are on duty at any hour. Those off duty sleep in the quarters, or go home.
    day_hosts: {role: role.busy.host, count: 16, race: &troll race.busy.troll}
    day_cooks: {role: role.busy.cook, count: 8, race: *troll}
    day_porters: {role: role.busy.porter, count: 18, race: *troll}
    day_cleaners: {role: role.busy.cleaner, count: 7, race: *troll}
    day_builders: {role: role.busy.builder, count: 4, race: *troll}
    day_medic: {role: role.busy.medic, race: *troll}
    night_hosts: {role: role.busy.host, count: 16, race: *troll, shift: &night {kind: night}}
    night_cooks: {role: role.busy.cook, count: 6, race: *troll, shift: *night}
    night_porters: {role: role.busy.porter, count: 16, race: *troll, shift: *night}
    night_cleaners: {role: role.busy.cleaner, count: 6, race: *troll, shift: *night}
    night_builders: {role: role.busy.builder, count: 4, race: *troll, shift: *night}
    night_medic: {role: role.busy.medic, race: *troll, shift: *night}
  owner_at: reception
