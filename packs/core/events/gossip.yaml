# What comes of people talking: tales that grow, tongues that wag, bargains, and elbows on the stairs.

# Tales that grow in the telling.

event.gossip.the_stew_gets_about:
  title: The stew gets about
  text: |
    {diner} has it from a carter, who had it from a nun, that a man came in here on crutches, had two bowls of stew,
    and left without them. This is true. They were holding up a shelf, and he was too polite to ask.
  trigger: {rumour_heard: {rumour: rumour.praise.table}}
  conditions:
    - day: {gte: 4}
    - rumour_hearers: {rumour: rumour.praise.table, gte: 15}
  chance: 5
  participants:
    diner: {guest: any, from: trigger}
  choices:
    explain:
      text: Explain about the shelf, and send the crutches on
      cost: {gold: 10}
      result: "{diner} is disappointed in the stew, but thinks rather well of you."
      actions:
        - start_rumour: {rumour: rumour.praise.keeper, with: diner}
    hang_them_up:
      text: Hang the crutches over the pot
      result: By supper he had been carried in. By bedtime he had been dead for a week.
      actions:
        - start_rumour: {rumour: rumour.tale.the_cure, with: diner}
        - start_rumour: {rumour: rumour.tale.the_cure, with: character.mira}
        - schedule_event: {event: event.gossip.a_queue_of_ailments, after_days: 2, at: 11:00}

event.gossip.a_queue_of_ailments:
  title: A queue of ailments
  text: |
    The story of the stew has been round the county and come back with a queue behind it. There are bad backs, a
    squint, and a woman who has brought a hen. They have all come a long way.
  variants:
    died_down:
      conditions: [{rumour_hearers: {rumour: rumour.tale.the_cure, lt: 4}}]
      text: |
        The story of the stew did not get far, but it got as far as a woman with a poorly hen. She has walked all
        night, and brought the neighbours to watch.
  trigger: scheduled
  choices:
    own_up:
      text: Feed them for nothing, and tell them that it is only stew
      cost: {gold: 60}
      result: Most of them had needed a hot meal and a sit down. The hen lays.
      actions:
        - hush_rumour: {rumour: rumour.tale.the_cure}
        - add_value: {faith: 1}
        - write_annal: annal.gossip.only_stew
    bottle_it:
      text: Sell it by the jar
      result: The label says that it is good for everything, and that it should be kept away from Wardens.
      actions:
        - add_ledger_entry: {gold: 160}
        - add_value: {suspicion: 3, influence: 1}
        - write_annal: annal.gossip.the_jars

event.gossip.a_little_heap_of_sawdust:
  title: A little heap of sawdust
  text: |
    {pike} is lunching at your best table, and has just drawn the attention of {diner} to a little heap of sawdust
    under the beam. "I'm sure that it will last the week," he says. There is more of it in his cuff.
  trigger: {service_started: {facility: facility.food.cafeteria}}
  conditions:
    - day: {in_range: [6, 7]}
    - time_in_window: [12:00, 15:00]
    - affinity: {with: character.pike, lt: 15}
    - sociability: {with: diner, gte: 55}
  chance: 10
  participants:
    pike: {character: character.pike}
    diner: {guest: any, from: trigger}
  automatic_actions:
    - start_rumour: {rumour: rumour.tale.woodworm, with: diner}
  choices:
    sweep:
      text: Sweep it up, and say nothing
      result: He had hoped for a scene, and leaves a tip by mistake. {diner} moves out from under the beam.
      actions:
        - add_relationship_value: {with: character.pike, trust: 5}
    shake_hands:
      text: Shake him warmly by the hand
      result: It goes on coming out of his sleeve for some time. {diner} now has a much better story.
      actions:
        - hush_rumour: {rumour: rumour.tale.woodworm}
        - start_rumour: {rumour: rumour.tale.pikes_cuff, with: diner}
        - add_relationship_value: {with: character.pike, affinity: -8}
        - write_annal: annal.gossip.the_cuff

# Talk that the Wardens would like to hear.

