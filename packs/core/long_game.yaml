# How `thetree run --autopilot long_game --days 50` grows a tall inn. The trunk holds the stairs, with a lift on each
# side and a hoist behind, and every floor has a wing to the west and one to the east.

strategy.long_game:
  plays_on: true
  reserve_per_room: 90
  borrow_below_gold: 100
  repair_below: 55
  builds_at_once: 3
  build_order:
    west_2: {wing: {x: -2, y: 2, rooms: [facility.faith.shrine, facility.food.tea_terrace]}}
    east_1: {wing: {x: 2, y: 1, rooms: [facility.hygiene.bath, facility.food.bakery]}}
    east_2: {wing: {x: 2, y: 2, rooms: [facility.lodging.twin_room, facility.leisure.library]}}
    west_1: {wing: {x: -2, y: 1, rooms: [facility.lodging.hammock_loft]}}

    cafeteria: {conditions: &rank_2 [{rank: {gte: 2}}], upgrade: {facility: facility.food.cafeteria}}
    west_0: {conditions: *rank_2, wing: {x: -6, y: 0, rooms: [facility.leisure.taproom]}}
    east_0: {conditions: *rank_2, wing: {x: 10, y: 0, rooms: [facility.trade.stall]}}
    cistern: {conditions: *rank_2, wing: {x: 9, y: 1, rooms: [facility.work.cistern]}}
    quarters: {conditions: *rank_2, wing: {x: 2, y: 0, rooms: [facility.work.staff_quarters]}}
    stairs_3: {conditions: *rank_2, fixtures: [{fixture: fixture.way.stairs, x: 0, y: 3}]}
    west_3:
      conditions: *rank_2
      wing: {x: -2, y: 3, rooms: [facility.lodging.twin_room, facility.lodging.twin_room]}
    east_3:
      conditions: *rank_2
      wing: {x: 2, y: 3, rooms: [facility.faith.bell_loft, facility.faith.observatory]}
    shrines: {conditions: *rank_2, upgrade: {facility: facility.faith.shrine}}

    yard: {conditions: &rank_3 [{rank: {gte: 3}}], wing: {x: -12, y: 0, rooms: [facility.lodging.caravan_yard]}}
    infirmary: {conditions: *rank_3, wing: {x: -2, y: 2, rooms: [facility.care.infirmary]}}
    furnace: {conditions: *rank_3, wing: {x: 7, y: 0, rooms: [facility.work.mana_furnace, facility.work.storeroom]}}
    shaft_6:
      conditions: *rank_3
      fixtures:
        - {fixture: fixture.way.stairs, x: 0, y: 3, to_y: 6}
        - {fixture: fixture.way.lift, x: -1, y: 0, to_y: 6}
        - {fixture: fixture.way.hoist, x: 1, y: 0, to_y: 6}
    west_4:
      conditions: *rank_3
      wing: {x: -2, y: 4, rooms: [facility.food.feast_hall, facility.leisure.music_gallery]}
    east_4:
      conditions: *rank_3
      wing:
        x: 2
        y: 4
        rooms:
          [facility.work.herb_garden, facility.work.workshop, facility.work.storeroom, facility.work.staff_quarters]
    # Far out, where no floor above will shut out the rain.
    garden_water: {conditions: *rank_3, wing: {x: 15, y: 4, rooms: [facility.work.cistern]}}
    east_5:
      conditions: *rank_3
      wing: {x: 2, y: 5, rooms: [facility.lodging.canopy_suite, facility.lodging.twin_room, facility.lodging.twin_room]}
    cellars:
      conditions: *rank_3
      dig: [{x: -1, to_x: 1, y: -1}]
      fixtures: [{fixture: fixture.way.stairs, x: 0, y: -1}]
    west_b1: {conditions: *rank_3, wing: {x: -2, y: -1, rooms: [facility.hygiene.hot_spring]}}
    east_b1: {conditions: *rank_3, wing: {x: 2, y: -1, rooms: [facility.work.mushroom_cellar]}}
    brewhouse: {conditions: *rank_3, wing: {x: 7, y: 0, rooms: [facility.work.brewhouse]}}
    second_yard:
      conditions: *rank_3
      wing: {x: 12, y: 0, rooms: [facility.lodging.caravan_yard, facility.work.guardhouse]}
    shaft_b8:
      conditions: *rank_3
      dig: [{x: -1, to_x: 1, y: -2, to_y: -8}]
      fixtures:
        - {fixture: fixture.way.stairs, x: 0, y: -2, to_y: -8}
        - {fixture: fixture.frame.shoring, x: 0, y: -7, to_y: -8}
        - {fixture: fixture.way.lift, x: -1, y: -1, to_y: -8}
        - {fixture: fixture.way.hoist, x: 1, y: -1, to_y: -8}
    east_b7:
      conditions: *rank_3
      wing: {x: 2, y: -7, rooms: [facility.work.crystal_seam, facility.work.crystal_hearth]}

    shaft_11:
      conditions: &rank_4 [{rank: {gte: 4}}]
      fixtures:
        - {fixture: fixture.way.stairs, x: 0, y: 7, to_y: 11}
        - {fixture: fixture.way.lift, x: -1, y: 7, to_y: 11}
        - {fixture: fixture.way.hoist, x: 1, y: 7, to_y: 11}
    back_ways: {conditions: *rank_4, back_ways: true}
    west_7:
      conditions: *rank_4
      wing: {x: -2, y: 7, rooms: [facility.lodging.griffin_roost, facility.lodging.griffin_roost]}
    west_b7:
      conditions: *rank_4
      wing: {x: -2, y: -7, rooms: [facility.lodging.delvers_hall, facility.hygiene.glow_grotto]}
    east_7:
      conditions: *rank_4
      wing:
        x: 2
        y: 7
        rooms: [facility.food.feast_hall, facility.faith.shrine, facility.work.storeroom, facility.work.staff_quarters]
    east_6:
      conditions: *rank_4
      wing: {x: 2, y: 6, rooms: [facility.leisure.taproom, facility.hygiene.bath, facility.leisure.library]}
    west_b8:
      conditions: *rank_4
      wing: {x: -2, y: -8, rooms: [facility.hygiene.glow_grotto, facility.lodging.delvers_hall]}

    west_5: {conditions: &rank_5 [{rank: {gte: 5}}], wing: {x: -2, y: 5, rooms: [facility.leisure.playhouse]}}
    west_9:
      conditions: *rank_5
      wing: {x: -2, y: 9, rooms: [facility.care.sun_ward, facility.care.sun_ward]}
    sap_lift: {conditions: *rank_5, fixtures: [{fixture: fixture.way.sap_lift, x: 1, y: 0, to_y: 11}]}
    east_b8:
      conditions: *rank_5
      wing: {x: 2, y: -8, rooms: [facility.work.crystal_seam, facility.work.crystal_hearth]}
    east_9:
      conditions: *rank_5
      wing: {x: 2, y: 9, rooms: [facility.food.tea_terrace, facility.leisure.library, facility.faith.shrine]}
    west_8:
      conditions: *rank_5
      wing: {x: -2, y: 8, rooms: [facility.lodging.canopy_suite, facility.lodging.griffin_roost]}
    east_8:
      conditions: *rank_5
      wing: {x: 2, y: 8, rooms: [facility.food.feast_hall, facility.faith.observatory]}
    east_10: {conditions: *rank_5, wing: {x: 2, y: 10, rooms: [facility.leisure.playhouse]}}

    shaft_16:
      conditions: &rank_6 [{rank: {gte: 6}}]
      dig: [{x: -1, to_x: 1, y: -9, to_y: -10}]
      fixtures:
        - {fixture: fixture.way.stairs, x: 0, y: -9, to_y: -10}
        - {fixture: fixture.frame.shoring, x: 0, y: -9, to_y: -10}
        - {fixture: fixture.way.lift, x: -1, y: -9, to_y: -10}
        - {fixture: fixture.way.hoist, x: 1, y: -9, to_y: -10}
        - {fixture: fixture.way.stairs, x: 0, y: 12, to_y: 16}
        - {fixture: fixture.way.sap_lift, x: 1, y: 12, to_y: 16}
        - {fixture: fixture.way.hoist, x: 1, y: 12, to_y: 16}
    west_b10: {conditions: *rank_6, wing: {x: -2, y: -10, rooms: [facility.faith.root_well]}}
    west_12: {conditions: *rank_6, wing: {x: -2, y: 12, rooms: [facility.trade.sky_dock]}}
    west_10:
      conditions: *rank_6
      wing: {x: -2, y: 10, rooms: [facility.lodging.griffin_roost, facility.hygiene.bath]}
    west_11:
      conditions: *rank_6
      wing: {x: -2, y: 11, rooms: [facility.care.sun_ward, facility.food.tea_terrace]}
    east_12: {conditions: *rank_6, wing: {x: 2, y: 12, rooms: [facility.food.feast_hall]}}

    west_15:
      conditions: &rank_7 [{rank: {gte: 7}}]
      wing: {x: -2, y: 15, rooms: [facility.faith.crown_pavilion]}
    east_15:
      conditions: *rank_7
      wing: {x: 2, y: 15, rooms: [facility.lodging.moon_bower, facility.lodging.moon_bower]}
  posts:
    receptionist: {roles: [role.host], works_at: facility.service.reception}
    waiter: {roles: [role.host], works_at: facility.food.cafeteria, shift: {kind: flex, hours: [10:00, 22:00]}}
    cook: {roles: [role.cook], works_at: facility.work.kitchen}
    porter: {roles: [role.porter, role.builder]}
    tea_host:
      roles: [role.host, role.cook]
      works_at: facility.food.tea_terrace
      shift: {kind: flex, hours: [08:00, 20:00]}
    second_porter: {roles: [role.porter, role.builder], shift: {kind: flex, hours: [09:00, 21:00]}}
    barkeep: {roles: [role.host], works_at: facility.leisure.taproom, shift: {kind: flex, hours: [16:00, 01:00]}}
    cleaner: {conditions: *rank_2, roles: [role.cleaner, role.porter]}
    builder: {conditions: *rank_3, roles: [role.builder, role.porter]}
    builder_2: {conditions: *rank_3, roles: [role.builder, role.porter]}
    builder_3: {conditions: *rank_3, roles: [role.builder, role.porter], shift: {kind: night}}
    builder_4: {conditions: *rank_3, roles: [role.builder, role.porter], shift: {kind: night}}
    cook_2: {conditions: *rank_3, roles: [role.cook]}
    cook_3: {conditions: *rank_4, roles: [role.cook], shift: {kind: flex, hours: [12:00, 00:00]}}
    cleaner_2: {conditions: *rank_3, roles: [role.cleaner]}
    cleaner_3: {conditions: *rank_4, roles: [role.cleaner]}
    player: &player
      roles: [role.host]
      works_at: facility.leisure.playhouse
      shift: {kind: flex, hours: [13:00, 00:00]}
    understudy: *player
    minstrel:
      roles: [role.minstrel]
      works_at: facility.leisure.music_gallery
      shift: {kind: flex, hours: [14:00, 00:00]}
    medic: {roles: [role.medic], works_at: facility.care.infirmary, shift: {kind: flex, hours: [11:00, 23:00]}}
  remedies:
    mend: {problems: [wear, broken], repair: {below: 70}}
    goods: {problems: [out_of_stock], order: {up_to: 240}}
    dearer: {conditions: *rank_3, problems: [no_bed, full], min_gold: 300, price: {step: 10, limit: 140}}
    cheaper: {problems: [high_price, overcharging], min_gold: 300, price: {step: -10, limit: 100}}
    servers:
      conditions: *rank_3
      problems: [unstaffed]
      min_gold: 120
      hire: {roles: [role.host], up_to: 12}
    cooks: {conditions: *rank_3, problems: [not_made], min_gold: 150, hire: {roles: [role.cook], up_to: 6}}
    hands:
      conditions: *rank_3
      problems: [dirt, unmade_beds, late_haul, overwork]
      min_gold: 120
      hire: {roles: [role.cleaner, role.porter], up_to: 12}
    better:
      conditions: *rank_3
      problems: [full, queue, waiting, low_quality, expectations]
      min_gold: 200
      saves_up: false
      upgrade: {to_level: 3}
    mana:
      conditions: *rank_4
      problems: [no_mana]
      build: {rooms: [facility.work.crystal_hearth], up_to: 4}
    beds:
      conditions: *rank_5
      problems: [no_bed]
      min_gold: 1000
      saves_up: false
      build: {rooms: [facility.lodging.griffin_roost, facility.lodging.delvers_hall], up_to: 6}
  research:
    pastry: {research: research.kitchen.pastry}
    bells: {research: research.faith.bell_founding}
    stars: {research: research.faith.star_charts}
    orders: {research: research.logistics.auto_order}
    beds: {research: research.comfort.featherbeds}
    herbs: {research: research.care.herb_lore}
    brewing: {research: research.kitchen.brewing}
    mushrooms: {research: research.roots.mycology}
    measure: {research: research.trade.fair_measure}
    stage: {conditions: *rank_4, research: research.arts.stagecraft}
    lamps: {conditions: *rank_5, research: research.craft.lamp_cutting}
  investments:
    council: {conditions: [{rank: {gte: 6}}, {influence: {lt: 45}}], investment: investment.town.a_seat_on_the_council}
  owner_at:
    cafeteria: {facility: facility.food.cafeteria}
  responses:
    papers: {response: response.show_papers}
    plead: {response: response.negotiate, min_evidence: 10}
    pay_off: {response: response.pay_off}
  leanings: {gold: 1, materials: 10, reputation: 120, faith: 60, heat: -60, suspicion: -30, affinity: 10, trust: 10}
  yields_below: 40
