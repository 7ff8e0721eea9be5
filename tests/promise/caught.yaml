# Packs that misbehave in play, each with the finding that says so.
--- # a chain arrives after its last day: unreachable-event
event.x.invitation: {title: Invited, text: A card., trigger: morning, conditions: day >= 2, automatic_actions: [{schedule_event: {event: event.x.reminder, after_days: 1}}]}
event.x.reminder: {title: Reminded, text: Another., trigger: scheduled, automatic_actions: [{schedule_event: {event: event.x.feast, after_minutes: 1500}}]}
event.x.feast: {title: The feast, text: At last., trigger: scheduled, conditions: day <= 3}
--- # a choice costs more than its event allows: closed-choice
event.x.broke:
  title: Hard up
  text: Nobody has heard of you.
  trigger: morning
  conditions: influence < 10
  choices:
    pay: {text: Pull strings, cost: {influence: 30}}
    shrug: {text: Shrug}
--- # a counter is set where it should be added to: unreachable-event
event.x.visit: {title: A visit, text: Again., trigger: guest_entered, once_scope: none, foreground: false, automatic_actions: [{set_counter: {name: x_visits, value: 1}}]}
event.x.regular: {title: Regulars, text: Five now., trigger: anytime, conditions: counter.x_visits >= 5}
--- # a counter that is never reset floods: flood
event.x.tally: {title: Tally, text: One more., trigger: guest_entered, once_scope: none, foreground: false, automatic_actions: [{add_counter: {name: x_seen}}]}
event.x.milestone: {title: A milestone, text: Two guests!, trigger: anytime, once_scope: none, conditions: counter.x_seen >= 2, automatic_actions: [{add_value: {reputation: 1}}]}
--- # a daily count cannot reach ten in three days: unreachable-content
event.x.prayer: {title: A prayer, text: Amen., trigger: morning, once_scope: per_day, conditions: day <= 3, automatic_actions: [{add_counter: {name: x_prayers}}]}
quest.x.devotion: {display_name: Devotion, description: Pray., started_by: itself, goals: [counter.x_prayers >= 10]}
--- # a delay in minutes lands outside the window: mistimed
event.x.omen: {title: An omen, text: Tonight., trigger: morning, automatic_actions: [{schedule_event: {event: event.x.ghost, after_minutes: 12}}]}
event.x.ghost: {title: A ghost, text: Boo., trigger: scheduled, conditions: [{time_in_window: ["18:00", "05:00"]}]}
--- # a fire starts a fire: flood
incident.x.spark: {display_name: A spark}
event.x.first: {title: Smoke, text: Oh., trigger: morning, automatic_actions: [{create_incident: {incident: incident.x.spark}}]}
event.x.spread: {title: It spreads, text: Oh no., trigger: incident_created, once_scope: none, foreground: false, automatic_actions: [{create_incident: {incident: incident.x.spark}}]}
--- # a guest is cast in the storeroom: unreachable-event
event.x.lost: {title: Lost, text: "{who} is among the sacks.", trigger: anytime, location_rule: facility.work.storeroom, participants: {who: {guest: any}}}
--- # a guest leaves before anything can serve them: impractical
guest.x.courier: {display_name: Courier, arrivals_per_day: 20, wealth_min: 80, wealth_max: 200, starting_needs: {hunger: 80}, stay_minutes: {min: 1, max: 1}}
--- # a guest likes a tag that nothing has: unknown-reference
guest.x.bather: {display_name: Bather, arrivals_per_day: 5, wealth_min: 80, wealth_max: 200, starting_needs: {hunger: 60}, preference_weights: {bathh: 50}}
--- # a loop schedules itself at two delays: flood
event.x.start: {title: Rabbits, text: Two., trigger: morning, automatic_actions: [{schedule_event: {event: event.x.litter, after_minutes: 10}}]}
event.x.litter: {title: A litter, text: More., trigger: scheduled, automatic_actions: [{schedule_event: {event: event.x.litter, after_minutes: 30, repeat: true}}, {schedule_event: {event: event.x.litter, after_minutes: 47, repeat: true}}]}
--- # a midnight event tests for the evening: unreachable-event
event.x.lamps: {title: Lamps, text: Time to light them., trigger: day_started, conditions: [{time_in_window: ["19:00", "23:00"]}]}
--- # a quest needs both sides of one choice: unreachable-content
event.x.feud:
  title: A feud
  text: Pick a side.
  trigger: morning
  choices:
    millers: {text: The millers, actions: [{set_flag: x_millers}]}
    bakers: {text: The bakers, actions: [{set_flag: x_bakers}]}