event.gossip.a_loose_tongue:
  title: A carrying whisper
  text: |
    {talker} has been told about the dice in the strictest confidence, and is now telling the room, in the strictest
    confidence, how to get there.
  trigger: {rumour_heard: {rumour: rumour.vice.games}}
  conditions:
    - day: {gte: 4}
    - sociability: {with: talker, gte: 75}
  chance: 15
  once_scope: none
  cooldown_minutes: 10080
  adult_content: true
  content_tags: [gambling]
  replacement_event_id: none
  participants:
    talker: {guest: any, from: trigger}
  choices:
    toffee:
      text: Send over a dish of Mira's toffee
      cost: {gold: 15}
      result: "{talker} takes a large piece, and is not heard from again until the gate."
      actions:
        - hush_rumour: {with: talker}
        - sway_guest: {with: talker, satisfaction: 5}
    correct:
      text: Correct the directions
      result: It is second on the left, not third. Several people write this down, one of them very neatly.
      actions:
        - add_value: {influence: 2, heat: 2}
        - add_modifier: {target: demand, tag: games, percent: 115, for_days: 1}

event.gossip.holt_over_his_soup:
  title: Off duty
  text: |
    "I am at lunch," says {holt}, "and what a man hears at lunch is not evidence. But I have been hearing it since the
    soup, and it does the house no credit. I should like to be told that there is nothing in it." He lays down his
    spoon. "Or else to be told the truth."
  trigger: anytime
  conditions:
    - day: {gte: 6}
    - time_in_window: [12:00, 14:00]
    - happened: event.ch01.first_inspection
    - has_heard: {with: character.inspector_holt, damning: true}
  participants:
    holt: {character: character.inspector_holt}
  choices:
    truth:
      text: Tell him the truth
      result: He hears you out. "Thank you. I shall not repeat it. I cannot undertake to forget it."
      actions:
        - hush_rumour: {with: holt}
        - add_value: {suspicion: 3}
        - add_relationship_value: {with: character.inspector_holt, trust: 8}
        - write_annal: annal.gossip.told_holt
    deny:
      text: Say that there is nothing in it
      result: '"That is what I asked for," he agrees, and does not stay for pudding.'
      actions:
        - add_value: {influence: 1}
        - add_relationship_value: {with: character.inspector_holt, trust: -5}

event.gossip.who_told:
  title: Who told?
  text: |
    "That inspector knew just where to go," says {mira}. "Somebody saw, and told somebody, and somebody got asked. You
    can follow it back under People ({key.people}), if you want a name. I'd think first what you'd do with it."
  variants:
    she_knew:
      conditions: [{has_heard: {with: character.mira, damning: true}}]
      text: |
        "That inspector knew just where to go," says {mira}. "Well, everybody knew. I knew, and if I'm asked a straight
        question I answer it." She folds a cloth. "You can follow it back under People ({key.people}), if you want a
        name."
  trigger: testimony_given
  start_window: [21:00, 00:00]
  participants:
    mira: {character: character.mira}
  choices:
    let_it_lie:
      text: Say that nobody is in trouble for the truth
      result: The house lets out its breath, and goes straight back to talking.
      actions:
        - add_relationship_value: {with: character.mira, trust: 5}
        - start_rumour: {rumour: rumour.praise.keeper, with: mira}
        - write_annal: annal.gossip.no_blame
    have_a_word:
      text: Go round every table, and mention that you never forget a face
      result: You have never known the place so quiet. You can hear people not saying things.
      actions:
        - hush_rumour: {}
        - add_value: {influence: 2}
        - add_relationship_value: {with: character.mira, affinity: -8, fear: 5}
        - write_annal: annal.gossip.the_silence

event.gossip.the_price_of_quiet:
  title: Dropped stitches
  text: |
    "I heard about your little sideline from a goose girl, dear," says {nettle}. "When it gets to the goose girls, it's
    a day from the Wardens. My nephews could go round and remind people what they haven't heard. They're very gentle.
    They just stand there."
  trigger: anytime
  conditions:
    - day: {gte: 6}
    - time_in_window: [20:00, 23:00]
    - not_has_flag: crossed_nettle
    - happened: event.nettle.a_knock_from_below
    - any:
        - rumour_hearers: {rumour: rumour.vice.dealings, gte: 20}
        - rumour_hearers: {rumour: rumour.vice.games, gte: 30}
  chance: 50
  once_scope: none
  cooldown_minutes: 8640
  participants:
    nettle: {character: character.nettle}
  choices:
    let_them_talk:
      text: Let people talk
      result: '"It does bring custom," she allows. "All sorts."'
    pay:
      text: Pay for the nephews
      cost: {gold: 120}
      result: By midnight nobody has heard of your inn at all. One man is unsure about trees.
      actions:
        - hush_rumour: {}
        - add_value: {influence: 2}
        - write_annal: annal.gossip.the_nephews

