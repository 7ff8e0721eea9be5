# What the scenes are made of. The balance is core's own.
balance.construction: {override: true, opening_layout: layout.b.inn}
balance.staff: {override: true, meal_item: item.b.soup}
balance.authority: {override: true, penalties: {raid: raid.b.gang}}
balance.economy: {override: true, auto_order_research: research.b.thing, demand: {by_hour: {meals: [
  90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90, 90]}}}

layout.b.inn:
  entrance: {x: -4, y: 0}
  boughs: {first: {x: -8, to_x: 8, y: 1}}
  fixtures: {hall: {fixture: fixture.b.hall, x: -8, to_x: 8, y: 0}, wire: {fixture: fixture.b.wire, x: -8, to_x: 8, y: 0}}
  rooms: {}
layout.b.other: {extends: layout.b.inn, entrance: {x: 3}}

fixture.b.hall: {display_name: Hall, function: corridor, build_gold: 10, build_minutes: 1}
fixture.b.passage: {extends: fixture.b.hall, layer: back}
fixture.b.door: {display_name: Door, function: staff_door, layer: back, build_gold: 1}
fixture.b.stairs: {display_name: Stairs, function: stairs, build_gold: 1}
fixture.b.lift: {display_name: Lift, function: lift, build_gold: 1, cabin: {capacity: 1}}
fixture.b.wire: {display_name: Wire, function: conduit, build_gold: 0}

item.b.soup: {display_name: Soup, purchase_price: 4}
item.b.leek: {display_name: Leek, purchase_price: 1}
item.b.coal: {display_name: Coal, purchase_price: 1}
item.b.cream: {display_name: Cream, purchase_price: 1, shelf_life_minutes: 3}
item.b.gin: {display_name: Gin, purchase_price: 9, legal_status: illegal}
supplier.b.cart: {display_name: Cart, items: [item.b.gin], delivery_times: [08:00]}
recipe.b.soup: {inputs: {item.b.leek: 1}, outputs: {item.b.soup: 1}, station: facility.b.oven, minutes: 12}
research.b.thing: {display_name: Thing, description: A thing., faith: 0, minutes: 1}

facility.b.room:
  abstract: true
  display_name: Room
  footprint: {width: 1}
  build_gold: 400
  build_materials: 40
  build_minutes: 20
  base_quality: 60
  base_price: 20
  base_service_minutes: 10
facility.b.stall: {extends: facility.b.room, tags: [meals], need_effects: {hunger: -50}, queue_capacity: 8}
facility.b.cafe:
  extends: facility.b.stall
  staff_min: 1
  staff_max: 2
  capacity: 2
  mana_draw: 20
  dirt_per_service: 100
  inventory_inputs: {item.b.soup: 1}
  environment_sources: [{aspect: beauty, strength: 60}]
  upgrades: [{build_gold: 10, build_minutes: 2, quality: 20}]
  policy_schema: {high_risk: {risk_level: 20}}
facility.b.dairy: {extends: facility.b.stall, inventory_inputs: {item.b.cream: 1}, policy_schema: {serve_expired: {}}}
facility.b.feast: {extends: facility.b.stall, base_service_minutes: 60, mana_draw: 12}
facility.b.bed: {extends: facility.b.room, lodging: true, capacity: 4, need_effects: {sleep: -90}}
facility.b.desk: {extends: facility.b.room, tags: [help], guidance: true, base_price: 0, base_service_minutes: 1}
facility.b.den:
  extends: facility.b.room
  tags: [play]
  capacity: 2
  need_effects: {leisure: -60}
  addiction: {play: 40}
  risk_level: 40
  noise_per_service: 100
  illicit: true
  allows_credit: true
  payment_mode: postpaid
  base_price: 150
