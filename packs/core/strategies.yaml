# How the autopilots play the campaign. Both keep the four staff whom the inn starts with. `careful` plans little, and
# answers each morning's diagnosis as a newcomer might. `greedy` digs for gold, and heeds only the dearest problems.

strategy.careful:
  autopilot: careful
  reserve_gold: 600
  builds_at_once: 2
  borrow_below_gold: 100
  repair_below: 35
  build_order:
    shrine: {room: {facility: facility.faith.shrine, x: -2, y: 2}}
    bath: {room: {facility: facility.hygiene.bath, x: 5, y: 1}}
    third_bedroom: {room: {facility: facility.lodging.twin_room, x: 1, y: 2, count: 3}}
    library: {room: {facility: facility.leisure.library, x: 4, y: 2}}
    finer_shrine: {conditions: [{day: {gte: 11}}], upgrade: {facility: facility.faith.shrine}}
    bigger_cafeteria:
      conditions: &rank_2 [{rank: {gte: 2}}]
      upgrade: {facility: facility.food.cafeteria}
    third_floor:
      conditions: *rank_2
      fixtures:
        - {fixture: fixture.way.stairs, x: 0, y: 3}
        - {fixture: fixture.frame.floor, x: -5, to_x: 6, y: 3}
        - {fixture: fixture.way.corridor, x: -5, to_x: 6, y: 3}
    bell_loft: {room: {facility: facility.faith.bell_loft, x: -2, y: 3}}
    fourth_floor:
      conditions: [{rank: {gte: 2}}, {gold: {gte: 2500}}]
      fixtures:
        - {fixture: fixture.way.stairs, x: 0, y: 4}
        - {fixture: fixture.frame.floor, x: -6, to_x: 6, y: 4}
        - {fixture: fixture.way.corridor, x: -6, to_x: 6, y: 4}
  remedies:
    water: &water {conditions: [{has_flag: fire_coming}], build: {rooms: [facility.work.cistern]}}
    shutters: {conditions: [{has_flag: gale_coming}], repair: {below: 70}}
    wear: {problems: [wear, broken], min_gold: 15, repair: {below: 70}}
    wishes:
      problems: [missed_wish]
      min_gold: 30
      build:
        rooms:
          - facility.faith.shrine
          - facility.leisure.library
          - facility.food.tea_terrace
          - facility.food.bakery
          - facility.work.cistern
          - facility.lodging.hammock_loft
          - facility.leisure.taproom
          - facility.trade.stall
          - facility.care.infirmary
    better: {problems: [missed_wish, full, queue, waiting, low_quality, expectations], min_gold: 80, upgrade: {to_level: 3}}
    beds: {problems: [no_bed], min_gold: 120, build: {rooms: [facility.lodging.twin_room, facility.lodging.hammock_loft], up_to: 4}}
    posts: {problems: [unstaffed], min_gold: 90, hire: {roles: [role.host, role.cook], up_to: 7}}
    cooks: {problems: [not_made], min_gold: 90, hire: {roles: [role.cook], up_to: 3}}
    hands: {problems: [dirt, unmade_beds, late_haul], min_gold: 70, hire: {roles: [role.cleaner, role.porter], up_to: 4}}
    rest: {problems: [overwork], min_gold: 10, build: {rooms: [facility.work.staff_quarters]}}
    goods: &goods {problems: [out_of_stock], order: {up_to: 60}}
    furnace: {problems: [no_mana], build: {rooms: [facility.work.mana_furnace]}}
  posts:
    receptionist: &receptionist {roles: [role.host], works_at: facility.service.reception}
    waiter: &waiter {roles: [role.host], works_at: facility.food.cafeteria, shift: {kind: flex, hours: [10:00, 22:00]}}
    cook: &cook {roles: [role.cook], works_at: facility.work.kitchen}
    porter: &porter {roles: [role.porter]}
    tea_host: {roles: [role.host, role.cook], works_at: facility.food.tea_terrace, shift: {kind: flex, hours: [08:00, 20:00]}}
    second_porter: {roles: [role.porter, role.builder], shift: {kind: flex, hours: [09:00, 21:00]}}
    medic: {roles: [role.medic], works_at: facility.care.infirmary, shift: {kind: flex, hours: [13:00, 01:00]}}
    baker: {roles: [role.cook], works_at: facility.food.bakery}
    barkeep: {roles: [role.host], works_at: facility.leisure.taproom, shift: {kind: flex, hours: [16:00, 01:00]}}
    cleaner: {conditions: *rank_2, roles: [role.cleaner, role.porter]}
  research:
    pies: {research: research.kitchen.pastry}
    orders: {research: research.logistics.auto_order}
    bells: {research: research.faith.bell_founding}
  investments:
    milestones: {conditions: [{rank: {gte: 2}}, {gold: {gte: 3500}}], investment: investment.road.milestones}
  owner_at:
    cafeteria: {facility: facility.food.cafeteria}
  responses:
    papers: {response: response.show_papers}
    plead: {response: response.negotiate, min_evidence: 10}
    pay_off: {conditions: [raid_loss > 0], response: response.pay_off}
  leanings: {gold: 1, materials: 10, reputation: 120, faith: 60, influence: -30, heat: -60, suspicion: -30, affinity: 10, trust: 10}
  yields_below: 40