quest.x.peace: {display_name: Peace, description: Befriend both., started_by: itself, goals: [flag.x_millers, flag.x_bakers]}
--- # a recipe needs research that needs its goods: unreachable-content
item.x.jam: {display_name: Jam, base_sell_price: 2}
recipe.x.jam: {inputs: {item.food.root_vegetables: 2}, outputs: {item.x.jam: 1}, station: facility.work.kitchen, minutes: 20, research_requirements: [research.x.jam]}
research.x.jam: {display_name: Jam, description: Sticky., faith: 0, minutes: 10, conditions: flag.x_tasted}
event.x.tasting: {title: A tasting, text: Try it., trigger: morning, once_scope: per_day, choices: {taste: {text: Taste, cost: {items: {item.x.jam: 1}}, actions: [{set_flag: x_tasted}]}, pass: {text: Pass}}}
--- # a role is never given the task: unreachable-event
role.x.taster: {display_name: Taster, permitted_task_tags: [serve], base_wage: 10}
event.x.sentry: {title: On watch, text: Halt., trigger: {task_assigned: {staff: role.x.taster, task: haul}}}
--- # a room draws more mana than there can be: impractical
facility.x.room: {display_name: Orrery, footprint: {width: 3}, build_gold: 100, base_price: 5, base_quality: 70, need_effects: {leisure: -60, hunger: -40}, capacity: 2, mana_draw: 100000}
layout.first_boughs: {override: true, rooms: {x: {facility: facility.x.room, x: -10, y: 0}}}
--- # a room is too dangerous for anyone: unworkable
facility.x.room: {display_name: The drop, footprint: {width: 3}, build_gold: 100, base_price: 5, base_quality: 70, need_effects: {leisure: -60}, capacity: 2, risk_level: 100}
layout.first_boughs: {override: true, rooms: {x: {facility: facility.x.room, x: -10, y: 0}}}
--- # a step waits for a quest that it starts: unreachable-content
event.x.elder:
  title: The elder
  trigger: morning
  once_scope: per_day
  script:
    - The elder nods.
    - if: quest_active(quest.x.north)
      then: [Go north., {do: [{start_quest: quest.x.north}]}]
quest.x.north: {display_name: North, description: Go., started_by: action, goals: [gold >= 1]}
--- # a variant is shadowed by two that cover everything: shadowed
event.x.sky:
  title: The sky
  text: Blue.
  trigger: morning
  once_scope: per_day
  variants:
    early: {conditions: day < 5, text: Pale.}
    late: {conditions: day >= 5, text: Grey.}
    rich: {conditions: gold > 100, text: Golden.}
