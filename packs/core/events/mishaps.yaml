event.inn.smoke_in_the_kitchen:
  title: Smoke in the kitchen
  text: "{cook} appears in the doorway, black to the elbows. The flue is furred with soot, and the stew cannot wait."
  trigger: anytime
  chance: 10
  once_scope: none
  cooldown_minutes: 10080
  conditions: [{day: {gte: 4}}, {time_in_window: [11:00, 14:00]}]
  location_rule: facility.work.kitchen
  participants:
    cook: {staff: role.cook}
  choices:
    sweep:
      text: Put the fire out and sweep the flue
      actions:
        - set_facility_state: {facility: facility.work.kitchen, state: closed, for_minutes: 120}
        - create_task: {facility: facility.work.kitchen, minutes: 60, priority: 70, dangerous: true}
    cook_on:
      text: Open a window and cook on
      actions:
        - random:
            lucky: {weight: 2, result: The soot comes down in one piece and misses the pot.}
            fire:
              result: The flue goes up like a torch.
              actions: [{create_incident: {incident: incident.fire, facility: facility.work.kitchen}}]

event.inn.a_cut_purse:
  title: A cut purse
  text: "{mark} reaches for a purse and finds two inches of string."
  trigger: {queue_entry_added: {facility: facility.food.cafeteria}}
  chance: 1
  once_scope: per_day
  participants:
    mark: {guest: any, from: trigger}
  automatic_actions:
    - create_incident: {incident: incident.pickpocket, with: mark}
