# Things that go wrong in any inn. They come by chance, and can come again.

event.inn.smoke_in_the_kitchen:
  title: Smoke in the kitchen
  text: "{cook} appears in the doorway, black to the elbows. The flue is furred with soot, and the stew cannot wait."
  trigger: anytime
  conditions:
    - day: {gte: 4}
    - time_in_window: [11:00, 14:00]
    - not_has_flag: salamander_in_the_stove
  chance: 10
  once_scope: none
  cooldown_minutes: 10080
  location_rule: facility.work.kitchen
  participants:
    cook: {staff: role.cook}
  choices:
    sweep:
      text: Put the fire out and sweep the flue
      result: The kitchen is shut for two hours. Out come a bucket of soot and one of Tolliver's slippers.
      actions:
        - set_facility_state: {facility: facility.work.kitchen, state: closed, for_minutes: 120}
        - create_task: {facility: facility.work.kitchen, minutes: 60, priority: 70, dangerous: true}
    cook_on:
      text: Open a window and cook on
      actions:
        - random:
            lucky:
              weight: 2
              result: The soot comes down in one piece and misses the pot.
            fire:
              result: The flue goes up like a torch.
              actions: [{create_incident: {incident: incident.fire, facility: facility.work.kitchen}}]

event.inn.a_cut_purse:
  title: A cut purse
  text: "{mark} reaches for a purse and finds two inches of string."
  trigger: anytime
  conditions:
    - day: {gte: 3}
    - time_in_window: [18:00, 21:00]
    - not_has_flag: an_understanding
  chance: 15
  once_scope: none
  cooldown_minutes: 4320
  participants:
    mark: {guest: any}
  automatic_actions:
    - create_incident: {incident: incident.pickpocket, with: mark}
  choices:
    make_good:
      text: Make it good from the cash box
      cost: {gold: 60}
      result: "{mark} had been composing a complaint, and has to turn it into a speech of thanks."
      actions:
        - add_value: {reputation: 1}
    point:
      text: Point to the notice about valuables
      result: The notice has been stolen too.
      actions:
        - add_value: {reputation: -1}

event.inn.squirrels:
  title: Squirrels
  text: |
    Squirrels have got into the stores. They are world-tree squirrels, the size of spaniels, and one of them appears
    to be giving orders.
  trigger: anytime
  conditions:
    - day: {gte: 3}
    - time_in_window: [09:00, 12:00]
    - not_has_flag: squirrel_treaty
  chance: 14
  once_scope: none
  cooldown_minutes: 5760
  location_rule: facility.work.storeroom
  choices:
    treaty:
      text: Put out a weekly tribute of nuts
      cost: {gold: 50}
      result: The large one bites a walnut, finds it genuine, and calls off the troops.
      actions:
        - set_flag: squirrel_treaty
        - schedule_event: {event: event.inn.the_squirrels_pay, after_days: 3, at: 08:30}
    broom:
      text: Send someone in with a broom
      result: They withdraw in good order, with the broom.
      actions:
        - create_task: {facility: facility.work.storeroom, minutes: 45}
        - add_ledger_entry: {gold: -25}

event.inn.the_squirrels_pay:
  title: An honourable people
  text: |
    On the step, in a neat row, lie eleven buttons, a spoon, and 85 gold in coins that guests have been dropping off
    the boughs for a century. The squirrels keep their treaties.
  trigger: scheduled
  automatic_actions:
    - add_ledger_entry: {gold: 85}

event.inn.a_twig_in_the_bed:
  title: The room is growing
  text: "{sleeper} wishes to report that a branch has come up through the bed, and has a nest in it."
  trigger: anytime
  conditions:
    - day: {gte: 3}
    - time_in_window: [07:00, 10:00]
    - entity_exists: facility.lodging.twin_room
  chance: 12
  once_scope: none
  cooldown_minutes: 7200
  participants:
    sleeper: {guest: any}
  choices:
    move_bed:
      text: Move the bed, and refund the night
      cost: {gold: 45}
      result: The eggs hatch by the end of the week. People start asking for that room.
      actions:
        - add_value: {faith: 1}
    saw:
      text: Fetch the saw
      result: It is good timber. For the rest of the day every door sticks, but only for you.
      actions:
        - add_value: {materials: 5}
        - add_relationship_value: {with: character.linden, affinity: -5}

event.inn.a_tray_goes_down:
  title: A tray goes down
  text: |
    There is a crash, a long rolling noise, and a smaller crash. {worker} stands among the pieces of nine bowls,
    trying not to cry.
  trigger: anytime
  conditions:
    - day: {gte: 2}
    - time_in_window: [13:00, 16:00]
  chance: 12
  once_scope: none
  cooldown_minutes: 5760
  participants:
    worker: {staff: any}
  choices:
    tenth:
      text: Drop the tenth yourself
      cost: {gold: 35}
      result: '"Slippery batch," you say. {worker} would now follow you into a fire.'
      actions:
        - add_relationship_value: {with: worker, affinity: 20, trust: 15}
    dock:
      text: Stop it out of {worker.their} wages
      result: Everything is carried very carefully after that, and in silence.
      actions:
        - add_relationship_value: {with: worker, affinity: -15, fear: 15}

event.inn.a_quarrel:
  title: A matter of dumplings
  text: "{one} holds that a dumpling should float. {other} comes from a place where they sink, and is standing up."
  trigger: anytime
  conditions:
    - day: {gte: 5}
    - time_in_window: [19:00, 22:00]
  chance: 14
  once_scope: none
  cooldown_minutes: 5760
  participants:
    one: {guest: any}
    other: {guest: any}
  choices:
    both:
      text: Serve one of each, on the house
      cost: {gold: 30}
      result: Each privately prefers the other's, and will take it to the grave.
    watch:
      text: Sell the seats with a view
      result: The question is not settled, but a bench is.
      actions:
        - add_ledger_entry: {gold: 70}
        - create_incident: {incident: incident.brawl, with: other}
