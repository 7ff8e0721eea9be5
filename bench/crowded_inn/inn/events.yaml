# Ten events that each come round several times over, so that fifty are always scheduled. One whose conditions fail waits for them.
# The dialogs come about as often as the game lets a story stop the clock.
event.load.start:
  title: The inn opens
  text: The day's business begins.
  trigger: morning
  foreground: false
  automatic_actions:
    - schedule_event: {event: event.load.tally, after_minutes: 1, if_unmet: wait}
    - schedule_event: {event: event.load.tally, after_minutes: 8, if_unmet: wait}
    - schedule_event: {event: event.load.tally, after_minutes: 15, if_unmet: wait}
    - schedule_event: {event: event.load.tally, after_minutes: 22, if_unmet: wait}
    - schedule_event: {event: event.load.tally, after_minutes: 29, if_unmet: wait}
    - schedule_event: {event: event.load.tally, after_minutes: 36, if_unmet: wait}
    - schedule_event: {event: event.load.tally, after_minutes: 43, if_unmet: wait}
    - schedule_event: {event: event.load.tally, after_minutes: 50, if_unmet: wait}
    - schedule_event: {event: event.load.lamps, after_minutes: 3, if_unmet: wait}
    - schedule_event: {event: event.load.lamps, after_minutes: 10, if_unmet: wait}
    - schedule_event: {event: event.load.lamps, after_minutes: 17, if_unmet: wait}
    - schedule_event: {event: event.load.lamps, after_minutes: 24, if_unmet: wait}
    - schedule_event: {event: event.load.lamps, after_minutes: 31, if_unmet: wait}
    - schedule_event: {event: event.load.lamps, after_minutes: 38, if_unmet: wait}
    - schedule_event: {event: event.load.lamps, after_minutes: 45, if_unmet: wait}
    - schedule_event: {event: event.load.lamps, after_minutes: 52, if_unmet: wait}
    - schedule_event: {event: event.load.gossip, after_minutes: 5, if_unmet: wait}
    - schedule_event: {event: event.load.gossip, after_minutes: 12, if_unmet: wait}
    - schedule_event: {event: event.load.gossip, after_minutes: 19, if_unmet: wait}
    - schedule_event: {event: event.load.gossip, after_minutes: 26, if_unmet: wait}
    - schedule_event: {event: event.load.gossip, after_minutes: 33, if_unmet: wait}
    - schedule_event: {event: event.load.gossip, after_minutes: 40, if_unmet: wait}
    - schedule_event: {event: event.load.gossip, after_minutes: 47, if_unmet: wait}
    - schedule_event: {event: event.load.gossip, after_minutes: 54, if_unmet: wait}
    - schedule_event: {event: event.load.rounds, after_minutes: 7, if_unmet: wait}
    - schedule_event: {event: event.load.rounds, after_minutes: 14, if_unmet: wait}
    - schedule_event: {event: event.load.rounds, after_minutes: 21, if_unmet: wait}
    - schedule_event: {event: event.load.rounds, after_minutes: 28, if_unmet: wait}
    - schedule_event: {event: event.load.rounds, after_minutes: 35, if_unmet: wait}
    - schedule_event: {event: event.load.rounds, after_minutes: 42, if_unmet: wait}
    - schedule_event: {event: event.load.rounds, after_minutes: 49, if_unmet: wait}
    - schedule_event: {event: event.load.rounds, after_minutes: 56, if_unmet: wait}
    - schedule_event: {event: event.load.petition, after_minutes: 30, if_unmet: wait}
    - schedule_event: {event: event.load.petition, after_minutes: 185, if_unmet: wait}
    - schedule_event: {event: event.load.petition, after_minutes: 340, if_unmet: wait}
    - schedule_event: {event: event.load.pedlar, after_minutes: 55, if_unmet: wait}
    - schedule_event: {event: event.load.pedlar, after_minutes: 210, if_unmet: wait}
    - schedule_event: {event: event.load.pedlar, after_minutes: 365, if_unmet: wait}
    - schedule_event: {event: event.load.wager, after_minutes: 80, if_unmet: wait}
    - schedule_event: {event: event.load.wager, after_minutes: 235, if_unmet: wait}
    - schedule_event: {event: event.load.wager, after_minutes: 390, if_unmet: wait}
    - schedule_event: {event: event.load.leak, after_minutes: 105, if_unmet: wait}
    - schedule_event: {event: event.load.leak, after_minutes: 260, if_unmet: wait}
    - schedule_event: {event: event.load.leak, after_minutes: 415, if_unmet: wait}
    - schedule_event: {event: event.load.alms, after_minutes: 130, if_unmet: wait}
    - schedule_event: {event: event.load.alms, after_minutes: 285, if_unmet: wait}
    - schedule_event: {event: event.load.alms, after_minutes: 440, if_unmet: wait}
    - schedule_event: {event: event.load.audit, after_minutes: 155, if_unmet: wait}
    - schedule_event: {event: event.load.audit, after_minutes: 310, if_unmet: wait}
    - schedule_event: {event: event.load.audit, after_minutes: 465, if_unmet: wait}

