layout.first_boughs:
  entrance: {x: -11, y: 0}
  boughs:
    first: {x: -8, to_x: 8, y: 1}
    second: {x: -5, to_x: 6, y: 2}
  fixtures:
    ground: {fixture: fixture.way.corridor, x: -11, to_x: 10, y: 0}
    first_bough: {fixture: fixture.way.corridor, x: -7, to_x: 8, y: 1}
    second_bough: {fixture: fixture.way.corridor, x: -4, to_x: 6, y: 2}
    trunk: {fixture: fixture.way.stairs, x: 0, y: 0, to_y: 2}
    back_passage: {fixture: fixture.way.back_corridor, x: 1, to_x: 9, y: 0}
    back_door: {fixture: fixture.way.staff_door, x: 1, y: 0}
  rooms:
    reception: {facility: facility.service.reception, x: -5, y: 0}
    cafeteria: {facility: facility.food.cafeteria, x: 2, y: 0, stock: {item.food.stew: 12}}
    kitchen:
      facility: facility.work.kitchen
      x: 7
      y: 0
      stock: {item.tool.stewpot: 1, item.food.monster_meat: 8, item.food.root_vegetables: 8, item.food.stew: 8}
    storeroom:
      facility: facility.work.storeroom
      x: 5
      y: 0
      stock: {item.food.monster_meat: 30, item.food.root_vegetables: 30, item.tool.hammer: 2}
      auto_orders:
        item.food.monster_meat: {reorder_point: 20, target_quantity: 40}
        item.food.root_vegetables: {reorder_point: 20, target_quantity: 40}
        item.tool.hammer: {reorder_point: 1, target_quantity: 1}
    west_bedroom: {facility: facility.lodging.twin_room, x: -7, y: 1}
    inner_bedroom: {facility: facility.lodging.twin_room, x: -4, y: 1}
  staff:
    receptionist: {role: role.host, works_at: reception}
    waiter: {role: role.host, works_at: cafeteria, shift: {kind: flex, hours: [10:00, 22:00]}}
    cook: {role: role.cook, works_at: kitchen}
    porter: {role: role.porter}
  owner_at: cafeteria
  owner_sprite: sprite.person.owner
