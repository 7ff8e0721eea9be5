# Mira has run the Tree for eleven years without once being asked what she thinks.

event.mira.the_slate:
  title: Tolliver's slate
  text: |
    Behind the flour {mira} has found Tolliver's slate: twenty years of suppers that he never asked anyone to pay for.
    "Carters, mostly. Bad winters. It's owed to the house, so it's owed to you." She is holding a wet cloth, in a
    neutral sort of way.
  trigger: anytime
  conditions:
    - day: {eq: 2}
    - time_in_window: [15:00, 18:00]
  participants:
    mira: {character: character.mira}
  choices:
    wipe:
      text: Wipe it clean
      result: It takes one stroke. She hums for the rest of the afternoon.
      actions:
        - set_flag: wiped_the_slate
        - add_relationship_value: {with: character.mira, affinity: 10, trust: 10}
        - damage_shield: {with: character.mira, amount: 8}
        - write_annal: annal.mira.wiped_the_slate
    collect:
      text: Call in the debts
      result: They pay in small coins, without a word. Carters have long memories.
      actions:
        - add_ledger_entry: {gold: 220}
        - add_relationship_value: {with: character.mira, affinity: -10}
        - write_annal: annal.mira.called_in

event.mira.a_better_offer:
  title: Scented paper
  text: |
    {mira} lays a letter on the counter. "Pike wants me for the Stag. Half as much again, and a room with a door. I've
    been here eleven years and I sleep behind the jam." She straightens the letter. "I haven't answered."
  trigger: anytime
  conditions:
    - day: {in_range: [5, 7]}
    - time_in_window: [09:00, 12:00]
    - day == 6 + counter.offer_shift
  participants:
    mira: {character: character.mira}
  choices:
    match:
      text: Match it, door and all
      cost: {gold: 150}
      result: That night you hear a door being opened and shut, several times, for no reason.
      actions:
        - add_relationship_value: {with: character.mira, affinity: 15, trust: 15}
        - damage_shield: {with: character.mira, amount: 10}
        - write_annal: annal.mira.a_door
    ask:
      text: Ask her what she would do with the place
      conditions: [{trust: {with: mira, gte: 30}}]
      result: She has a list. It is eleven years long, and the first three things are free.
      actions:
        - add_value: {reputation: 1}
        - add_relationship_value: {with: character.mira, affinity: 10, trust: 20}
        - damage_shield: {with: character.mira, amount: 20}
        - write_annal: annal.mira.asked
    shrug:
      text: Say that she must do as she likes
      result: '"Yes," says {mira}. "I suppose I must." She keeps the letter.'
      actions:
        - set_flag: mira_overlooked
        - add_relationship_value: {with: character.mira, affinity: -15, trust: -10}

event.mira.a_packed_bag:
  title: A bag by the door
  text: |
    There is a carpet bag by the door. "The Stag's under water, so it won't be there," says {mira}. "But I'd got as
    far as imagining it, and now I can't stop. I'll see you through Lantern Night. After that there's a coach."
  trigger: anytime
  conditions:
    - day: {eq: 10}
    - time_in_window: [09:00, 12:00]
    - has_flag: mira_overlooked
  participants:
    mira: {character: character.mira}
  choices:
    amends:
      text: Apologise, with back pay
      cost: {gold: 250}
      result: She counts it twice, and unpacks one stocking. "That's on account," she says.
      actions:
        - clear_flag: mira_overlooked
        - add_relationship_value: {with: character.mira, affinity: 20, trust: 15}
    let_go:
      text: Wish her a good journey
      result: She starts labelling things for you. The regulars notice, and are short with you.
      actions:
        - add_value: {reputation: -2}
        - set_route_lock: {with: character.mira, lock: closed}
        - write_annal: annal.mira.let_go

event.mira.a_letter_from_the_sea:
  title: A letter from the sea
  text: |
    Tolliver has written. "The sea is large and does nothing. Has Mira told you that I offered her the keys first?
    Three times. She thinks that if it were hers it could be her fault."

    {mira} has been reading over your shoulder. "He never could spell 'fault'," she says.
  trigger: anytime
  conditions:
    - day: {eq: 10}
    - time_in_window: [19:00, 22:00]
    - not_has_flag: mira_overlooked
  participants:
    mira: {character: character.mira}
  choices:
    share:
      text: Offer her half of the fault
      result: '"Half," she says slowly. "I could manage half. Ask me when the lease comes."'
      actions:
        - set_route_lock: {with: character.mira, lock: soft}
        - add_relationship_value: {with: character.mira, affinity: 10, trust: 10}
        - damage_shield: {with: character.mira, amount: 15}
    fold:
      text: Fold the letter away
      result: She nods, relieved, or something very like it.

event.mira.in_confidence:
  title: The top of the Tree
  trigger: {relationship_threshold_crossed: {character: character.mira, feeling: shield}}
  participants:
    mira: {character: character.mira}
  script:
    - "{mira} is scrubbing a clean table, with one eye on the stew."
    - mira: Eleven years, and I've never been to the top. There was always a pot on.
    - label: table
    - choices:
        how_far:
          text: '"How far have you got?"'
          once: true
          script:
            - mira: The ninth bough, with somebody's hot water. There's a ladder goes on from there. I dusted it.
            - goto: table
        what_is_there:
          text: '"What do you suppose is up there?"'
          once: true
          script:
            - mira: Leaves, I expect. Tolliver said you could see the sea, but he said that the goat could count.
            - if: happened(event.mira.a_letter_from_the_sea)
              then: [{mira: And now he says it does nothing. I'd like to watch something do nothing.}]
            - She starts on the table again.
            - goto: table
        watch_the_pot:
          text: Take the spoon out of her hand
          actions:
            - set_flag: mira_saw_the_top
            - add_ledger_entry: {gold: -30}
            - add_value: {faith: 2}
            - add_relationship_value: {with: character.mira, affinity: 15, trust: 15}
            - write_annal: annal.mira.the_top
          script:
            - mira: It wants stirring from the bottom. The {italic, bottom}, mind.
            - She is gone four hours, and comes down with twigs in her hair.
            - mira: You can see the sea. I waved.
            - You have burnt the stew.
        later:
          text: Promise her a day after Lantern Night
          script:
            - mira: That's what Tolliver used to say.
            - She says it quite kindly.