event.load.tally:
  title: The tally
  text: The clerk counts heads.
  trigger: scheduled
  foreground: false
  conditions: [{guests: {gte: 100}}, {entity_exists: facility.busy.reception}]
  automatic_actions:
    - add_counter: {name: tallies}
    - schedule_event: {event: event.load.tally, after_minutes: 55, if_unmet: wait, repeat: true}

event.load.lamps:
  title: The lamps
  text: Someone trims the lamps.
  trigger: scheduled
  foreground: false
  conditions: [{facilities: {tag: games, working: true, gte: 5}}]
  automatic_actions:
    - if:
        conditions: [{time_in_window: [18:00, 06:00]}]
        then: [{set_flag: lamps_lit}]
        else: [{clear_flag: lamps_lit}]
    - schedule_event: {event: event.load.lamps, after_minutes: 60, if_unmet: wait, repeat: true}

event.load.gossip:
  title: Gossip
  text: There is talk on the stairs.
  trigger: scheduled
  foreground: false
  conditions: [{any: [{guests: {gte: 205}}, {has_flag: lamps_lit}]}]
  automatic_actions:
    - random:
        kind: {weight: 2, actions: [{add_counter: {name: goodwill}}]}
        unkind: {actions: [{add_counter: {name: grumbles}}]}
    - schedule_event: {event: event.load.gossip, after_minutes: 65, if_unmet: wait, repeat: true}

event.load.rounds:
  title: The rounds
  text: The watch walks the corridors.
  trigger: scheduled
  foreground: false
  conditions: [{staff_count: {gte: 10}}, {broken_rooms: {lte: 5}}]
  automatic_actions:
    - add_counter: {name: rounds}
    - schedule_event: {event: event.load.rounds, after_minutes: 70, if_unmet: wait, repeat: true}

event.load.petition:
  title: A petition
  text: "{counter.grumbles} guests have put their names to a complaint about the queues."
  trigger: scheduled
  conditions: [{counter: {name: grumbles, gte: 2}}]
  automatic_actions:
    - schedule_event: {event: event.load.petition, after_minutes: 450, if_unmet: wait, repeat: true}
  choices:
    refund:
      text: Pay them off
      conditions: [{gold: {gte: 100}}]
      actions: [{add_ledger_entry: {gold: -100}}, {set_counter: {name: grumbles, value: 0}}]
    listen: {text: Hear them out, actions: [{add_counter: {name: grumbles, amount: -1}}]}

event.load.pedlar:
  title: A pedlar
  text: A pedlar has candles to sell.
  trigger: scheduled
  conditions: [{gold: {gte: 500}}, {not: {time_in_window: [01:00, 05:00]}}]
  automatic_actions:
    - schedule_event: {event: event.load.pedlar, after_minutes: 460, if_unmet: wait, repeat: true}
  choices:
    buy: {text: Buy a box, actions: [{add_ledger_entry: {gold: -10}}, {add_or_remove_item: {item: item.busy.candles, count: 10}}]}
    refuse: {text: Send him on}

event.load.wager:
  title: A wager
  text: The card players want the house to cover a bet.
  trigger: scheduled
  conditions: [{facilities: {facility: facility.busy.card_room, working: true, gte: 1}}]
  automatic_actions:
    - schedule_event: {event: event.load.wager, after_minutes: 470, if_unmet: wait, repeat: true}
  choices:
    cover:
      text: Cover it
      actions:
        - random:
            won: {actions: [{add_ledger_entry: {gold: 50}}]}
            lost: {actions: [{add_ledger_entry: {gold: -50}}]}
    decline: {text: Decline, actions: [{add_counter: {name: grumbles}}]}

