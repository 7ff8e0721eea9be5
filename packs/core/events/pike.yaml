# The rival. He wants the lease, because his own inn is sinking in more ways than one.

event.pike.a_basket_of_fruit:
  title: A basket of fruit
  text: |
    A man in a plum waistcoat is measuring your doorway. "{pike}, of the Gilded Stag, down by the ford. I shall be
    bidding for the lease when you fail, so I thought we should be friends. Do you know if this trunk is structural?"

    He has brought a basket of fruit. Under the top layer it is turnips.
  trigger: anytime
  conditions:
    - day: {eq: 2}
    - time_in_window: [11:00, 14:00]
  participants:
    pike: {character: character.pike}
  choices:
    thank:
      text: Thank him for the turnips
      result: He had a retort ready for everything but that. He leaves his tape measure behind.
      actions:
        - add_or_remove_item: {item: item.food.root_vegetables, count: 6}
        - add_relationship_value: {with: character.pike, affinity: 10, trust: 5}
        - damage_shield: {with: character.pike, amount: 8}
    throw_out:
      text: Show him the other side of the doorway
      result: The carters cheer. {pike} picks up his hat, and looks at you as if learning you by heart.
      actions:
        - add_value: {influence: 2}
        - add_relationship_value: {with: character.pike, affinity: -15, fear: 10}
        - add_counter: {name: pikes_grudge}

