# Mother Nettle runs the roots. Her favours pay at once; her trust is earned by kindness as well as by crime.

event.nettle.a_knock_from_below:
  title: A knock from below
  text: |
    Someone knocks on the underside of the floor. A board lifts, and a small old woman climbs out with her knitting.
    "{nettle}, dear. I look after things in the roots. Tolliver and I had an understanding: now and then a barrel went
    by, and he was looking at something else."
  trigger: anytime
  conditions:
    - day: {eq: 2}
    - time_in_window: [21:00, 00:00]
  participants:
    nettle: {character: character.nettle}
  choices:
    tea:
      text: Offer her tea, and no understanding
      cost: {gold: 10}
      result: '"Honest, and makes a good cup," she says. "Well, it takes all sorts." She measures your feet by eye.'
      actions:
        - add_relationship_value: {with: character.nettle, affinity: 8, trust: 5}
        - damage_shield: {with: character.nettle, amount: 8}
        - write_annal: annal.nettle.tea
    understand:
      text: Look at something else
      result: Something heavy rolls by under your feet. There is a purse in the teapot.
      actions:
        - set_flag: an_understanding
        - add_ledger_entry: {gold: 120}
        - add_value: {influence: 4, heat: 3}
        - add_relationship_value: {with: character.nettle, trust: 15}
        - start_quest: quest.nettle.room_below
        - write_annal: annal.nettle.an_understanding

event.nettle.a_parcel:
  title: A hatbox with air holes
  text: |
    {nettle} sets a hatbox on the counter. It has air holes. "Just for two nights, dear. Don't open it, don't sing
    near it, and if a Warden asks, it's a hat."
  trigger: anytime
  conditions:
    - day: {in_range: [4, 6]}
    - time_in_window: [21:00, 00:00]
    - day == 5 + counter.parcel_shift
  participants:
    nettle: {character: character.nettle}
  choices:
    refuse:
      text: Say no, and that you never saw it
      cost: {gold: 5}
      result: |
        "A plain no and a shut mouth. I've had worse from family." The hat eats a bun on its way out.
    keep:
      text: Put it on the top shelf
      result: The shelf is warm all night.
      actions:
        - add_value: {heat: 4, influence: 3}
        - add_relationship_value: {with: character.nettle, trust: 10}
        - schedule_event: {event: event.nettle.the_hat_hatches, after_days: 2, at: 20:00}
    report:
      text: Send word to the Wardens
      result: They arrive to find a hatbox with a hat in it. Under the floor, the needles have stopped.
      actions:
        - set_flag: crossed_nettle
        - add_value: {suspicion: -10, heat: -5}
        - add_relationship_value: {with: character.inspector_holt, trust: 10}
        - add_relationship_value: {with: character.nettle, trust: -30, affinity: -30}
        - write_annal: annal.nettle.reported

event.nettle.the_hat_hatches:
  title: The hat hatches
  text: |
    Somebody sang. The hatbox now holds a salamander the size of a bun, who thinks that you are its mother. {nettle}
    sighs. "There's a duke waiting for that. But they pine, once they've chosen."
  trigger: scheduled
  participants:
    nettle: {character: character.nettle}
  choices:
    hand_over:
      text: Hand it over, and take your fee
      result: It watches you through an air hole all the way down.
      actions:
        - add_ledger_entry: {gold: 260}
        - add_value: {influence: 4}
        - add_relationship_value: {with: character.nettle, trust: 5}
        - write_annal: annal.nettle.sold_the_hat
    adopt:
      text: Buy it, and let it live in the stove
      cost: {gold: 100}
      result: It is named Hat. It eats soot, and the flue has never drawn so well.
      actions:
        - set_flag: salamander_in_the_stove
        - add_relationship_value: {with: character.nettle, affinity: 15, trust: 10}
        - damage_shield: {with: character.nettle, amount: 15}
        - write_annal: annal.nettle.hat