--- # an annal of one is counted to three: unreachable-event
annal.x.dawn: {text: Another day., trigger: day_started}
event.x.legend: {title: A legend, text: Three dawns., trigger: anytime, conditions: [{annals: {annal: annal.x.dawn, gte: 3}}]}
--- # an investment waits for the guests that it brings: unreachable-content
investment.x.road: {display_name: A road, description: For drovers., gold: 10, days: 1, conditions: [{entity_exists: guest.x.drover}], actions: [{set_flag: x_road}]}
guest.x.drover: {display_name: Drover, arrivals_per_day: 10, wealth_min: 80, wealth_max: 200, starting_needs: {hunger: 70}, conditions: flag.x_road}
--- # each guest brings a friend: flood
event.x.friend: {title: A friend, text: And another., trigger: guest_entered, once_scope: none, foreground: false, automatic_actions: [{spawn_guest: {guest: guest.traveller}}]}
--- # each guest starts another hourly loop: flood
event.x.arrival: {title: Arrival, text: Hello., trigger: guest_entered, once_scope: none, foreground: false, participants: {who: {guest: any, from: trigger}}, automatic_actions: [{schedule_event: {event: event.x.tick, after_minutes: 60}}]}
event.x.tick: {title: Tick, text: Tock., trigger: scheduled, foreground: false, automatic_actions: [{add_counter: {name: x_ticks}}, {schedule_event: {event: event.x.tick, after_minutes: 60, repeat: true}}]}
event.x.enough: {title: Enough, text: Many., trigger: anytime, conditions: counter.x_ticks > 5}
--- # it is scheduled after its window and expires: mistimed
event.x.crier: {title: The crier, text: Market day., trigger: morning, automatic_actions: [{schedule_event: {event: event.x.market, at: "15:00"}}]}
event.x.market: {title: The market, text: Stalls., trigger: scheduled, start_window: ["09:00", "12:00"], expires_after: 240, choices: {look: {text: Look}}}
--- # more guests than the inn can hold: unreachable-content
quest.x.throng: {display_name: A throng, description: Fill the inn., started_by: itself, goals: [guests >= 500]}
--- # nobody may do the chore: unreachable-step
role.x.bard: {display_name: Bard, permitted_task_tags: [serve], base_wage: 10}
event.x.soot: {title: Soot, text: The flue is blocked., trigger: morning, automatic_actions: [{create_task: {minutes: 20, role: role.x.bard, then_event: event.x.swept}}]}
event.x.swept: {title: Swept, text: It draws again., trigger: scheduled}
--- # nothing starts the raid: unreachable-content
raid.x.goblins: {display_name: Goblins, waves: [{threat_strength: 5}], objectives: [gold], repelled_event: event.x.victory}
event.x.victory: {title: Victory, text: They ran., trigger: scheduled}
--- # research a quest and a room wait in a ring: unreachable-content
research.x.crown: {display_name: The crown, description: Up., faith: 0, minutes: 10, conditions: [{quest_done: quest.x.climb}]}
quest.x.climb: {display_name: Climb, description: Up., started_by: itself, goals: [{facilities: {facility: facility.x.eyrie, gte: 1}}]}
facility.x.eyrie: {display_name: Eyrie, footprint: {width: 2}, build_gold: 50, base_price: 5, need_effects: {leisure: -30}, conditions: researched(research.x.crown)}
--- # research needs the room that it unlocks: unreachable-content
research.x.glass: {display_name: Glass, description: Panes., faith: 0, minutes: 30, conditions: [{entity_exists: facility.x.glasshouse}]}
facility.x.glasshouse: {display_name: Glasshouse, footprint: {width: 2}, build_gold: 100, base_price: 5, need_effects: {leisure: -40}, research_requirements: [research.x.glass]}
--- # served at noon in a room that opens at night: mistimed
facility.x.room: {display_name: Night bar, footprint: {width: 3}, build_gold: 100, base_price: 5, base_quality: 70, need_effects: {hunger: -60, leisure: -40}, capacity: 2, opening_hours: ["18:00", "23:00"]}
layout.first_boughs: {override: true, rooms: {x: {facility: facility.x.room, x: -10, y: 0}}}
event.x.toast: {title: A toast, text: Cheers., trigger: {service_started: {facility: facility.x.room}}, conditions: [{time_in_window: ["11:00", "14:00"]}]}
--- # the duel cannot be won: unreachable-step
character.x.golem: {display_name: Golem, fighter: {armor: 100, defense: 100, yields_at: 0}}
event.x.challenge: {title: A challenge, text: It raises a fist., trigger: morning, automatic_actions: [{start_duel: {with: character.x.golem, won_event: event.x.won}}]}
event.x.won: {title: Rubble, text: It falls., trigger: scheduled}
--- # the event clears what its variant needs: impossible-condition
event.x.loan: {title: A loan, text: Take it., trigger: morning, automatic_actions: [{set_flag: x_owes}]}
event.x.debt:
  title: The collector
  text: We are square.
  trigger: anytime
  conditions: flag.x_owes
  automatic_actions: [{clear_flag: x_owes}]
  variants: {owing: {conditions: flag.x_owes, text: Pay up.}}