# The first crisis.
event.pike.the_empty_road:
  title: The empty road
  text: |
    The road is strangely quiet. Overnight every signpost for ten miles has been turned to point at the Gilded Stag,
    and a boy at the crossroads is paid to say that the Tree has woodworm. {if flag.road_lanterns, Some travellers still
    find you by Tolliver's lanterns.}

    {pike} sends his sympathy, on scented paper.
  trigger: anytime
  conditions:
    - day: {in_range: [4, 5]}
    - time_in_window: [08:00, 11:00]
    - day == 4 + counter.signposts_shift
  priority: 80
  category: crisis
  participants:
    pike: {character: character.pike}
  automatic_actions:
    - start_quest: quest.pike.win_back_the_road
    - if:
        conditions: [{has_flag: road_lanterns}]
        then: [{add_modifier: {target: arrivals, percent: 90, for_days: 1}}]
        else: [{add_modifier: {target: arrivals, percent: 75, for_days: 1}}]
  choices:
    new_signs:
      text: Have new signs cut, and set them in stone
      cost: {gold: 180}
      result: The mason works all day. Out of fairness, one small arm points to the Stag.
      actions:
        - add_modifier: {target: arrivals, percent: 110, for_days: 2}
        - add_relationship_value: {with: character.pike, trust: 10}
        - write_annal: annal.pike.signs
    rumour:
      text: Pay the boy in pie to say that the Stag has fleas
      result: He is a gifted child. He scratches while he says it.
      actions:
        - add_modifier: {target: arrivals, percent: 120, for_days: 2}
        - add_value: {influence: 3, heat: 4}
        - add_relationship_value: {with: character.pike, affinity: -15}
        - add_counter: {name: pikes_grudge}
        - schedule_event: {event: event.pike.the_challenge, after_days: 2, at: 17:00}
        - write_annal: annal.pike.fleas
    wait:
      text: Let the stew speak for itself
      result: Stew is a slow speaker. It will be a thin couple of days.
      actions:
        - add_modifier: {target: arrivals, percent: 85, for_days: 2}

event.pike.the_challenge:
  title: A glove on the counter
  text: |
    {pike} throws a glove on your counter, and then, since they are a pair, the other. "Fleas! A bishop asked me to my
    face! The yard, keeper. Now. I have had eleven fencing lessons."
  trigger: scheduled
  adult_content: true
  content_tags: [violence]
  replacement_event_id: event.pike.the_soup_match
  participants:
    pike: {character: character.pike}
  choices:
    apologise:
      text: Take it back, in public
      result: You declare the Stag free of fleas. He asks you to say it again, towards the road.
      actions:
        - add_value: {reputation: -1}
        - add_relationship_value: {with: character.pike, affinity: 15, trust: 10}
        - add_counter: {name: pikes_grudge, amount: -1}
    fight:
      text: Fetch the poker
      actions:
        - start_duel: {with: pike, won_event: event.pike.beaten, lost_event: event.pike.triumphant}

event.pike.the_soup_match:
  title: Ladles at dusk
  text: '{pike} marches in with a tureen. "Fleas, is it? My soup against your stew, keeper, and the carters to judge."'
  trigger: scheduled
  participants:
    pike: {character: character.pike}
  choices:
    concede:
      text: Taste it, and admit that it is good
      result: It is his mother's recipe. He has to go and look out of the window.
      actions:
        - add_relationship_value: {with: character.pike, affinity: 15, trust: 10}
        - add_counter: {name: pikes_grudge, amount: -1}
    cook:
      text: Roll up your sleeves
      actions:
        - random:
            won: {actions: [{schedule_event: {event: event.pike.beaten, after_minutes: 45}}]}
            lost: {actions: [{schedule_event: {event: event.pike.triumphant, after_minutes: 45}}]}

event.pike.beaten:
  title: The Stag sits down
  text: |
    {pike} sits on the mounting block with his waistcoat undone. "I was going to win that," he says. "I had told
    people." By nightfall the carters have made a song of it, with actions.
  trigger: scheduled
  participants:
    pike: {character: character.pike}
  automatic_actions:
    - add_value: {reputation: 2, influence: 3}
    - damage_shield: {with: character.pike, amount: 25}
    - write_annal: annal.pike.beaten

event.pike.triumphant:
  title: The Stag takes a bow
  text: |
    Nobody is more surprised than {pike}. He bows to the yard, the horses and the pump, and has handbills printed.
    Winning has put him in such a good mood that he forgets to hate you.
  trigger: scheduled
  participants:
    pike: {character: character.pike}
  automatic_actions:
    - add_value: {reputation: -2}
    - add_relationship_value: {with: character.pike, affinity: 10}
    - add_counter: {name: pikes_grudge, amount: -1}
    - write_annal: annal.pike.triumphant

event.pike.washed_out:
  title: The Stag is under water
  text: |
    The storm has put the river through the Gilded Stag. {pike} stands at your gate with eleven wet guests and a gilt
    antler. "I am not asking," he says. "I merely happen to be standing here."
  trigger: anytime
  conditions:
    - day: {in_range: [8, 10]}
    - time_in_window: [08:00, 11:00]
    - day == 9 + counter.storm_shift
  participants:
    pike: {character: character.pike}
  choices:
    take_in:
      text: Take them all in, and him too
      cost: {gold: 120}
      result: He sleeps in the linen cupboard. In the morning every sheet you own has been folded, beautifully.
      actions:
        - set_flag: sheltered_pike
        - add_value: {reputation: 2}
        - add_modifier: {target: arrivals, percent: 115, for_days: 1}
        - add_relationship_value: {with: character.pike, affinity: 20, trust: 20, obligation: 30}
        - damage_shield: {with: character.pike, amount: 20}
        - set_counter: {name: pikes_grudge, value: 0}
        - write_annal: annal.pike.sheltered
    storm_rates:
      text: Take his guests, at storm rates
      result: They pay. {pike} walks back down the hill alone, carrying the antler.
      actions:
        - add_ledger_entry: {gold: 240}
        - add_value: {influence: 2}
        - add_relationship_value: {with: character.pike, affinity: -20}
        - add_counter: {name: pikes_grudge}
        - write_annal: annal.pike.storm_rates

event.pike.an_honest_offer:
  title: What Pike is good at
  text: |
    {pike} has been rearranging your tables, and annoyingly it is better. "I can't keep an inn," he says. "I can fill
    one. You keep one and couldn't sell water in a fire. If there were room on that lease for a second name..."
  trigger: anytime
  conditions:
    - day: {eq: 11}
    - time_in_window: [15:00, 18:00]
    - has_flag: sheltered_pike
  participants:
    pike: {character: character.pike}
  choices:
    consider:
      text: Tell him to show you what he can do
      result: By evening every signpost for ten miles points at the Tree. He still had the spanner.
      actions:
        - set_route_lock: {with: character.pike, lock: soft}
        - add_modifier: {target: arrivals, percent: 115, for_days: 2}
    rebuild:
      text: Lend him enough to dry out the Stag
      cost: {gold: 200}
      result: '"I shall be a dreadful nuisance to you," he says, and blows his nose.'
      actions:
        - set_flag: stag_rebuilt
        - add_value: {reputation: 2, faith: 2}
        - set_route_lock: {with: character.pike, lock: closed}

event.pike.the_last_trick:
  title: Pike's last coin
  text: |
    The boy from the crossroads has news to sell. {pike} has pawned his waistcoat and hired three large men, who are
    to call this evening about your cash box.
  trigger: anytime
  conditions:
    - day: {eq: 11}
    - time_in_window: [13:00, 16:00]
    - counter: {name: pikes_grudge, gte: 2}
  participants:
    pike: {character: character.pike}
  choices:
    redeem:
      text: Redeem the waistcoat, and take it to him
      cost: {gold: 160}
      result: He looks at it for a long time. The large men are sent to dig out his cellar instead.
      actions:
        - set_flag: stag_rebuilt
        - add_relationship_value: {with: character.pike, affinity: 30, trust: 15}
        - set_counter: {name: pikes_grudge, value: 0}
    stand:
      text: Let them come
      result: They are expected at nine. A guard on the night shift would be a comfort.
      actions:
        - add_value: {influence: 3}
        - schedule_event: {event: event.pike.three_large_men, at: 17:00}

event.pike.three_large_men:
  title: Three large men
  text: They wipe their feet, which is somehow worse.
  trigger: scheduled
  foreground: false
  transaction_policy: skip_failed
  automatic_actions:
    - start_raid: raid.pikes_men

event.pike.an_appointment:
  extends: event.raid.for_the_cash_box
  title: An appointment
  text: |
    Pike's large men send a card, to say {raid_hour}:00.

    Their strength is {raid_strength}, and your defence at that hour {raid_defense}. {if raid_loss > 0, As things
    stand they will get in, and it will cost about {raid_loss} gold.|That should hold, with ordinary luck.}
  trigger: {raid_announced: {raid: raid.pikes_men}}

raid.pikes_men:
  display_name: Pike's hired men
  waves: [{threat_strength: 35, raiders: 3}]
  objectives: [gold]
  max_duration_minutes: 60
  loot_percent: 2
  most_loot_per_strength: 15
  levy_per_strength: 8
  warning_minutes: 240
  repelled_event: event.pike.money_back
  sprite: sprite.person.raider

event.pike.money_back:
  title: No refunds
  text: |
    The large men limp off down the hill. Some time later, from the direction of the ford, you hear {pike} asking for
    his money back, and then a splash.
  trigger: scheduled
  conditions: [{not_has_flag: raid_called_off}]
  participants:
    pike: {character: character.pike}
  automatic_actions:
    - add_value: {reputation: 1, influence: 3}
    - add_relationship_value: {with: character.pike, fear: 25}

event.pike.in_confidence:
  title: The pot boy
  trigger: {relationship_threshold_crossed: {character: character.pike, feeling: shield}}
  participants:
    pike: {character: character.pike}
  script:
    - "{pike} is looking up into the Tree, and for once he is not measuring it."
    - pike: |
        I was pot boy here, you know. Nine years old. I slept in that fork, there, and the Tree used to move a branch
        to keep the rain off.
    - pike: I have spent forty years and a great deal of gilt trying to build somewhere like it.
    - label: fork
    - choices:
        why_leave:
          text: '"Why did you leave?"'
          once: true
          script:
            - pike: I broke a tureen, and ran before it could be mentioned. I meant to come back rich, with another.
            - owner: And did you buy one?
            - pike: I have fourteen. One never feels quite rich enough.
            - goto: fork
        the_stag:
          text: '"Is the Stag anything like it?"'
          once: true
          script:
            - pike: I had a branch put in, on a hinge. A man works it with a string.
            - if: happened(event.pike.washed_out)
              then: [{pike: It was last seen passing the mill. The man got off.}]
              else: [{pike: It is not the same when one has to ring for it.}]
            - goto: fork
        climb:
          text: Tell him that the fork is still free
          actions:
            - set_flag: pikes_fork
            - add_relationship_value: {with: character.pike, affinity: 20, trust: 20}
            - set_counter: {name: pikes_grudge, value: 0}
          script:
            - pike: In this waistcoat? Don't be absurd. Hold my hat.
            - He no longer fits. He stays up there for an hour all the same.
        tell:
          text: Pass the story round the carters
          result: By morning the whole road calls him Pots.
          actions:
            - add_value: {influence: 4}
            - add_relationship_value: {with: character.pike, affinity: -30, trust: -30}
            - add_counter: {name: pikes_grudge, amount: 2}
