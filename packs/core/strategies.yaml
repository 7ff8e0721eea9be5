# How the autopilots play the campaign. Both keep the four staff whom the inn starts with.

strategy.careful:
  autopilot: careful
  reserve_gold: 600
  borrow_below_gold: 100
  repair_below: 35
  build_order:
    shrine: {room: {facility: facility.faith.shrine, x: -2, y: 2}}
    bath: {room: {facility: facility.hygiene.bath, x: 5, y: 1}}
    third_bedroom: {room: {facility: facility.lodging.twin_room, x: 1, y: 2, count: 3}}
    tea_terrace: {room: {facility: facility.food.tea_terrace, x: 1, y: 1}}
    library:
      conditions: &rank_2 [{rank: {gte: 2}}]
      room: {facility: facility.leisure.library, x: 4, y: 2}
    bigger_cafeteria:
      conditions: *rank_2
      upgrade: {facility: facility.food.cafeteria}
    third_floor: &third_floor
      conditions: *rank_2
      fixtures:
        - {fixture: fixture.way.stairs, x: 0, y: 3}
        - {fixture: fixture.frame.floor, x: -5, to_x: 6, y: 3}
        - {fixture: fixture.way.corridor, x: -5, to_x: 6, y: 3}
    bell_loft: {room: {facility: facility.faith.bell_loft, x: -2, y: 3}}
    fourth_bedroom:
      conditions: *rank_2
      room: {facility: facility.lodging.twin_room, x: -5, y: 3, count: 4}
    taproom:
      conditions: *rank_2
      room: {facility: facility.leisure.taproom, x: -10, y: 0}
    stall:
      conditions: *rank_2
      room: {facility: facility.trade.stall, x: -2, y: 0}
    star_deck: {room: {facility: facility.faith.observatory, x: 2, y: 3}}
  posts:
    receptionist: &receptionist {roles: [role.host], works_at: facility.service.reception}
    waiter: &waiter {roles: [role.host], works_at: facility.food.cafeteria, shift: {kind: flex, hours: [10:00, 22:00]}}
    cook: &cook {roles: [role.cook], works_at: facility.work.kitchen}
    porter: &porter {roles: [role.porter]}
    tea_host: {roles: [role.host, role.cook], works_at: facility.food.tea_terrace, shift: {kind: flex, hours: [08:00, 20:00]}}
    second_porter: {roles: [role.porter, role.builder], shift: {kind: flex, hours: [09:00, 21:00]}}
    barkeep: {roles: [role.host], works_at: facility.leisure.taproom, shift: {kind: flex, hours: [16:00, 01:00]}}
    cleaner: {conditions: *rank_2, roles: [role.cleaner, role.porter]}
  research:
    bells: {research: research.faith.bell_founding}
    stars: {research: research.faith.star_charts}
    orders: {research: research.logistics.auto_order}
  investments:
    milestones: {conditions: [{rank: {gte: 2}}, {gold: {gte: 3500}}], investment: investment.road.milestones}
  owner_at:
    cafeteria: {facility: facility.food.cafeteria}
  responses:
    papers: {response: response.show_papers}
    plead: {response: response.negotiate, min_evidence: 10}
    pay_off: {response: response.pay_off}
  leanings: {gold: 1, materials: 10, reputation: 120, faith: 60, influence: -30, heat: -60, suspicion: -30, affinity: 10, trust: 10}
  yields_below: 40

