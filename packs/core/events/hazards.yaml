# Crises that test the inn. Each is forecast a day ahead, and its flag `NAME_coming` is on until it is over.
# `NAME_force` is its percent of harm: it grows with the rank, and what is bought at the forecast only takes the edge off.

event.hazard.the_going:
  title: The going
  text: Some years are kinder than others.
  trigger: morning
  foreground: false
  automatic_actions:
    - random:
        kind: {actions: [{add_counter: {name: hardship, amount: -10}}]}
        usual: {}
        harsh: {actions: [{add_counter: {name: hardship, amount: 10}}]}
    - if: {conditions: flag.easy_going, then: [{add_counter: {name: hardship, amount: -30}}]}
    - if: {conditions: flag.hard_going, then: [{add_counter: {name: hardship, amount: 25}}]}

event.hazard.fire_warning:
  title: Dry as a biscuit
  text: |
    {mira} snaps a twig off the wall, and it goes like a biscuit. "The bark's shedding, and it's all down the kitchen
    flue. That'll catch tomorrow, about seven in the evening. It always does."

    Fire jumps to rooms that touch, and burns until someone puts it out. A Rain cistern within ten cells nearly halves
    it. So does having people on shift in the evening, and a clean kitchen helps.
  trigger: scheduled
  priority: 80
  participants:
    mira: {character: character.mira}
  automatic_actions:
    - set_flag: fire_coming
    - set_counter: {name: fire_force, value: &force "100 + 10 * max(0, rank - 3) + counter.hardship"}
    - if: {conditions: flag.salamander_in_the_stove, then: [{add_counter: {name: fire_force, amount: -20}}]}
    - schedule_event: {event: event.hazard.fire, after_days: 1, at: 19:00}
    - if: {conditions: not happened(event.hazard.fire_warning), then: [{start_quest: quest.hazard.fire}]}
  choices:
    see_to_it:
      text: Say that you will see to it
      result: '"Tolliver said that," says {mira}. "We used to have an east wing."'
    sweep:
      text: Have a sweep take out what he can reach
      cost: {gold: &price 70 * rank}
      result: He brings down a fifth of it, and a small boy whom he had been looking for.
      actions:
        - add_counter: {name: fire_force, amount: -20}

event.hazard.fire:
  title: The flue goes up
  text: |
    There is a cough from the kitchen, and then a roar. Everyone on shift who can carry a bucket is running for one.
    {if rank >= 4, Sparks are already settling on the boughs.}
  trigger: scheduled
  priority: 90
  category: crisis
  automatic_actions:
    - if:
        conditions: [{entity_exists: facility.work.kitchen}]
        then: [{strike_rooms: {incident: incident.fire, facility: facility.work.kitchen, force: counter.fire_force}}]
        else: [{strike_rooms: {incident: incident.fire, first: busiest, force: counter.fire_force}}]
    - strike_rooms: {incident: incident.fire, zone: above_ground, count: (rank - 2) / 2, force: counter.fire_force}
    - schedule_event: {event: event.hazard.ashes, at: 07:15}

