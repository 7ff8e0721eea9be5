# The seed decides the fortnight's calendar. Each `_shift` moves a beat by some days from its usual one, which is the
# day that it keeps in a game that did not start on day 1.

event.ch01.the_almanac:
  title: The almanac
  text: No two fortnights are alike.
  trigger: morning
  conditions: [{day: {eq: 1}}]
  foreground: false
  automatic_actions:
    - random:
        usual: {actions: [{set_counter: {name: signposts_shift, value: 0}}]}
        late: {actions: [{set_counter: {name: signposts_shift, value: 1}}]}
    - random:
        early: {actions: [{set_counter: {name: notebook_shift, value: -1}}]}
        usual: {actions: [{set_counter: {name: notebook_shift, value: 0}}]}
        late: {actions: [{set_counter: {name: notebook_shift, value: 1}}]}
    - random:
        early: {actions: [{set_counter: {name: parcel_shift, value: -1}}]}
        usual: {actions: [{set_counter: {name: parcel_shift, value: 0}}]}
        late: {actions: [{set_counter: {name: parcel_shift, value: 1}}]}
    - random:
        early: {actions: [{set_counter: {name: offer_shift, value: -1}}]}
        usual: {actions: [{set_counter: {name: offer_shift, value: 0}}]}
        late: {actions: [{set_counter: {name: offer_shift, value: 1}}]}
    - random:
        early: {actions: [{set_counter: {name: storm_shift, value: -1}}]}
        usual: {actions: [{set_counter: {name: storm_shift, value: 0}}]}
        late: {actions: [{set_counter: {name: storm_shift, value: 1}}]}
    - random:
        usual: {actions: [{set_counter: {name: drought_shift, value: 0}}]}
        late: {actions: [{set_counter: {name: drought_shift, value: 1}}]}
    # One of three small stories is left out.
    - random:
        seed: {actions: [{set_counter: {name: story_left_out, value: 1}}]}
        bees: {actions: [{set_counter: {name: story_left_out, value: 2}}]}
        cousin: {actions: [{set_counter: {name: story_left_out, value: 3}}]}
    # The fire comes two days after the gale.
    - schedule_event: {event: event.hazard.fire_warning, after_days: 8 + counter.storm_shift, at: 10:30}
    # One trial falls on day 6, and another on whichever of days 12 and 13 the drought leaves free.
    - random:
        rush_then_fever:
          actions:
            - schedule_event: {event: event.hazard.rush_warning, after_days: 4, at: 10:30}
            - schedule_event: {event: event.hazard.fever_warning, after_days: 11 - counter.drought_shift, at: 10:30}
        rush_then_flood:
          actions:
            - schedule_event: {event: event.hazard.rush_warning, after_days: 4, at: 10:30}
            - schedule_event: {event: event.hazard.flood_warning, after_days: 11 - counter.drought_shift, at: 10:30}
        fever_then_rush:
          actions:
            - schedule_event: {event: event.hazard.fever_warning, after_days: 4, at: 10:30}
            - schedule_event: {event: event.hazard.rush_warning, after_days: 11 - counter.drought_shift, at: 10:30}
        fever_then_flood:
          actions:
            - schedule_event: {event: event.hazard.fever_warning, after_days: 4, at: 10:30}
            - schedule_event: {event: event.hazard.flood_warning, after_days: 11 - counter.drought_shift, at: 10:30}

event.linden.the_bees:
  title: A deputation of bees
  text: |
    A swarm is hanging from the inn sign, in the shape of a larger bee. "They want the hollow over the porch," says
    {linden}. "They offer a tenth of the honey. I should add that they have already moved the queen in."
  trigger: anytime
  conditions:
    - day: {in_range: [4, 9]}
    - time_in_window: [12:30, 15:00]
    - counter.story_left_out == 1 and day == 6 or counter.story_left_out == 3 and day == 9
  participants:
    linden: {character: character.linden}
  choices:
    let:
      text: Let them the hollow
      result: They are quiet tenants, apart from the noise. The first rent is paid in advance, and is sticky.
      actions:
        - add_ledger_entry: {gold: 60}
        - add_modifier: {target: arrivals, percent: 95, for_days: 1}
        - add_relationship_value: {with: character.linden, affinity: 10, trust: 10}
    stag:
      text: Mention that the Gilded Stag has a larger porch
      result: The large bee turns slowly to face the ford. That evening you hear {character.pike} reach a very high note.
      actions:
        - add_value: {influence: 2}
        - add_relationship_value: {with: character.pike, affinity: -10}
        - add_counter: {name: pikes_grudge}

event.holt.a_man_in_timber:
  title: A man with a tape
  text: |
    A stranger has put a tape round the trunk, and is on his third lap. "The Commissioner's cousin," says {holt}
    quietly. "He is in timber. I cannot tell you that he has no right to be here, although he has not."
  trigger: anytime
  conditions:
    - day: {in_range: [4, 9]}
    - time_in_window: [12:30, 15:00]
    - counter.story_left_out == 1 and day == 9 or counter.story_left_out == 2 and day == 4
  participants:
    holt: {character: character.inspector_holt}
  choices:
    permit:
      text: Ask to see his permit, loudly
      result: Holt, being asked, is obliged to look into it. It takes him all afternoon, and he enjoys every minute.
      actions:
        - add_value: {suspicion: 4}
        - add_relationship_value: {with: character.inspector_holt, affinity: 8, trust: 8}
    offcuts:
      text: Sell him the fallen branches, at a price
      cost: {materials: 10}
      result: He smells each one. It has only made him keener.
      actions:
        - add_ledger_entry: {gold: 180}
        - add_relationship_value: {with: character.linden, affinity: -10}
