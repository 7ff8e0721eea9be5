# Packs that look like careless ones, and play as they were meant to.
--- # a conversation lets go after three rounds
event.x.bore:
  title: A bore
  trigger: morning
  script:
    - label: top
    - Have I told you about my knee?
    - choices:
        knee: {text: Go on, actions: [{add_counter: {name: x_rounds}}]}
    - if: counter.x_rounds < 3
      then: [{goto: top}]
--- # a counter doubles itself
event.x.grain: {title: Grain, text: Twice as much., trigger: morning, automatic_actions: [{add_counter: {name: x_grains, amount: 3}}, {set_counter: {name: x_grains, value: counter.x_grains * counter.x_grains}}]}
event.x.heap: {title: A heap, text: Nine., trigger: anytime, conditions: counter.x_grains >= 9}
--- # a daily loop is started once
event.x.start: {title: Rent, text: It is due daily., trigger: morning, automatic_actions: [{schedule_event: {event: event.x.rent, after_days: 1}}]}
event.x.rent: {title: Rent, text: Due., trigger: scheduled, automatic_actions: [{random: {soon: {actions: [{schedule_event: {event: event.x.rent, after_days: 1, repeat: true}}]}, late: {actions: [{schedule_event: {event: event.x.rent, after_days: 2, repeat: true}}]}}}]}
--- # a dear room for the rich guests of its pack
facility.x.room: {display_name: Palace, footprint: {width: 3}, build_gold: 100, base_price: 900, base_quality: 90, need_effects: {leisure: -60, hunger: -60}, capacity: 2, tags: [x_regal]}
guest.x.prince: {display_name: Prince, arrivals_per_day: 20, wealth_min: 50000, wealth_max: 90000, starting_needs: {hunger: 80, leisure: 80}, preference_weights: {x_regal: 100}}
layout.first_boughs: {override: true, rooms: {x: {facility: facility.x.room, x: -10, y: 0}}}
--- # a guest who only comes when sent for
guest.x.envoy: {display_name: Envoy, arrivals_per_day: 0, wealth_min: 100, wealth_max: 200, starting_needs: {hunger: 70}}
event.x.summons: {title: A summons, text: Someone comes., trigger: morning, automatic_actions: [{spawn_guest: {guest: guest.x.envoy}}]}
event.x.greeting: {title: A greeting, text: "{who} bows.", trigger: {guest_entered: {guest: guest.x.envoy}}, participants: {who: {guest: any, from: trigger}}}
--- # a hub gives every clue
event.x.attic:
  title: The attic
  trigger: morning
  script:
    - label: top
    - choices:
        chest: {text: The chest, once: true, actions: [{add_counter: {name: x_clues}}], script: [{goto: top}]}
        desk: {text: The desk, once: true, actions: [{add_counter: {name: x_clues, amount: 2}}], script: [{goto: top}]}
event.x.solved: {title: Solved, text: Aha., trigger: anytime, conditions: counter.x_clues >= 3}
--- # a milestone resets its counter
event.x.tally: {title: Tally, text: One more., trigger: guest_entered, once_scope: none, foreground: false, automatic_actions: [{add_counter: {name: x_seen}}]}
event.x.milestone: {title: A milestone, text: Ten guests!, trigger: anytime, once_scope: none, conditions: counter.x_seen >= 10, automatic_actions: [{add_counter: {name: x_seen, amount: -10}}]}
--- # a porter does the chore
event.x.soot: {title: Soot, text: The flue is blocked., trigger: morning, automatic_actions: [{create_task: {minutes: 20, role: role.porter, then_event: event.x.swept}}]}
event.x.swept: {title: Swept, text: It draws again., trigger: scheduled}
--- # a quest needs both sides of a daily choice
event.x.feud:
  title: A feud
  text: Pick a side.
  trigger: morning
  once_scope: per_day
  choices:
    millers: {text: The millers, conditions: not flag.x_millers, actions: [{set_flag: x_millers}]}
    bakers: {text: The bakers, actions: [{set_flag: x_bakers}]}
quest.x.peace: {display_name: Peace, description: Befriend both., started_by: itself, goals: [flag.x_millers, flag.x_bakers]}
--- # a script gives the key on the other branch
event.x.stranger:
  title: A stranger
  trigger: morning
  once_scope: per_day
  script:
    - if: flag.x_has_key
      then: [{do: [{set_flag: x_vault_open}]}, The vault swings open.]
      else: [{do: [{set_flag: x_has_key}]}, Take this key.]
event.x.vault: {title: The vault, text: Gold., trigger: anytime, conditions: flag.x_vault_open}
--- # a start window carries it into its hours
event.x.omen: {title: An omen, text: Tonight., trigger: morning, automatic_actions: [{schedule_event: {event: event.x.ghost, at: "09:00"}}]}
event.x.ghost: {title: A ghost, text: Boo., trigger: scheduled, start_window: ["20:00", "22:00"], conditions: [{time_in_window: ["18:00", "05:00"]}]}
--- # a tithe is booked under another line
event.x.tithe: {title: Tithe, text: A coin., trigger: {ledger_transaction_posted: {category: revenue}}, once_scope: none, foreground: false, automatic_actions: [{add_ledger_entry: {gold: -1}}]}
--- # an event starts the raid
raid.x.goblins: {display_name: Goblins, waves: [{threat_strength: 5}], objectives: [gold], repelled_event: event.x.over, succeeded_event: event.x.over}
event.x.horn: {title: A horn, text: Goblins., trigger: morning, automatic_actions: [{start_raid: raid.x.goblins}]}
event.x.over: {title: Over, text: They have gone., trigger: scheduled}
--- # it waits for its hours
event.x.omen: {title: An omen, text: Tonight., trigger: morning, automatic_actions: [{schedule_event: {event: event.x.ghost, after_minutes: 12, if_unmet: wait}}]}
event.x.ghost: {title: A ghost, text: Boo., trigger: scheduled, conditions: [{time_in_window: ["18:00", "05:00"]}]}
--- # its own actions open its choice
event.x.gift:
  title: A gift
  text: A friend puts in a word.
  trigger: morning
  conditions: influence < 10
  automatic_actions: [{add_value: {influence: 40}}]
  choices:
    pay: {text: Pull strings, cost: {influence: 30}, actions: [{schedule_event: {event: event.x.after}}]}