event.nettle.grey_socks:
  title: Grey socks
  text: |
    {nettle} casts off a pair of grey socks. "For the inspector. Thirty years he's been trying to arrest me, out in
    all weathers, with that chest. I leave a pair on his step each autumn, but my knees are bad. You needn't say who
    from."
  trigger: anytime
  conditions:
    - day: {eq: 7}
    - time_in_window: [19:00, 22:00]
    - not_has_flag: crossed_nettle
  participants:
    nettle: {character: character.nettle}
  choices:
    deliver:
      text: Walk them over yourself
      result: |
        "From persons unknown," says Holt. "The inquiry continues." He is wearing last year's.
      actions:
        - set_flag: carried_the_socks
        - add_relationship_value: {with: character.nettle, affinity: 10, trust: 12}
        - add_relationship_value: {with: character.inspector_holt, trust: 5}
        - damage_shield: {with: character.nettle, amount: 10}
    note:
      text: Tuck a false tip into the toe
      result: |
        The Wardens spend two days watching a barn. {nettle} is not amused. "Not in the socks, dear. Never in the
        socks."
      actions:
        - add_value: {heat: -6, suspicion: 4, influence: 2}
        - add_relationship_value: {with: character.nettle, trust: -5}
        - add_relationship_value: {with: character.inspector_holt, trust: -5}

event.nettle.the_nephews:
  title: The nephews
  text: |
    Two of Nettle's nephews fill the doorway. Their aunt was hurt, they say, by that business with the Wardens. They
    remark on how much of the inn is made of wood.
  trigger: anytime
  conditions:
    - day: {eq: 7}
    - time_in_window: [11:00, 14:00]
    - has_flag: crossed_nettle
  choices:
    wool:
      text: Send her an apology, and a bale of good wool
      cost: {gold: 140}
      result: A note comes up through the floor. "Lovely colour. We'll say no more."
      actions:
        - clear_flag: crossed_nettle
        - add_relationship_value: {with: character.nettle, trust: 10, affinity: 25}
    defy:
      text: Agree that it is, and shut the door
      result: Your guests admire your nerve. In the morning the timber stack is a good deal shorter.
      actions:
        - add_value: {reputation: 1, materials: -15}

event.nettle.a_share:
  title: A share in the barrels
  text: |
    {nettle} has brought her own chair. "I'm seventy-four, dear, and my nephews couldn't run a bath. I want someone
    upstairs with a head. Put my name on that lease, in small writing, and the roots are yours when I've done with
    them."
  trigger: anytime
  conditions:
    - day: {eq: 11}
    - time_in_window: [21:00, 00:00]
    - not_has_flag: crossed_nettle
    - any: [{has_flag: an_understanding}, {influence: {gte: 20}}]
  participants:
    nettle: {character: character.nettle}
  choices:
    decline:
      text: Thank her, and buy your way clear
      cost: {gold: 100}
      result: '"No hard feelings," she says, and your name is heard a little less below.'
      actions:
        - clear_flag: an_understanding
        - add_value: {influence: -8, heat: -8}
    consider:
      text: Ask how small the writing would be
      result: She shows you. You had taken it for a crumb. There is an advance in the teapot.
      actions:
        - set_route_lock: {with: character.nettle, lock: soft}
        - add_ledger_entry: {gold: 200}
        - add_value: {influence: 5, heat: 4}
        - add_relationship_value: {with: character.nettle, trust: 10}

event.nettle.in_confidence:
  title: Forty families
  trigger: {relationship_threshold_crossed: {character: character.nettle, feeling: shield}}
  participants:
    nettle: {character: character.nettle}
  automatic_actions:
    - add_relationship_value: {with: character.nettle, affinity: 10, trust: 15}
  script:
    - "{nettle} has counted the same row of stitches three times."
    - nettle: |
        There's forty families down there. Not on any map, so not allowed a market, so what are they to do but
        barrels? We had a spring once, and grew cress, until a boy I'd shared a slate with put a seal on the tunnel.
    - label: knitting
    - choices:
        the_boy:
          text: '"What became of the boy?"'
          once: true
          script:
            - nettle: He got a long coat and a bad chest. Never could do take-aways. I did them for him.
            - if: flag.carried_the_socks
              then: [{nettle: "You've seen his feet, dear. Don't be slow."}]
            - goto: knitting
        his_key:
          text: '"He still has the key, you know."'
          conditions: happened(event.holt.in_confidence)
          hidden_if_unavailable: true
          once: true
          script:
            - The needles stop.
            - nettle: Does he oil it?
            - owner: It shone.
            - nettle: Silly man.
            - goto: knitting
        her_wish:
          text: '"What would you like for them?"'
    - if: flag.boughs_and_roots_at_peace
      then: [{nettle: "Well, they're in the ledger now. But that's only ink."}]
    - nettle: I'd like them to come in by the front door. Just once.
    - She holds the sock up to the lamp, and unpicks the whole row.
