# Linden speaks for the Tree, and gives warning of the storm and the drought.

event.linden.the_listener:
  title: Someone in the wall
  text: |
    What you had taken for a carving on the landing opens its eyes. "I am {linden}. I listen to the Tree. It has been
    saying something since spring, and has just finished." A long pause. "It says: who is this?"
  trigger: anytime
  conditions:
    - day: {eq: 3}
    - time_in_window: [07:30, 10:00]
  participants:
    linden: {character: character.linden}
  choices:
    introduce:
      text: Put a hand on the bark and give your name
      result: |
        You feel foolish, and then, far down, something like a cart crossing a bridge. "It will think about that,"
        says {linden}.
      actions:
        - add_value: {faith: 1}
        - add_relationship_value: {with: character.linden, affinity: 10, trust: 10}
        - damage_shield: {with: character.linden, amount: 8}
    landlord:
      text: Say that you are the management
      result: '"It had some of those once," says {linden}. "Or it may have been beetles."'
      actions:
        - add_value: {influence: 1}

event.linden.a_seed:
  title: One seed
  text: |
    {linden} is holding a seed like a polished doorknob. "The Tree makes one in a hundred years. It would like it
    raised among other small green things, so that it does not grow up proud. Also, a merchant has offered three
    hundred gold. I said I would pass that on."
  trigger: anytime
  conditions:
    - day: {eq: 6}
    - time_in_window: [14:00, 17:00]
    - counter: {name: story_left_out, ne: 1}
  participants:
    linden: {character: character.linden}
  choices:
    plant:
      text: Find it a pot, and some company
      cost: {gold: 20}
      result: '"Three ferns would do," says {linden}. "They are humble, but not servile."'
      actions:
        - start_quest: quest.linden.company_for_a_seed
        - add_relationship_value: {with: character.linden, affinity: 10, trust: 10}
        - write_annal: annal.tree.planted
    sell:
      text: Sell it to the merchant
      result: '"There will be another," says {linden}. "You will not see it." It is not said unkindly.'
      actions:
        - set_flag: sold_the_seed
        - add_ledger_entry: {gold: 300}
        - add_value: {influence: 2}
        - add_relationship_value: {with: character.linden, affinity: -20, trust: -15}
        - write_annal: annal.tree.sold

event.linden.a_second_ring:
  title: The Tree stretches
  picture: sprite.picture.rank_2
  text: |
    Every cup in the house rattles, and there is more sky in the windows than there was. "That was a yawn," says
    {linden}. "There is new room above and below. One more like that before Lantern Night, and it will have decided to
    keep you."
  trigger: {world_tree_rank_advanced: {rank: 2}}
  participants:
    linden: {character: character.linden}
  automatic_actions:
    - add_relationship_value: {with: character.linden, trust: 10}

event.linden.buds:
  title: Buds
  picture: sprite.picture.rank_3
  text: |
    The Tree grows with a noise like a ship coming about, and when it is over every twig has a bud on it. "It has
    answered you," says {linden}. "It says: oh, it's you. That is very warm, for a tree. Now do not run out of money."
  trigger: {world_tree_rank_advanced: {rank: 3}}
  participants:
    linden: {character: character.linden}
  automatic_actions:
    - add_relationship_value: {with: character.linden, trust: 10}

event.linden.a_yellow_leaf:
  title: A yellow leaf
  text: |
    {linden} lays a yellow leaf on the counter. "This Tree does not have autumns. It used to drink from two springs.
    One was shut behind a Warden's seal, and the storm has choked the other. In two days it will be thirsty."

    "The inspector has the key. The old woman knows the way. It is a pity that they would both have to trust you." A
    trust of 40 would do; People ({key.people}) shows how you stand. Until it drinks, the Tree will give less than half
    of its Mana: a Mana furnace would make that up.
  trigger: anytime
  conditions:
    - day: {in_range: [10, 11]}
    - time_in_window: [07:00, 10:00]
    - day == 10 + counter.drought_shift
  participants:
    linden: {character: character.linden}
  automatic_actions:
    - set_flag: drought_coming
    - start_quest: quest.hazard.drought

event.linden.in_confidence:
  title: A small question
  trigger: {relationship_threshold_crossed: {character: character.linden, feeling: shield}}
  participants:
    linden: {character: character.linden}
  script:
    - "{linden} has come all the way out of the wall, and is standing at the counter like a customer."
    - linden: I have listened to the Tree for two hundred years. It has never asked me anything. I do not complain.
    - linden: |
        But people come in at your door, and you say, what will you have? I have often thought that I would like to be
        asked.
    - label: counter
    - choices:
        never:
          text: '"Nothing, in two hundred years?"'
          once: true
          script:
            - linden: Once it began with "Would you". I was very happy for eleven years.
            - owner: And the rest of it?
            - linden: '"Look at that cloud." It had gone by then.'
            - goto: counter
        ask:
          text: '"What will you have?"'
          actions:
            - set_flag: lindens_cup
            - add_value: {faith: 4}
            - add_relationship_value: {with: character.linden, affinity: 20, trust: 20}
          script:
            - "{linden} thinks until the candle is an inch shorter."
            - linden: Water. But in a cup.