facility.b.shed: {extends: facility.b.room, capacity: 0}
facility.b.oven: {extends: facility.b.shed}
facility.b.store: {extends: facility.b.shed, storage: {max_weight: 500}}
facility.b.bunks: {extends: facility.b.shed, staff_beds: 1}
facility.b.furnace: {extends: facility.b.shed, mana_output: 5, mana_fuel: {item.b.coal: 1}}
facility.b.vault: {extends: facility.b.shed, environment_sources: [{aspect: security, strength: 50, radius: 3}]}
facility.b.midden:
  extends: facility.b.shed
  environment_sources: [{aspect: cleanliness, strength: -50}, {aspect: security, strength: -30}]

role.b.hand:
  display_name: Hand
  permitted_task_tags: [serve, haul, craft, clean, build, rescue, guard, chore]
  base_wage: 7200
  starting_skills:
    {operation: {min: 500, max: 500}, hospitality: {min: 500, max: 500}, security: {min: 400, max: 400}}
  uniform_tags: [meals]
  hiring_weight: 0
role.b.porter: {extends: role.b.hand, permitted_task_tags: [haul, chore]}
role.b.drudge: {extends: role.b.hand, permitted_task_tags: [chore, haul]}
trait.b.loud: {display_name: Loud, clashes_with: [trait.b.loud]}

guest.b.diner:
  display_name: Diner
  arrivals_per_day: 0
  wealth_min: 200
  wealth_max: 200
  base_patience: 40
  starting_needs: {hunger: 80, sleep: 50}
  preference_weights: {meals: 20, help: 80}
  expected_quality: 40
  extend_stay_percent: 100
  sells: {item.b.leek: {price: 100, count: 4}}
guest.b.noble: {extends: guest.b.diner, vip: true}
guest.b.gambler:
  extends: guest.b.diner
  adult_verified: true
  credit_limit_gold: 150
  legal_sensitivity: 90
  starting_needs: {hunger: 50, leisure: 100}
  preference_weights: {play: 100}

character.b.ana:
  display_name: Ana
  shield: {wariness: 90, protection: 50}
  feelings: {trust: 50}
  haunts: [facility.b.stall]
  fighter: {speed: 6, skill: 9, defense: 9, damage: 12, yields_at: 0}
character.b.ben: {display_name: Ben, fighter: {yields_at: 95, defense: 0}}
owner_action.b.press: {display_name: Press, action_points: 0, base_damage: 20, owner_stat: reputation}
owner_action.b.greet:
  {display_name: Greet, action_points: 0, intent: small_talk, target_filter: {guests: true}, replies: {a: {text: Hi., mood: 30}}}

incident.b.fall: {display_name: A fall, injury: 100}
incident.b.bruise: {display_name: A bruise, injury: 30, evidence: 2}
incident.b.fire: {display_name: Fire, evacuation_minutes: 5}
rumour.b.dice: {display_name: Dice, text: Dice., evidence: 5, starts_from: [{service: {illicit: true}}]}
rumour.b.soup: {display_name: Soup, text: Soup., demand_tenths: 900, starts_from: [{service: {tag: meals}}]}
annal.b.line: {text: A line., most: 9}
raid.b.gang:
  display_name: The gang
  waves: [{threat_strength: 200, raiders: 2, entry_points: [entrance, roots]}]
  objectives: [gold]
  daily_chance: 100
  conditions: [{has_flag: lawless}]

event.b.whim: {title: Whim, text: A whim., trigger: anytime, chance: 100, conditions: [{has_flag: lawless}]}
event.b.speech:
  title: Speech
  text: A speech.
  trigger: scheduled
  interrupt_policy: uninterruptible
  choices: {a: {text: Listen}}
event.b.errand: {title: Errand, text: An errand., trigger: scheduled, expires_after: 2, priority: 10}
event.b.everything:
  title: Everything
  text: It gives each prop a use, and never starts.
  trigger: morning
  conditions: [{day: {gte: 999}}]
  automatic_actions:
    - set_flag: lawless
    - write_annal: annal.b.line
    - schedule_event: {event: event.b.speech}
    - schedule_event: {event: event.b.errand}