event.x.after: {title: Pulled, text: Done., trigger: scheduled}
--- # midnight is inside a window that crosses it
event.x.lamps: {title: Lamps, text: Trim them., trigger: day_started, conditions: [{time_in_window: ["19:00", "02:00"]}]}
--- # one event is scheduled three times
event.x.start: {title: Knocks, text: Listen., trigger: morning, automatic_actions: [{schedule_event: {event: event.x.knock, after_minutes: 10}}, {schedule_event: {event: event.x.knock, after_minutes: 20}}, {schedule_event: {event: event.x.knock, after_minutes: 30}}]}
event.x.knock: {title: A knock, text: Knock., trigger: scheduled, automatic_actions: [{add_counter: {name: x_knocks}}]}
event.x.solved: {title: Three, text: Come in., trigger: anytime, conditions: counter.x_knocks >= 3}
--- # the pack raises the cap on guests
balance.guest: {override: true, population_cap: 600}
quest.x.throng: {display_name: A throng, description: Fill the inn., started_by: itself, goals: [guests >= 500]}
--- # the post comes at the very deadline
event.x.order: {title: An order, text: It is on its way., trigger: morning, automatic_actions: [{start_quest: quest.x.parcel}, {schedule_event: {event: event.x.post, after_minutes: 599}}]}
event.x.post: {title: The post, text: Here it is., trigger: scheduled, priority: 100, foreground: false, automatic_actions: [{set_flag: x_parcel}]}
quest.x.parcel: {display_name: The parcel, description: Wait for it., started_by: action, goals: [flag.x_parcel], deadline_minutes: 600}
--- # weather turns after a cooldown
event.x.rain: {title: Rain, text: It rains., trigger: anytime, once_scope: none, cooldown_minutes: 900, conditions: not flag.x_wet, automatic_actions: [{set_flag: x_wet}]}
event.x.sun: {title: Sun, text: It clears., trigger: anytime, once_scope: none, cooldown_minutes: 900, conditions: flag.x_wet, automatic_actions: [{clear_flag: x_wet}]}
--- # an incident strikes the room that is watched
incident.x.n: {display_name: N}
event.x.a: {title: T, text: Hello, trigger: morning, automatic_actions: [{strike_rooms: {incident: incident.x.n}}]}
event.x.b: {title: T, text: Hello, trigger: {incident_created: {incident: incident.x.n, facility: facility.work.kitchen}}}
--- # an incident spreads to the room that is watched
incident.x.n: {display_name: N, facility_damage: 10, spread: {round_minutes: 10, rounds: 5, chance: 50, work_minutes: 10}}
event.x.a: {title: T, text: Hello, trigger: morning, automatic_actions: [{create_incident: {incident: incident.x.n, facility: facility.work.kitchen}}]}
event.x.b: {title: T, text: Hello, trigger: {incident_created: {incident: incident.x.n, facility: facility.food.cafeteria}}}
--- # a tax on each payment stops at a fortune
event.x.a: {title: T, text: Hello, trigger: ledger_transaction_posted, once_scope: none, conditions: gold >= 9000, automatic_actions: [{add_ledger_entry: {gold: -1000}}]}
--- # guests are brought until there are enough
event.x.a: {title: T, text: Hello, trigger: anytime, once_scope: none, foreground: false, conditions: guests < 3, automatic_actions: [{spawn_guest: {guest: guest.traveller}}]}
--- # a fair duel is fought until it is won
character.x.c: {display_name: C}
event.x.a: {title: T, text: Hello, trigger: morning, once_scope: none, automatic_actions: [{start_duel: {with: character.x.c, lost_event: event.x.a}}]}
--- # a variant is for a day that its event may wait for
event.x.a: {title: T, text: Hello, trigger: morning, conditions: gold > 5000, variants: {a: {conditions: day >= 5, text: A}}}
--- # a role summons an evening visitor in the morning
character.x.c: {display_name: C, visiting_hours: ["18:00","22:00"]}
event.x.a: {title: T, text: Hello, trigger: morning, participants: {c: {character: character.x.c}}}
--- # an event waits for its room to open
facility.x.r: {display_name: Room, footprint: {width: 3}, build_gold: 100, base_price: 5, base_quality: 70, need_effects: {hunger: -60, leisure: -40}, tags: [food], capacity: 2, opening_hours: ["18:00","22:00"]}
layout.first_boughs: {override: true, rooms: {r: {facility: facility.x.r, x: -10, y: 0}}}
event.x.a: {title: T, text: Hello, trigger: anytime, location_rule: facility.x.r}
--- # the first guest is told by a count of one
event.x.a: {title: T, text: Hello, trigger: guest_entered, conditions: guests == 1}
--- # a quest asks for gear that an event gives
gear.x.g: {display_name: G, sprite: sprite.icon.gold}
event.x.e: {title: T, text: Hello, trigger: morning, automatic_actions: [{give_gear: {gear: gear.x.g}}]}
quest.x.a: {display_name: Q, description: D, started_by: itself, goals: [{carrying: {gear: gear.x.g, gte: 1}}]}