strategy.greedy:
  autopilot: greedy
  reserve_gold: 400
  borrow_below_gold: 100
  repair_below: 35
  build_order:
    ferns:
      conditions: [{quest_active: quest.linden.company_for_a_seed}]
      fixtures: [{fixture: fixture.trim.potted_fern, x: 2, to_x: 4, y: 0}]
    dice_den: {room: {facility: facility.leisure.dice_den, x: 3, y: 2}}
    shrine: {room: {facility: facility.faith.shrine, x: -2, y: 2}}
    bath: {room: {facility: facility.hygiene.bath, x: 5, y: 1}}
    third_bedroom: {room: {facility: facility.lodging.twin_room, x: 1, y: 1, count: 3}}
    respectable_front:
      conditions: [{rank: {lt: 2}}, {convictions: {gte: 1}}]
      room: {facility: facility.faith.shrine, x: 1, y: 2, count: 2}
    night_market:
      dig: [{x: 0, to_x: 3, y: -1}]
      fixtures:
        - {fixture: fixture.way.stairs, x: 0, y: -1}
        - {fixture: fixture.way.corridor, x: 1, to_x: 3, y: -1}
      room: {facility: facility.trade.black_market, x: 1, y: -1}
    bell_loft: {room: {facility: facility.faith.bell_loft, x: -4, y: 2}}
    bolthole:
      dig: [{x: -1, to_x: -3, y: -1}]
      fixtures: [{fixture: fixture.way.corridor, x: -1, to_x: -3, y: -1}]
      room: {facility: facility.lodging.bolthole, x: -3, y: -1}
    bigger_cafeteria:
      conditions: *rank_2
      upgrade: {facility: facility.food.cafeteria}
    moonshine_cellar:
      dig: [{x: 4, to_x: 7, y: -1}]
      fixtures: [{fixture: fixture.way.corridor, x: 4, to_x: 7, y: -1}]
      room: {facility: facility.leisure.moonshine_cellar, x: 4, y: -1}
    fighting_pit:
      dig: [{x: -4, to_x: -8, y: -1}]
      fixtures: [{fixture: fixture.way.corridor, x: -4, to_x: -8, y: -1}]
      room: {facility: facility.leisure.fighting_pit, x: -8, y: -1}
    third_floor: *third_floor
    library: {conditions: *rank_2, room: {facility: facility.leisure.library, x: 2, y: 3}}
    second_bolthole:
      dig: [{x: 8, to_x: 10, y: -1}]
      fixtures: [{fixture: fixture.way.corridor, x: 8, to_x: 10, y: -1}]
      room: {facility: facility.lodging.bolthole, x: 8, y: -1, count: 2}
    star_deck: {room: {facility: facility.faith.observatory, x: -4, y: 3}}
  posts:
    receptionist: *receptionist
    waiter: *waiter
    cook: *cook
    porter: *porter
    second_porter: {roles: [role.porter, role.builder], shift: {kind: flex, hours: [12:00, 00:00]}}
    barkeep: {roles: [role.host], works_at: facility.leisure.moonshine_cellar, shift: {kind: flex, hours: [16:00, 02:00]}}
    guard: {conditions: [{influence: {gte: 20}}], roles: [role.guard], shift: {kind: night}}
  research:
    bells: {research: research.faith.bell_founding}
    ring: {research: research.roots.prize_rules}
    stars: {research: research.faith.star_charts}
  investments:
    milestones: {conditions: *rank_2, investment: investment.road.milestones}
    well: {conditions: [{rank: {gte: 2}}, {gold: {gte: 5000}}], investment: investment.road.pilgrims_well}
    clerk: {conditions: [{heat: {gte: 60}}], investment: investment.roots.a_clerks_pension}
  policies:
    mend_its_ways: {conditions: [{rank: {lt: 2}}, {convictions: {gte: 1}}], facility: facility.leisure.dice_den, closed: true}
    lie_low: {conditions: [{rank: {lt: 2}}], facility: facility.leisure.dice_den, when_inspected: true, closed: true}
    high_stakes: {conditions: [{heat: {lt: 25}}, {rank: {gte: 2}}], facility: facility.leisure.dice_den, high_risk: true}
  owner_at:
    cafeteria: {facility: facility.food.cafeteria}
  responses:
    conceal: {response: response.conceal}
    papers: {response: response.show_papers}
    contrition: {conditions: [{rank: {lt: 2}}], response: response.remedy, min_evidence: 5}
    bribe: {response: response.bribe, min_evidence: 10}
    drop_a_name: {response: response.ask_to_leave, min_evidence: 20}
    pay_off: {response: response.pay_off}
  leanings: {gold: 1, materials: 10, reputation: 30, faith: 30, influence: 80, heat: -5, fear: 5}
  yields_below: 15