--- # the goal comes by post after the deadline: mistimed
event.x.order: {title: An order, text: It is on its way., trigger: morning, automatic_actions: [{start_quest: quest.x.parcel}, {schedule_event: {event: event.x.post, after_days: 2}}]}
event.x.post: {title: The post, text: Here it is., trigger: scheduled, automatic_actions: [{set_flag: x_parcel}]}
quest.x.parcel: {display_name: The parcel, description: Wait for it., started_by: action, goals: [flag.x_parcel], deadline_minutes: 600}
--- # the rank reached is not the rank tested: unreachable-event
event.x.sapling: {title: A sapling, text: It begins., trigger: {world_tree_rank_advanced: {rank: 3}}, conditions: rank < 3}
--- # the trigger names one guest and the role another: unreachable-event
event.x.greeting: {title: A greeting, text: "{who} bows.", trigger: {guest_entered: {guest: guest.traveller}}, participants: {who: {guest: guest.pilgrim, from: trigger}}}
--- # three clues of which two are one choice: unreachable-event
event.x.attic: {title: The attic, text: Dust., trigger: morning, choices: {chest: {text: The chest, actions: [{add_counter: {name: x_clues}}]}, desk: {text: The desk, actions: [{add_counter: {name: x_clues}}]}}}
event.x.cellar: {title: The cellar, text: Damp., trigger: morning, automatic_actions: [{add_counter: {name: x_clues}}]}
event.x.solved: {title: Solved, text: Aha., trigger: anytime, conditions: counter.x_clues >= 3}
--- # two dialogs lead only to each other: flood
event.x.start: {title: A maze, text: In you go., trigger: morning, priority: 100, choices: {go: {text: Go, actions: [{schedule_event: {event: event.x.left}}]}}}
event.x.left: {title: Left, text: A hedge., trigger: scheduled, choices: {on: {text: On, actions: [{schedule_event: {event: event.x.right}}]}, out: {text: Out, conditions: day > 1}}}
event.x.right: {title: Right, text: A hedge., trigger: scheduled, choices: {back: {text: Back, actions: [{schedule_event: {event: event.x.left, repeat: true}}]}}}
--- # two events hand a flag back and forth: flood
event.x.rain: {title: Rain, text: It rains., trigger: anytime, once_scope: none, conditions: not flag.x_wet, automatic_actions: [{set_flag: x_wet}]}
event.x.sun: {title: Sun, text: It clears., trigger: anytime, once_scope: none, conditions: flag.x_wet, automatic_actions: [{clear_flag: x_wet}]}
--- # a cellar is looked for above ground: unreachable-event
event.x.a: {title: T, text: Hello, trigger: anytime, conditions: [{facilities: {facility: facility.work.mushroom_cellar, zone: above_ground, gte: 1}}]}
--- # a chore is given while there is gold: flood
event.x.a: {title: T, text: Hello, trigger: anytime, once_scope: none, conditions: gold >= 100, automatic_actions: [{create_task: {minutes: 20}}]}
--- # a question comes with every task: flood
event.x.a: {title: T, text: Hello, trigger: task_assigned, once_scope: none, choices: {ok: {text: OK}}}
--- # a hopeless duel is fought until it is won: flood
character.x.c: {display_name: C, fighter: {damage: 50, armor: 100, defense: 100}}
event.x.a: {title: T, text: Hello, trigger: morning, once_scope: none, automatic_actions: [{start_duel: {with: character.x.c, lost_event: event.x.a}}]}
--- # a fee on each payment stops only when the gold is gone: flood
event.x.a: {title: T, text: Hello, trigger: ledger_transaction_posted, once_scope: none, conditions: gold >= 10, automatic_actions: [{add_ledger_entry: {gold: -10}}]}
--- # a quest waits for the goods that it gives: unreachable-event
item.x.i: {display_name: I}
quest.x.a: {display_name: Q, description: D, started_by: itself, goals: [happened(event.x.e)], actions: [{add_or_remove_item: {item: item.x.i, count: 1}}]}
event.x.e: {title: T, text: Hello, trigger: {inventory_reserved: {item: item.x.i}}}
--- # a quest asks for the gear that it gives: unreachable-content
gear.x.g: {display_name: G, sprite: sprite.icon.gold}
quest.x.a: {display_name: Q, description: D, started_by: itself, goals: [{carrying: {gear: gear.x.g, gte: 1}}], actions: [{give_gear: {gear: gear.x.g}}]}
--- # a fire strikes a tag that nothing has: unknown-reference
event.x.a: {title: T, text: Hello, trigger: morning, automatic_actions: [{strike_rooms: {incident: incident.fire, tag: fod}}]}
--- # a variant is for a later day than its event: mistimed
event.x.a: {title: T, text: Hello, trigger: morning, variants: {a: {conditions: day >= 5, text: A}}}
--- # a variant is for another hour than its schedule: mistimed
event.x.a: {title: T, text: Hello, trigger: morning, automatic_actions: [{schedule_event: {event: event.x.b, at: "20:00"}}]}
event.x.b: {title: T, text: Hello, trigger: scheduled, variants: {a: {conditions: [{time_in_window: ["08:00","12:00"]}], text: A}}}
--- # every choice is for a later day: mistimed
event.x.a: {title: T, text: Hello, trigger: morning, choices: {a: {text: A, conditions: day >= 5}}}
--- # an evening visitor is looked for in the morning: mistimed
character.x.c: {display_name: C, visiting_hours: ["18:00","22:00"]}
event.x.a: {title: T, text: Hello, trigger: morning, conditions: entity_exists(character.x.c)}
--- # a morning event is set in a night bar: mistimed
facility.x.r: {display_name: Room, footprint: {width: 3}, build_gold: 100, base_price: 5, base_quality: 70, need_effects: {hunger: -60, leisure: -40}, tags: [food], capacity: 2, opening_hours: ["18:00","22:00"]}
layout.first_boughs: {override: true, rooms: {r: {facility: facility.x.r, x: -10, y: 0}}}
event.x.a: {title: T, text: Hello, trigger: morning, location_rule: facility.x.r}
--- # the first guest is told by a count of none: unreachable-event
event.x.a: {title: T, text: Hello, trigger: guest_entered, conditions: guests_lifetime == 0}
--- # a finished room is asked not to exist: unreachable-event
event.x.a: {title: T, text: Hello, trigger: {construction_completed: {facility: facility.hygiene.bath}}, conditions: not entity_exists(facility.hygiene.bath)}