event.load.leak:
  title: A leak
  text: Water is coming through the ceiling under a bath.
  trigger: scheduled
  conditions: [{lowest_durability: {lt: 100}}, {counter: {name: rounds, gte: 1}}]
  automatic_actions:
    - schedule_event: {event: event.load.leak, after_minutes: 480, if_unmet: wait, repeat: true}
  choices:
    mend: {text: Have it mended, actions: [{create_task: {facility: facility.busy.bath, minutes: 20}}]}
    bucket: {text: Put a bucket under it, actions: [{add_counter: {name: grumbles}}]}

event.load.alms:
  title: Alms
  text: The pilgrims ask for something towards the shrine.
  trigger: scheduled
  conditions: [{entity_exists: guest.busy.pilgrim}, {counter: {name: goodwill, gte: 1}}]
  automatic_actions:
    - schedule_event: {event: event.load.alms, after_minutes: 490, if_unmet: wait, repeat: true}
  choices:
    give: {text: Give, actions: [{add_ledger_entry: {gold: -20}}, {add_value: {faith: 1}}]}
    feast:
      text: Feast them
      conditions: [{counter: {name: goodwill, gte: 10}}]
      actions: [{add_counter: {name: goodwill, amount: -10}}]
    refuse: {text: Not today}

event.load.audit:
  title: The books
  text: The clerk has made {counter.tallies} tallies, and wants them signed.
  trigger: scheduled
  conditions: [{counter: {name: tallies, gte: 3}}, {debt: {lte: 1000}}]
  automatic_actions:
    - schedule_event: {event: event.load.audit, after_minutes: 500, if_unmet: wait, repeat: true}
  choices:
    sign: {text: Sign, actions: [{set_counter: {name: tallies, value: 0}}]}
    later: {text: Later}

# These are tested as things happen, or whenever what they ask about changes.
event.load.greeting:
  title: A merchant of note
  text: "{merchant} expects to be met at the door."
  trigger: {guest_entered: {guest: guest.busy.merchant}}
  once_scope: none
  cooldown_minutes: 240
  conditions: [{guests: {gte: 200}}]
  participants:
    merchant: {guest: guest.busy.merchant, from: trigger}
  choices:
    meet: {text: Go down, actions: [{sway_guest: {with: merchant, satisfaction: 10}}]}
    stay: {text: Stay at your desk, actions: [{sway_guest: {with: merchant, satisfaction: -10}}]}

event.load.cold_stew:
  title: Cold stew
  text: "{diner} says that the stew was cold."
  trigger: {service_completed: {facility: facility.busy.cafeteria}}
  once_scope: none
  cooldown_minutes: 200
  conditions: [{counter: {name: grumbles, gte: 3}}]
  participants:
    diner: {guest: any, from: trigger}
  choices:
    apologise: {text: Apologise, actions: [{sway_guest: {with: diner, forgives: true}}]}
    shrug: {text: Shrug, actions: [{add_counter: {name: grumbles}}]}

event.load.full_house:
  title: A full house
  text: "{host} asks what to tell those at the door."
  trigger: anytime
  once_scope: none
  cooldown_minutes: 300
  conditions: [{guests: {gte: 218}}, {not_has_flag: lamps_lit}]
  participants:
    host: {staff: role.busy.host}
  choices:
    welcome: {text: Squeeze them in, actions: [{add_counter: {name: goodwill}}]}
    wait: {text: Ask them to wait, actions: [{add_counter: {name: grumbles}}]}

event.load.inspection:
  title: An inspector
  text: An inspector is on the road.
  trigger: anytime
  once_scope: per_day
  foreground: false
  transaction_policy: skip_failed
  conditions: [{time_in_window: [10:00, 11:00]}]
  automatic_actions: [{start_inspection: {after_minutes: 60}}]

# The card rooms go dark, and the last bath that has any Mana is browned out.
event.load.shortage:
  title: The lamps burn low
  text: The tree gives less Mana this evening.
  trigger: anytime
  once_scope: per_day
  foreground: false
  conditions: [{time_in_window: [19:00, 20:00]}]
  automatic_actions: [{add_modifier: {target: mana, percent: 42, for_minutes: 240}}]