strategy.greedy:
  autopilot: greedy
  reserve_gold: 800
  builds_at_once: 2
  borrow_below_gold: 100
  repair_below: 35
  build_order:
    dice_den: {room: {facility: facility.leisure.dice_den, x: 3, y: 2}}
    shrine: {room: {facility: facility.faith.shrine, x: -2, y: 2}}
    bath: {room: {facility: facility.hygiene.bath, x: 5, y: 1}}
    third_bedroom: {room: {facility: facility.lodging.twin_room, x: 1, y: 1, count: 3}}
    night_market:
      dig: [{x: 0, to_x: 3, y: -1}]
      fixtures:
        - {fixture: fixture.way.stairs, x: 0, y: -1}
        - {fixture: fixture.way.corridor, x: 1, to_x: 3, y: -1}
      room: {facility: facility.trade.black_market, x: 1, y: -1}
    third_floor: {conditions: *rank_2, fixtures: [{fixture: fixture.way.stairs, x: 0, y: 3}]}
    bells: {conditions: *rank_2, wing: {x: -1, y: 3, rooms: [facility.faith.bell_loft]}}
    bolthole:
      dig: [{x: -1, to_x: -3, y: -1}]
      fixtures: [{fixture: fixture.way.corridor, x: -1, to_x: -3, y: -1}]
      room: {facility: facility.lodging.bolthole, x: -3, y: -1}
    moonshine_cellar:
      conditions: &time_to_repay [{day: {lte: 9}}]
      dig: [{x: 4, to_x: 7, y: -1}]
      fixtures: [{fixture: fixture.way.corridor, x: 4, to_x: 7, y: -1}]
      room: {facility: facility.leisure.moonshine_cellar, x: 4, y: -1}
    fighting_pit:
      conditions: *time_to_repay
      dig: [{x: -4, to_x: -8, y: -1}]
      fixtures: [{fixture: fixture.way.corridor, x: -4, to_x: -8, y: -1}]
      room: {facility: facility.leisure.fighting_pit, x: -8, y: -1}
    finer_shrine: {conditions: *rank_2, upgrade: {facility: facility.faith.shrine}}
    still:
      conditions: [{day: {lte: 10}}, {entity_exists: facility.leisure.moonshine_cellar}]
      fixtures:
        - {fixture: fixture.way.back_corridor, x: 4, to_x: 5, y: -1}
        - {fixture: fixture.way.staff_door, x: 4, y: -1}
      room: {facility: facility.work.still, x: 4, y: -1}
    finer_bath: {conditions: *rank_2, upgrade: {facility: facility.hygiene.bath}}
    finer_beds: {conditions: [{rank: {gte: 2}}, {day: {lte: 9}}], upgrade: {facility: facility.lodging.twin_room}}
    guardhouse: {conditions: [{influence: {gte: 25}}], room: {facility: facility.work.guardhouse, x: -2, y: 0}}
  remedies:
    water: *water
    wear: {problems: [wear, broken], min_gold: 40, repair: {below: 60}}
    wishes:
      conditions: *time_to_repay
      problems: [missed_wish]
      min_gold: 70
      build: {rooms: [facility.leisure.library, facility.food.tea_terrace, facility.work.cistern]}
    busier: {conditions: *time_to_repay, problems: [full, queue], min_gold: 200, upgrade: {to_level: 2}}
    beds:
      conditions: [{day: {lte: 9}}, {entity_exists: facility.leisure.fighting_pit}]
      problems: [no_bed]
      min_gold: 250
      build: {rooms: [facility.lodging.bolthole], up_to: 2}
    posts: {problems: [unstaffed], min_gold: 200, hire: {roles: [role.host, role.cook], up_to: 5}}
    hands: {problems: [unmade_beds, late_haul], min_gold: 200, hire: {roles: [role.cleaner, role.porter], up_to: 3}}
    goods: *goods
    furnace: {problems: [no_mana], min_gold: 150, build: {rooms: [facility.work.mana_furnace]}}
  posts:
    receptionist: *receptionist
    waiter: *waiter
    cook: *cook
    porter: *porter
    second_porter: {roles: [role.porter, role.builder], shift: {kind: flex, hours: [12:00, 00:00]}}
    barkeep: {roles: [role.host], works_at: facility.leisure.moonshine_cellar, shift: {kind: flex, hours: [16:00, 02:00]}}
    distiller: {roles: [role.cook], works_at: facility.work.still, shift: {kind: flex, hours: [13:00, 23:00]}}
    guard: {conditions: [{influence: {gte: 20}}], roles: [role.guard], shift: {kind: night}}
  research:
    ring: {research: research.roots.prize_rules}
    bells: {research: research.faith.bell_founding}
    spirits: {research: research.roots.distilling}
  policies:
    mend_its_ways: {conditions: [{rank: {lt: 2}}, {convictions: {gte: 1}}], facility: facility.leisure.dice_den, closed: true}
    lie_low: {facility: facility.leisure.dice_den, when_inspected: true, closed: true}
    shut_market: {facility: facility.trade.black_market, when_inspected: true, closed: true}
    shut_cellar: {facility: facility.leisure.moonshine_cellar, when_inspected: true, closed: true}
    shut_pit: {facility: facility.leisure.fighting_pit, when_inspected: true, closed: true}
    high_stakes: {conditions: [{heat: {lt: 25}}, {rank: {gte: 2}}], facility: facility.leisure.dice_den, high_risk: true}
  owner_at:
    cafeteria: {facility: facility.food.cafeteria}
  responses:
    conceal: {response: response.conceal}
    papers: {response: response.show_papers}
    contrition: {conditions: [{rank: {lt: 2}}], response: response.remedy, min_evidence: 5}
    bribe: {response: response.bribe, min_evidence: 10}
    drop_a_name: {response: response.ask_to_leave, min_evidence: 20}
    hire_guards: {conditions: [raid_loss > 600 and raid_defense * 2 >= raid_strength], response: response.hire_guards}
    pay_off: {conditions: [raid_loss > 600], response: response.pay_off}
  leanings: {gold: 1, materials: 10, reputation: 30, faith: 30, influence: 80, heat: -5, fear: 5}
  yields_below: 15