# The stairs.

event.gossip.a_hat_comes_downstairs:
  title: A hat comes downstairs
  text: |
    A hat comes down the stairs by itself, rather flat. It is followed by {victim}, who was under it when somebody in
    a hurry came the other way.
  trigger: guest_jostled
  conditions: [{day: {gte: 3}}]
  chance: 6
  once_scope: none
  cooldown_minutes: 11520
  participants:
    victim: {guest: any, from: trigger}
  choices:
    new_hat:
      text: Pay for a new one
      cost: {gold: 25}
      result: It was a horrible hat, and a present. {victim} presses your hand.
      actions:
        - sway_guest: {with: victim, satisfaction: 15, forgives: true}
        - hush_rumour: {with: victim}
    joke:
      text: Say that they are wearing them flat this year
      conditions: [{kindness: {with: victim, gte: 50}}]
      result: "{victim} laughs, and puts it on. By evening there are two more."
      actions:
        - sway_guest: {with: victim, satisfaction: 5, forgives: true}
    hand_back:
      text: Hand it back
      result: "{victim} goes to show it to everyone in turn."
      actions:
        - start_rumour: {rumour: rumour.complaint.crush, with: victim}

event.gossip.all_elbows:
  title: All elbows
  text: |
    "They're saying on the road that you go up our stairs a pilgrim and come down a pancake," says {mira}. "Another
    staircase would cure it. Failing that, I've a pot of paint. It could say SORRY, or it could say that we're
    popular."
  trigger: anytime
  conditions:
    - day: {gte: 5}
    - time_in_window: [09:00, 18:00]
    - rumour_hearers: {rumour: rumour.complaint.crush, gte: 20}
  participants:
    mira: {character: character.mira}
  choices:
    sorry:
      text: SORRY, and a bun for anyone who has been trodden on
      cost: {gold: 30}
      result: The grumbling stops. One boy is trodden on eleven times.
      actions:
        - hush_rumour: {rumour: rumour.complaint.crush}
        - add_relationship_value: {with: character.mira, affinity: 3}
    popular:
      text: THE MOST CROWDED STAIRS IN THE NORTH
      result: People come specially, and stand on them.
      actions:
        - start_rumour: {rumour: rumour.tale.the_stairs, with: mira}
        - write_annal: annal.gossip.the_stairs

# What people are like, and what they remember.

event.gossip.a_great_many_questions:
  title: A great many questions
  text: |
    {asker} has been in the house four minutes, and would like to know how old the Tree is, where the smoke goes, and
    what is behind that door, and that one.
  trigger: guest_entered
  conditions:
    - day: {gte: 4}
    - time_in_window: [09:00, 18:00]
    - curiosity: {with: asker, gte: 85}
  chance: 5
  participants:
    asker: {guest: any, from: trigger}
  choices:
    leaflet:
      text: Say that it is all cupboards
      result: '"What, all of it?" {asker} writes this down, sadly.'
      actions:
        - sway_guest: {with: asker, satisfaction: -5}
    tour:
      text: Open every door in the house
      result: It takes two hours. {asker} misses nothing, and will be telling people about all of it.
      actions:
        - sway_guest: {with: asker, satisfaction: 20}
        - start_rumour: {rumour: rumour.tale.the_tour, with: asker}
        - if:
            conditions: [{facilities: {tag: shady, gte: 1}}]
            then: [{start_rumour: {rumour: rumour.tale.the_back_rooms, with: asker}}, {add_value: {suspicion: 3}}]
            else: [{add_value: {faith: 1}}]

event.gossip.the_pots_are_loud:
  title: The pots are loud
  text: |
    {mira} is putting the pots away so that they can be heard at the ford. Asked whether anything is the matter, she
    says no, and lists it.
  trigger: anytime
  conditions:
    - time_in_window: [08:00, 22:00]
    - mood: {with: character.mira, lte: -3}
  participants:
    mira: {character: character.mira}
  choices:
    dry:
      text: Pick up a cloth, and hear the whole list
      cost: {gold: 20}
      result: Item nine is a new ladle, so you buy one. The last pot goes on its hook like a leaf landing.
      actions:
        - add_relationship_value: {with: character.mira, affinity: 5}
        - damage_shield: {with: character.mira, amount: 5}
    retreat:
      text: Find something to do on a high bough
      result: It will have blown over in a day or two. You can still hear the colander.
      actions:
        - add_relationship_value: {with: character.mira, affinity: -3}

