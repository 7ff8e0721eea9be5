balance.construction: {override: true, opening_layout: layout.small}
balance.economy: {override: true, starting_gold: 20000, starting_materials: 200}

layout.small:
  entrance: {x: -9, y: 0}
  fixtures:
    ground: {fixture: fixture.small.corridor, x: -9, to_x: 10, y: 0}
  rooms:
    desk: {facility: facility.small.desk, x: -7, y: 0}
    diner: {facility: facility.small.diner, x: 2, y: 0, stock: {item.small.pie: 20}}
  staff:
    waiter: {role: role.small.hand, works_at: diner}
    porter: {role: role.small.hand}

fixture.small.corridor: {display_name: Corridor, function: corridor, build_gold: 10, build_minutes: 8}

facility.small.desk:
  display_name: Desk
  footprint: {width: 2}
  build_gold: 100
  capacity: 2
  guidance: true
  base_service_minutes: 5
  need_effects: {leisure: -10}

facility.small.diner:
  display_name: Diner
  tags: [food]
  footprint: {width: 3}
  build_gold: 200
  build_minutes: 60
  staff_min: 1
  capacity: 3
  base_service_minutes: 30
  base_price: 10
  need_effects: {hunger: -60}
  inventory_inputs: {item.small.pie: 1}

item.small.pie: {display_name: Pie, purchase_price: 3}

role.small.hand:
  display_name: Hand
  permitted_task_tags: [serve, clean, haul, build, rescue]
  base_wage: 50

guest.small.walker:
  display_name: Walker
  names: {a: Quince}
  arrivals_per_day: 120
  wealth_min: 100
  wealth_max: 200
  starting_needs: {hunger: 70}
