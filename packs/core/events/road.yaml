# Passers-by, weather and small luck. Those with a cooldown go on after the fortnight.

event.road.a_pedlar:
  title: A pedlar
  text: A pedlar has a cartload of good planks, going cheap. They have hinges on, and one of them says TOLL.
  trigger: anytime
  conditions:
    - day: {gte: 2}
    - time_in_window: [10:00, 13:00]
  chance: 12
  once_scope: none
  cooldown_minutes: 5760
  choices:
    pass:
      text: Wish him a good day
      result: He leaves at a trot, looking behind him.
    buy:
      text: Buy the lot
      cost: {gold: 90}
      result: You stack them with the writing to the wall.
      actions:
        - add_value: {materials: 20, heat: 3}

event.road.a_ballad_singer:
  title: A ballad singer
  text: |
    A singer offers to carry your name down the road. She has two songs ready: in one the Tree is a haven for the
    weary, and in the other nobody there asks questions.
  trigger: anytime
  conditions:
    - day: {gte: 3}
    - time_in_window: [17:00, 20:00]
  chance: 14
  once_scope: none
  cooldown_minutes: 7200
  choices:
    haven:
      text: The first, please
      cost: {gold: 60}
      result: It has nineteen verses, and rhymes "stew" in all of them.
      actions:
        - add_modifier: {target: arrivals, percent: 110, for_days: 1}
    no_questions:
      text: The second, for her supper
      result: It is very short, and certain people only need to hear it once.
      actions:
        - add_value: {influence: 2, heat: 2}

event.road.a_pilgrim_without_shoes:
  title: No shoes
  text: |
    {pilgrim} has walked two hundred miles to see the Tree, the last thirty without shoes, and is now standing at the
    gate, too shy to come any nearer.
  trigger: {guest_entered: {guest: guest.pilgrim}}
  conditions: [{day: {gte: 2}}]
  chance: 4
  participants:
    pilgrim: {guest: guest.pilgrim, from: trigger}
  choices:
    boots:
      text: Bring out hot water and your spare boots
      cost: {gold: 40}
      result: They are three sizes too large. {pilgrim} clumps off to touch the bark.
      actions:
        - add_value: {faith: 1}
        - schedule_event: {event: event.road.the_boots_come_back, after_days: 4, at: 10:30}
    wave:
      text: Wave from the door
      result: "{pilgrim} waves back, and gets there in the end."

event.road.the_boots_come_back:
  title: The boots come back
  text: |
    Your boots have come home on a cushion, at the head of a procession. It turns out that {pilgrim} is in charge of a
    rather large abbey.
  trigger: scheduled
  automatic_actions:
    - add_value: {faith: 2}
    - add_modifier: {target: arrivals, percent: 140, for_days: 1, tag: devout}

event.road.a_sure_thing:
  title: A sure thing
  text: |
    {trader} leans across the counter. There is a barge of pepper stuck below the ford, and for a small stake in the
    mules you could have a share. "Three days. It cannot fail."
  trigger: {guest_entered: {guest: guest.merchant}}
  conditions: [{day: {gte: 3}}]
  chance: 5
  once_scope: none
  cooldown_minutes: 8640
  participants:
    trader: {guest: guest.merchant, from: trigger}
  choices:
    decline:
      text: Stick to innkeeping
      result: '"Nobody ever got rich being right," says {trader}.'
    stake:
      text: Pay for the mules
      cost: {gold: 150}
      result: You get a receipt, which makes you sneeze.
      actions:
        - schedule_event: {event: event.road.the_pepper_barge, after_days: 3, at: 16:30}

event.road.the_pepper_barge:
  title: News of the pepper
  text: A muleteer brings a note from {trader}.
  trigger: scheduled
  automatic_actions:
    - random:
        landed:
          weight: 3
          result: It did not fail. Your share is 280 gold, and nobody sounds more astonished than the writer.
          actions: [{add_ledger_entry: {gold: 280}}]
        sunk:
          weight: 2
          result: The barge has sunk. The trout below the ford are said to be delicious.

event.road.a_wedding:
  title: A wedding party
  text: |
    A wedding party has lost its way, its priest and one wheel. The bride, who is holding the wheel, asks whether a
    keeper can marry people.
  trigger: anytime
  conditions:
    - day: {gte: 5}
    - time_in_window: [12:00, 15:00]
  chance: 10
  once_scope: none
  cooldown_minutes: 12960
  choices:
    gift:
      text: Under this Tree, yes, and the cake is a gift
      cost: {gold: 70}
      result: The Tree drops one leaf on each of them, which everyone agrees is binding.
      actions:
        - add_value: {reputation: 1, faith: 2}
    fee:
      text: Yes, for a fee
      result: You read out the fire regulations in a solemn voice. There is not a dry eye.
      actions:
        - add_ledger_entry: {gold: 110}
        - add_value: {suspicion: 2}

event.road.sap_rising:
  title: The sap is rising
  text: |
    On still nights the sap can be heard going up, like a very slow harp. The guests come out on the boughs in their
    blankets, and nobody orders anything for an hour.
  trigger: anytime
  conditions:
    - day: {gte: 4}
    - time_in_window: [22:00, 00:00]
    - guests: {gte: 2}
  chance: 12
  once_scope: none
  cooldown_minutes: 8640
  automatic_actions:
    - add_value: {faith: 1}

event.road.a_wet_day:
  title: Set in for the day
  text: |
    It is raining on the north road, but it takes rain two days to get down through the Tree. Everyone within a mile
    remembers this at once.
  trigger: anytime
  conditions:
    - day: {gte: 3}
    - time_in_window: [09:00, 12:00]
    - not: {day: {in_range: [8, 12]}}
  chance: 12
  once_scope: none
  cooldown_minutes: 5760
  automatic_actions:
    - add_modifier: {target: arrivals, percent: 125, for_minutes: 300}

event.road.a_barrel_goes_by:
  title: A barrel goes by
  text: |
    Something rumbles under the floor, and you take an interest in {cycle, the ceiling|your fingernails|a spoon}. There
    are 70 gold in the teapot.
  trigger: anytime
  conditions:
    - day: {gte: 4}
    - time_in_window: [23:00, 00:00]
    - has_flag: an_understanding
    - not_has_flag: crossed_nettle
  once_scope: none
  cooldown_minutes: 4000
  automatic_actions:
    - add_ledger_entry: {gold: 70}
    - add_value: {influence: 1, heat: 2}

event.inn.a_friendly_wager:
  title: A friendly wager
  text: "{gambler} rattles a cup of dice at you. One throw, fifty gold, and the house goes first."
  trigger: {service_completed: {facility: facility.leisure.dice_den}}
  chance: 5
  once_scope: none
  cooldown_minutes: 7200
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
            won:
              result: Double six. {gambler} pays up, laughing.
              actions: [{add_ledger_entry: {gold: 100}}]
            lost:
              result: A one and a two. The whole table is very kind about it.