event.hazard.ashes:
  title: Wet ash
  text: |
    {if broken_rooms > 0, The house smells like a kipper. {broken_rooms, plural, one {One room is} other {# rooms are}}
    past using, and will stay so until you order the repair.|The house smells like a kipper, but all of it is still
    there. Look over the scorched rooms before they get worse.}
  trigger: scheduled
  automatic_actions:
    - clear_flag: fire_coming

quest.hazard.fire:
  display_name: Come through the fire
  description: |
    The kitchen flue will catch at 19:00 on the day after the warning. Have a Rain cistern within ten cells and staff
    on shift that evening, and repair whatever burns.
  started_by: action
  goals:
    - text: The fire is out, and no room is broken
      conditions: [{not_has_flag: fire_coming}, {broken_rooms: {eq: 0}}]
  deadline_minutes: 3720
  result: The carters agree that it was a very well-run fire.
  actions: [{add_value: {reputation: 2}}]
  failure_result: Travellers see the black windows from the road, and keep walking.
  failure_actions: [{add_value: {reputation: -4}}]

event.hazard.flood_warning:
  title: The moles are packing
  text: |
    {nettle} comes up with her skirts pinned. "The moles are moving upstairs, dear. The river's coming through the
    roots tomorrow, about three."

    Water shuts the lowest rooms, wears them and spoils their stock: worst underground, and less on the ground floor.
    Shoring within four cells keeps out more than half. Rooms in the boughs will carry on.
  trigger: scheduled
  priority: 80
  participants:
    nettle: {character: character.nettle}
  automatic_actions:
    - set_flag: flood_coming
    - set_counter: {name: flood_force, value: *force}
    - schedule_event: {event: event.hazard.flood, after_days: 1, at: 15:00}
    - if: {conditions: not happened(event.hazard.flood_warning), then: [{start_quest: quest.hazard.flood}]}
  choices:
    see_to_it:
      text: Thank her, and think about shoring
      result: '"Think quickly, dear. The moles did."'
    dam:
      text: Build a dam of planks, to turn a quarter of it
      cost: {materials: 8 * rank}
      result: A beaver stops to look at it, and goes away without saying anything.
      actions:
        - add_counter: {name: flood_force, amount: -25}

event.hazard.flood:
  title: The river calls
  text: The river comes in by the back way, like a relation, and makes for the lowest rooms. There is a trout on the stairs.
  trigger: scheduled
  priority: 90
  category: crisis
  automatic_actions:
    - strike_rooms: {incident: incident.flood, zone: underground, count: 2 + rank, force: counter.flood_force}
    - strike_rooms: {incident: incident.flood, zone: boundary, count: 3, force: counter.flood_force / 2}
    - schedule_event: {event: event.hazard.mud, at: 07:15}

event.hazard.mud:
  title: A line on the wall
  text: The water has gone, and left a line on the wall to show where it got to. See what wants repairing and restocking.
  trigger: scheduled
  automatic_actions:
    - clear_flag: flood_coming

quest.hazard.flood:
  display_name: Come through the flood
  description: |
    The river will be in the roots and the ground floor at 15:00 on the day after the warning. Put Shoring within four
    cells of the lowest rooms, and repair them afterwards.
  started_by: action
  goals:
    - text: The water is down, and no room is badly worn
      conditions: [{not_has_flag: flood_coming}, {lowest_durability: {gte: 30}}]
  deadline_minutes: 3720
  result: The trout is on the menu, and is well spoken of.
  actions: [{add_value: {reputation: 2}}]
  failure_result: The house is getting a name for damp.
  failure_actions: [{add_value: {reputation: -4}}]

event.hazard.fever_warning:
  title: A cough on the road
  text: |
    {holt} is nailing up a notice, with a scarf over his nose. "Bark fever, at the ford. At the usual rate of travel it
    will be in your beds tomorrow night. It is not fatal. One merely falls over."

    It thrives on dirt, passes to rooms that touch, and lasts until someone scrubs the room. Staff on the night shift
    can stop it early and pick up the fallen. An Infirmary halves it, if its medic is on duty.
  trigger: scheduled
  priority: 80
  participants:
    holt: {character: character.inspector_holt}
  automatic_actions:
    - set_flag: fever_coming
    - set_counter: {name: fever_force, value: *force}
    - schedule_event: {event: event.hazard.fever, after_days: 2, at: 03:00}
    - if: {conditions: not happened(event.hazard.fever_warning), then: [{start_quest: quest.hazard.fever}]}
  choices:
    see_to_it:
      text: Go and look at the rota
      result: He sneezes, and records it.
    vinegar:
      text: Wash the whole house in vinegar, to blunt it
      cost: {gold: *price}
      result: The fever will not like it. Nor does anyone.
      actions:
        - add_counter: {name: fever_force, amount: -20}

event.hazard.fever:
  title: Bark fever
  text: Somebody upstairs has come out in a light grain, with knots. Through the wall, somebody else begins to cough.
  trigger: scheduled
  priority: 90
  category: crisis
  automatic_actions:
    - strike_rooms: {incident: incident.fever, tag: lodging, first: busiest, count: rank, force: counter.fever_force}
    - schedule_event: {event: event.hazard.the_fever_breaks, at: 15:00}

event.hazard.the_fever_breaks:
  title: The fever breaks
  text: The last patient sheds a little bark and asks for toast. They will all tell the road how they were looked after.
  trigger: scheduled
  automatic_actions:
    - clear_flag: fever_coming

quest.hazard.fever:
  display_name: Come through the fever
  description: |
    Bark fever will reach the bedrooms at 03:00, on the second night after the warning. Keep them clean, and have
    someone on the night shift to scrub and give first aid.
  started_by: action
  goals:
    - text: The fever is over, and the last day's satisfaction was 50 or more
      conditions: [{not_has_flag: fever_coming}, {last_satisfaction: {gte: 50}}]
  deadline_minutes: 4200
  result: It is said to be the best house on the road to be ill in.
  actions: [{add_value: {reputation: 2}}]
  failure_result: People have started to hold their breath as they go by.
  failure_actions: [{add_value: {reputation: -4}}]

event.hazard.rush_warning:
  title: The bridge is down
  text: |
    {pike} has come on purpose to tell you. "The south bridge is shut tomorrow, and the whole south road is coming by
    this one. Twice the custom! I should hate to see your queues. I have booked a window."

    Have seats, beds, stock and staff for a crowd. All of them will talk, so tomorrow's satisfaction counts double for
    Reputation, up or down.
  trigger: scheduled
  priority: 80
  participants:
    pike: {character: character.pike}
  automatic_actions:
    - set_flag: rush_coming
    - set_counter: {name: rush_percent, value: 200}
    - schedule_event: {event: event.hazard.rush, after_days: 1, at: 07:30}
    - if: {conditions: not happened(event.hazard.rush_warning), then: [{start_quest: quest.hazard.rush}]}
  choices:
    all_of_them:
      text: Say that there is room for everyone
      result: '"Splendid," he says, and asks whether the window opens.'
    share:
      text: Send half of the extra custom to Pike
      result: He looks for the catch all the way down the hill.
      actions:
        - set_counter: {name: rush_percent, value: 150}
        - add_relationship_value: {with: character.pike, affinity: 5}
        - add_value: {reputation: -1}

event.hazard.rush:
  title: The whole south road
  text: The dust can be seen from the second bough. It has carts in it, as far back as it goes.
  trigger: scheduled
  priority: 90
  category: crisis
  automatic_actions:
    - add_modifier: {target: arrivals, percent: counter.rush_percent, for_minutes: 900}
    - schedule_event: {event: event.hazard.what_the_road_says, after_days: 1, at: 07:15}

event.hazard.what_the_road_says:
  title: What the south road says
  text: |
    The bridge is open again, and the crowd has gone home to talk. Its satisfaction was {last_satisfaction}. {if
    last_satisfaction >= 55, Some of them mean to come the long way round in future.|They will chiefly remember the
    back of the person in front.}
  trigger: scheduled
  automatic_actions:
    - clear_flag: rush_coming
    - add_value: {reputation: "max(-5, min(5, (last_satisfaction - 50) / 5))"}

quest.hazard.rush:
  display_name: Come through the rush
  description: |
    Twice the usual guests will come on the day after the warning. Have seats, beds, stock and staff for them.
  started_by: action
  goals:
    - text: The crowd has gone, with a satisfaction of 55 or more
      conditions: [{not_has_flag: rush_coming}, {last_satisfaction: {gte: 55}}]
  deadline_minutes: 2880
  result: Pike asks for the price of his window back.
  actions: [{add_value: {reputation: 2}}]
  failure_result: Pike says that it was worth every penny.
  failure_actions: [{add_value: {reputation: -1}}]

# The campaign's gale and drought have stories of their own, in crises.yaml. These are the ones that come after.

event.hazard.gale_warning:
  title: The rooks again
  text: |
    "The rooks have gone," says {linden}. "They left a forwarding address. Tomorrow at four, and there is more of you
    to catch it than there was."

    The highest rooms take the worst, and worn ones will break. Repair them first. A Pillar within three cells or a
    Reinforced floor underneath takes off about a third.
  trigger: scheduled
  priority: 80
  participants:
    linden: {character: character.linden}
  automatic_actions:
    - set_flag: gale_coming
    - set_counter: {name: gale_force, value: *force}
    - schedule_event: {event: event.hazard.gale, after_days: 1, at: 16:00}
  choices:
    see_to_it:
      text: Trust the carpentry
      result: '"It is all one to the Tree," says {linden}. "It is not nailed to anything."'
    shutters:
      text: Buy rope and shutters, to blunt it
      cost: {gold: 100 * rank}
      result: The rope-maker has named a daughter after you.
      actions:
        - add_counter: {name: gale_force, amount: -30}

event.hazard.gale:
  title: A gale in the crown
  text: The Tree bends like a fishing rod. A wardrobe goes by, and you have a feeling that it is the same one.
  trigger: scheduled
  priority: 90
  category: crisis
  automatic_actions:
    - clear_flag: gale_coming
    - strike_rooms: {incident: incident.gale, zone: above_ground, first: highest, count: 2 + rank, force: counter.gale_force}
    - add_modifier: {target: arrivals, percent: 70, for_minutes: 360}
    - add_value: {materials: 5 * rank}

event.hazard.drought_warning:
  title: A dry spell
  text: |
    "The Tree is going to have a dry day tomorrow," says {linden}. "It has a good deal more to lift water to, now. It
    does not say whose fault that is."

    It will give less than half of its Mana. A furnace or a hearth makes up the loss; otherwise luxuries go dark first.
  trigger: scheduled
  priority: 80
  participants:
    linden: {character: character.linden}
  automatic_actions:
    - set_flag: drought_coming
    - set_counter: {name: drought_mana, value: 40 - counter.hardship / 3}
    - schedule_event: {event: event.hazard.drought, after_days: 1, at: 08:00}
  choices:
    see_to_it:
      text: Go and count the fuel
      result: '"It would rather not know what you burn," says {linden}.'
    carts:
      text: Order water carts, to win back a fifth of it
      cost: {gold: 120 * rank}
      result: The horses remember the way.
      actions:
        - add_counter: {name: drought_mana, amount: 20}

event.hazard.drought:
  title: The lamps burn low
  text: The leaves hang like washing, and every lamp in the house sinks to a bead. It will last until dawn.
  trigger: scheduled
  priority: 90
  category: crisis
  automatic_actions:
    - add_modifier: {target: mana, percent: counter.drought_mana, for_minutes: 1320}
    - schedule_event: {event: event.hazard.dew, at: 06:00}

event.hazard.dew:
  title: Dew
  text: The Tree has had its drink.
  trigger: scheduled
  foreground: false
  automatic_actions:
    - clear_flag: drought_coming

quest.hazard.gale:
  display_name: Come through the gale
  description: |
    The gale will strike the highest rooms at about 16:00 on the day after the warning. Repair them beforehand, put
    Pillars within three cells of them, and mend what breaks.
  started_by: action
  goals:
    - text: The gale is over, and no room is badly worn
      conditions: [{not_has_flag: gale_coming}, {lowest_durability: {gte: 30}}]
  deadline_minutes: 3720
  result: Yours is the first house on the road to have all its windows back.
  actions: [{add_value: {reputation: 2}}]
  failure_result: Guests are tired of being asked to hold the wall.
  failure_actions: [{add_value: {reputation: -4}}]

quest.hazard.drought:
  display_name: Come through the drought
  description: |
    Two days after the yellow leaf, the Tree will give less than half of its Mana. Build a Mana furnace, or choose which
    rooms to close so that the kitchen keeps its share.
  started_by: action
  goals:
    - text: The drought is over, and that day's satisfaction was 50 or more
      conditions: [{not_has_flag: drought_coming}, {last_satisfaction: {gte: 50}}]
  deadline_minutes: 4500
  result: Most of the guests thought that the candles were for atmosphere.
  actions: [{add_value: {reputation: 2}}]
  failure_result: A cold bath in the dark is the kind of thing that people mention.
  failure_actions: [{add_value: {reputation: -2}}]

# After the fortnight, and in a game that has none, one comes every five days or so.
event.hazard.the_turning_year:
  title: The turning year
  text: Something is always on its way.
  trigger: morning
  conditions: [day >= 17 or (flag.sandbox and day >= 6)]
  once_scope: none
  cooldown_minutes: 7200
  foreground: false
  automatic_actions:
    - random:
        fire: {actions: [{schedule_event: {event: event.hazard.fire_warning, at: 10:30}}]}
        flood: {actions: [{schedule_event: {event: event.hazard.flood_warning, at: 10:30}}]}
        fever: {actions: [{schedule_event: {event: event.hazard.fever_warning, at: 10:30}}]}
        rush: {actions: [{schedule_event: {event: event.hazard.rush_warning, at: 10:30}}]}
        gale: {actions: [{schedule_event: {event: event.hazard.gale_warning, at: 10:30}}]}
        drought: {actions: [{schedule_event: {event: event.hazard.drought_warning, at: 10:30}}]}