event.gossip.the_one_about_the_woodpecker:
  title: The one about the woodpecker
  text: |
    There is a crowd round {pike}, who is telling your joke. It happened to him personally now, and he does the beak.
    It is, you have to admit, much better.
  trigger: anytime
  conditions:
    - time_in_window: [17:00, 20:00]
    - remembers: {with: character.pike, intent: joke}
  participants:
    pike: {character: character.pike}
  choices:
    laugh:
      text: Laugh as though it were new
      result: He catches your eye, and goes pink. "I had it from a friend," he tells them, trying out the word.
      actions:
        - add_relationship_value: {with: character.pike, affinity: 10, trust: 5}
        - damage_shield: {with: character.pike, amount: 10}
        - write_annal: annal.gossip.the_joke
    spoil:
      text: Call out the last line
      result: You get the laugh. He is left standing there, doing the beak.
      actions:
        - add_value: {influence: 2}
        - add_relationship_value: {with: character.pike, affinity: -10}
        - add_counter: {name: pikes_grudge}

# Bargains.

event.gossip.a_lame_mule:
  title: A lame mule
  text: |
    {trader} has a lame mule, a full load and a long hill ahead, and has been looking from one to another of them all
    through lunch.
  trigger: {service_completed: {facility: facility.food.cafeteria, guest: guest.merchant}}
  conditions:
    - day: {gte: 9}
    - wares: {with: trader, gte: 3}
  chance: 8
  participants:
    trader: {guest: guest.merchant, from: trigger}
  choices:
    poultice:
      text: Have the mule seen to
      cost: {gold: 20}
      result: '"Anything in the pack, at a price for friends," says {trader}. "Come and have a word before I go."'
      actions:
        - add_relationship_value: {with: trader, affinity: 80}
        - start_rumour: {rumour: rumour.praise.keeper, with: trader}
    lighten:
      text: Offer to lighten the load, at a quarter of what it is worth
      cost: {gold: 20}
      result: The mule is grateful. {trader} will be mentioning you at every inn from here to the sea.
      actions:
        - add_or_remove_item: {item: item.supply.linen, count: 8}
        - sway_guest: {with: trader, satisfaction: -15}
        - start_rumour: {rumour: rumour.tale.sharp_keeper, with: trader}

event.gossip.the_luck_penny:
  title: The luck penny
  text: |
    {trader} spits, shakes hands on the bargain, and holds out a {if trader.thrift >= 70, coin, without quite letting go
    of it|coin}. It is the custom of the road that a little goes back, for luck. It is also the custom to refuse it, and
    nobody has ever written down which comes first.
  trigger: goods_traded
  participants:
    trader: {guest: any, from: trigger}
  choices:
    take:
      text: Take it, and nail it over the door
      result: Every pedlar who passes will see that this house has dealt fairly once.
      actions:
        - add_value: {faith: 1}
        - add_relationship_value: {with: trader, affinity: -10}
    refuse:
      text: Close {trader.their} fingers over it
      result: "{trader} is much moved, and finds that the rest of the pack has become cheaper."
      actions:
        - add_relationship_value: {with: trader, affinity: 40}
        - start_rumour: {rumour: rumour.praise.keeper, with: trader}

# The annals.

event.gossip.the_book_of_the_house:
  title: The book of the house
  text: |
    {mira} has been writing you down. "Every keeper goes in the book. You're in the Journal ({key.journal}), under
    Annals, and it gets read out on the last morning." Tolliver's thirty years come to a page and a half, mostly about a
    goat.

    "The keeper puts the first line. What shall I say you came for?"
  trigger: anytime
  conditions:
    - day: {gte: 4}
    - time_in_window: [19:00, 21:00]
    - annals: {annal: annal.inn.built, gte: 1}
  participants:
    mira: {character: character.mira}
  choices:
    a_light:
      text: '"To keep a light on."'
      result: She writes it without remark, and blots it twice.
      actions:
        - add_relationship_value: {with: character.mira, affinity: 3}
        - write_annal: annal.gossip.came_for_a_light
    a_fortune:
      text: '"To make my fortune."'
      result: '"So did Tolliver," she says. "That was the goat."'
      actions:
        - add_value: {influence: 1}
        - write_annal: annal.gossip.came_for_a_fortune
