event.ch01.the_keys:
  title: The keys to the Tree
  text: |
    {mira} drops a ring of keys into your palm. "Nine rooms, {gold} gold, and a roof that grows back by itself.
    The old keeper always opened with a gesture. What will yours be?"
  trigger: morning
  priority: 40
  participants:
    mira: {character: character.mira}
  choices:
    quiet:
      text: Just unbar the door
      result: '"Thrifty," says {mira}, and goes to light the stove.'
    lanterns:
      text: Hang lanterns along the road
      result: By noon the carters are slowing down to see what the lights are for.
      cost: {gold: 150}
      actions:
        - set_flag: road_lanterns
        - add_modifier: {target: arrivals, percent: 130, for_days: 2}

event.ch01.first_meal:
  title: A clean bowl
  text: "{diner} wipes the bowl with a crust and asks what was in the stew. The honest answer has six legs."
  trigger: {service_completed: {facility: facility.food.cafeteria}}
  participants:
    diner: {guest: any, from: trigger}
  choices:
    truth:
      text: Tell the truth
      actions:
        - random:
            delighted:
              weight: 70
              result: "{diner} goes pale, then asks for the recipe."
              actions: [{add_value: {reputation: 2}}]
            appalled:
              weight: 30
              result: "{diner} goes pale and stays that way."
              actions: [{add_value: {reputation: -1}}]
    mutton:
      text: Call it mutton
      result: '"Best mutton on the north road," says {diner}, who will tell everyone so.'
      actions:
        - set_flag: called_it_mutton
        - add_value: {reputation: 1}

event.ch01.first_inspection:
  title: A caller with a ledger
  text: |
    {inspector} of the Road Wardens shakes the dew from a long grey coat. "A new keeper means a new page.
    Shall we walk round together?"
  variants:
    mutton:
      conditions: [{has_flag: called_it_mutton}]
      text: |
        {inspector} of the Road Wardens opens a ledger on your counter. "I hear that you serve mutton.
        There is not a sheep within forty miles. Shall we walk round together?"
  trigger: morning
  start_window: [09:00, 17:00]
  conditions:
    - day: {gte: 3}
  participants:
    inspector: {character: character.inspector_holt}
  choices:
    open_books:
      text: Show every room and every page
      actions:
        - if:
            conditions: [{has_flag: called_it_mutton}]
            then:
              - add_ledger_entry: {gold: -120, category: fines}
        - add_value: {suspicion: -10, reputation: 2}
      result: "{inspector} writes for a long time, blots the page, and very nearly smiles."
    lunch:
      text: Suggest a long lunch first
      cost: {items: {item.food.monster_meat: 4}}
      result: After the fourth helping the upper floors are taken on trust. The helpings are written down too.
      actions:
        - add_value: {suspicion: 8}

event.ch01.lantern_moths:
  title: Moths at the lanterns
  text: |
    The lanterns on the road have drawn moths as wide as dinner plates, and the moths have drawn a crowd.
    Somebody passes a hat round on your behalf.
  trigger: anytime
  conditions:
    - has_flag: road_lanterns
    - time_in_window: [21:00, 02:00]
  automatic_actions:
    - add_ledger_entry: {gold: 60}
    - add_value: {faith: 3}

event.inn.a_friendly_wager:
  title: A friendly wager
  text: "{gambler} rattles a cup of dice at you. One throw, fifty gold, and the house goes first."
  trigger: {service_completed: {facility: facility.leisure.dice_den}}
  chance: 20
  once_scope: per_day
  adult_content: true
  content_tags: [gambling]
  replacement_event_id: none
  participants:
    gambler: {guest: any, from: trigger}
  choices:
    decline:
      text: Keepers do not play at their own tables
    throw:
      text: Throw
      cost: {gold: 50}
      actions:
        - add_value: {heat: 2}
        - random:
            won: {result: "Double six. {gambler} pays up, laughing.", actions: [{add_ledger_entry: {gold: 100}}]}
            lost: {result: A one and a two. The whole table is very kind about it.}
