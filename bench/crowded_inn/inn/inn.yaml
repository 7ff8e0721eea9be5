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
    cafeterias: {facility: facility.busy.cafeteria, x: 2, y: 0, floors: 10, stock: {item.busy.stew: 12}}
    kitchens:
      facility: facility.busy.kitchen
      x: 7
      y: 0
      floors: 10
      stock: {item.busy.stewpot: 1, item.busy.meat: 8, item.busy.roots: 8}
    taprooms: {facility: facility.busy.taproom, x: 2, y: 10, floors: 4, stock: {item.busy.ale: 12}}
    infirmary: {facility: facility.busy.infirmary, x: 2, y: 14, stock: {item.busy.bandages: 6}}
    baths: {facility: facility.busy.bath, x: 10, y: 0, floors: 15, stock: {item.busy.soap: 9}}
    card_rooms: {facility: facility.busy.card_room, x: -14, y: 0, floors: 15}
    lounges: {facility: facility.busy.lounge, x: -8, y: 1, floors: 14}
    shrines: {facility: facility.busy.shrine, x: -4, y: 1, floors: 14}
    west_bedrooms: {facility: facility.busy.bedroom, x: -18, y: 0, floors: 15}
    far_west_bedrooms: {facility: facility.busy.bedroom, x: -21, y: 0, floors: 12}
    east_bedrooms: {facility: facility.busy.bedroom, x: 16, y: 0, floors: 15}
    far_east_bedrooms: {facility: facility.busy.bedroom, x: 19, y: 0, floors: 12}
    stores:
      facility: facility.busy.store
      x: 3
      y: 0
      floors: 10
      stock: {item.busy.meat: 30, item.busy.roots: 30, item.busy.soap: 60, item.busy.charcoal: 4, item.busy.ale: 20}
      auto_orders:
        item.busy.meat: &staple {reorder_point: 20, target_quantity: 40, preferred_supplier: supplier.busy.carrier}
        item.busy.roots: *staple
        item.busy.ale: {reorder_point: 10, target_quantity: 20, preferred_supplier: supplier.busy.carrier}
        item.busy.soap: {reorder_point: 40, target_quantity: 60, preferred_supplier: supplier.busy.carrier}
        item.busy.ice: {reorder_point: 30, target_quantity: 32, preferred_supplier: supplier.busy.carrier}
    furnace: {facility: facility.busy.furnace, x: 6, y: 0, stock: {item.busy.charcoal: 12}}
    quarters: {facility: facility.busy.quarters, x: -8, y: 0}
  staff:
    # They work the clock round, so that all of them are on duty throughout.
    hosts: {role: role.busy.host, count: 15, race: &troll race.busy.troll, shift: &all_day {kind: flex, hours: [06:00, 06:00]}}
    cooks: {role: role.busy.cook, count: 8, race: *troll, shift: *all_day}
    porters: {role: role.busy.porter, count: 18, race: *troll, shift: *all_day}
    cleaners: {role: role.busy.cleaner, count: 7, race: *troll, shift: *all_day}
    builders: {role: role.busy.builder, count: 4, race: *troll, shift: *all_day}
    medic: {role: role.busy.medic, race: *troll, shift: *all_day}
  owner_at: reception
