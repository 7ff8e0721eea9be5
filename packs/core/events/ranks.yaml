# The long game. The Tree has begun another remark, and gets out a word of it at each rank from 3 to 7.
# Each chapter opens earlier in the day than the one before, so that two never open on one day.

event.rank.business_as_usual:
  title: Business as usual
  text: |
    {mira} has turned the kitchen door round, to have a fresh side to chalk on. "Seven ranks, a world tree goes to.
    Nobody's ever kept an inn on more than three. I'm only mentioning it."
  variants:
    lost:
      conditions: [happened(event.finale.the_reckoning) and (flag.lease_lost or rank < 3)]
      text: |
        The sale has been put off. The papers are mislaid, the only bidder's axe has bounced, and somebody has to look
        after the place meanwhile. {mira} hands you back the keys. {if flag.mira_overlooked, "I got off the coach too.
        Don't make anything of it.|"They were still warm.} Seven ranks, a world tree goes to. Let's have them, and see
        who sells it then."
    won:
      conditions: [happened(event.finale.the_reckoning)]
      text: |
        Everyone who was going to go away has found some reason to look in. {if flag.mira_overlooked, Even {mira} is
        back, "only to see that you've found the labels", with her apron on.|{mira} has turned the kitchen door round,
        to have a fresh side to chalk on.} "Seven ranks, a world tree goes to," she says. "Nobody's ever kept an inn on
        more than three. I'm only mentioning it."
  trigger: anytime
  conditions:
    - time_in_window: [17:00, 19:00]
    - day >= 15 or flag.sandbox
  participants:
    mira: {character: character.mira}

# Rank 3: the drovers.

event.rank.the_first_word:
  title: The first word
  text: |
    "The Tree has begun another remark," says {linden}. "It is putting all its growth into it, so you may expect about
    a word to each rank. The first is 'Is'."

    "Also, it can now see the drove road, and there are four hundred cattle on it with nowhere to stop. That is not
    part of the remark. It just leaned."
  trigger: anytime
  conditions:
    - happened: event.rank.business_as_usual
    - rank: {gte: 3}
    - time_in_window: [15:00, 17:00]
  participants:
    linden: {character: character.linden}
  automatic_actions:
    - start_quest: quest.rank.the_drove_road

quest.rank.the_drove_road:
  display_name: The drove road
  description: Drovers want straw to lie on and a roast to sit round. Build a Caravan yard and a Feast hall.
  started_by: action
  goals:
    - facilities: {facility: facility.lodging.caravan_yard, working: true, gte: 1}
    - facilities: {facility: facility.food.feast_hall, working: true, gte: 1}
  result: The drove road now bends to pass your gate. Nobody moved it; the cattle just stopped going the other way.
  actions:
    - add_ledger_entry: {gold: 600}
    - add_value: {reputation: 2}
    - schedule_event: {event: event.rank.the_top_table, after_days: 1, at: 19:30}

event.rank.a_cow_upstairs:
  title: A cow on the landing
  text: |
    {drover} would like a word. It is well known that a cow will go up stairs and will not come down them. It is now
    known on your third landing. Her name is Duchess.
  trigger: {guest_entered: {guest: guest.drover}}
  missing_actor_policy: continue_without
  participants:
    drover: {guest: guest.drover, from: trigger}
  choices:
    sling:
      text: Rig a sling, and lower her
      cost: {materials: 15}
      result: She comes down turning slowly, like a saint in a pageant. The drovers take off their hats.
      actions:
        - add_value: {reputation: 2}
    buy:
      text: Buy her, and leave her where she is
      cost: {gold: 250}
      result: The upper floors have never had such fresh milk. She goes up another flight every spring.
      actions:
        - set_flag: duchess_upstairs
        - add_value: {faith: 8}

event.rank.the_top_table:
  title: The top table
  text: |
    The first great feast has one chair with arms, and two people looking at it. {holt} represents the law of the road.
    {nettle} supplied the beef, and would rather it were not asked which road.
  trigger: scheduled
  participants:
    holt: {character: character.inspector_holt}
    nettle: {character: character.nettle}
  choices:
    holt:
      text: Give it to Holt
      result: He says grace, in numbered paragraphs, and is careful not to recognise the beef.
      actions:
        - add_value: {reputation: 2, suspicion: -10}
    nettle:
      text: Give it to Nettle
      result: Her feet do not reach the floor. By the pudding, three drovers have asked her to be godmother.
      actions:
        - add_value: {influence: 6}
    bench:
      text: Take it away, and bring a short bench
      result: They sit on it like two people waiting for a coach. She cuts up his meat without noticing.
      actions:
        - add_relationship_value: {with: character.inspector_holt, affinity: 10, trust: 10}
        - add_relationship_value: {with: character.nettle, affinity: 10, trust: 10}

# Rank 4: the riders above, and the delvers below.

event.rank.the_second_word:
  title: The second word
  picture: sprite.picture.rank_4
  text: |
    "'There'," says {linden}. "'Is there'. It may be going to be philosophy."

    Something the size of a hay cart goes past the window, looking for a perch. At the same moment there is a knock
    from under the cellar, a long way below where Nettle knocks. The Tree has grown into two other people's roads.

    Guests of a house this size expect the servants to come by the back: give their rooms a back corridor, with back
    stairs or a hoist.
  trigger: anytime
  conditions:
    - happened: event.rank.the_first_word
    - rank: {gte: 4}
    - time_in_window: [13:00, 15:00]
  participants:
    linden: {character: character.linden}
  automatic_actions:
    # The Tree has blossom of its own from here on.
    - clear_flag: boughs_in_flower
    - clear_flag: roots_in_flower
    - start_quest: quest.rank.two_more_roads

quest.rank.two_more_roads:
  display_name: Two more roads
  description: |
    Build a Griffin roost high in the boughs and a Delvers' hall deep in the rock, and a Basket lift so that nobody has
    to walk between them.
  started_by: action
  goals:
    - facilities: {facility: facility.lodging.griffin_roost, gte: 1}
    - facilities: {facility: facility.lodging.delvers_hall, gte: 1}
    - fixtures: {fixture: fixture.way.lift, gte: 2}
  result: The inn now has three front doors, and Mira has had to order two more mats.
  actions:
    - add_ledger_entry: {gold: 1000}
    - add_value: {materials: 40}
    - schedule_event: {event: event.rank.which_way_is_up, after_days: 1, at: 20:00}

event.rank.an_egg:
  title: Left luggage
  text: |
    {rider} has flown in with an egg in a hatbox, and would like to leave it somewhere warm until Thursday. It is
    already tapping. {if flag.salamander_in_the_stove, Hat has come out of the stove to look, with a brotherly air.|You
    have been warned about hatboxes.}
  trigger: {guest_entered: {guest: guest.rider}}
  missing_actor_policy: continue_without
  participants:
    rider: {guest: guest.rider, from: trigger}
  choices:
    oven:
      text: Give it the bread oven
      cost: {gold: 150}
      result: It hatches on Wednesday, and eats the bread. Every rider in the sky hears that you were decent about it.
      actions:
        - add_modifier: {target: arrivals, percent: 110, for_days: 3}
    pike:
      text: Ask Pike to sit on it
      result: He says that he has never been so insulted. He is still there on Friday, and has named it Auberon.
      actions:
        - set_flag: pikes_griffin
        - add_relationship_value: {with: character.pike, affinity: 15}

event.rank.which_way_is_up:
  title: The best room in the house
  text: |
    A rider and a delver have met in the lift. Each has been pitying the other for being given the worst room in the
    house, and each has just found out. They want the keeper to say which end of the Tree is the top.
  trigger: scheduled
  choices:
    crown:
      text: The crown, naturally
      result: The riders stand a round. The delvers say that it is a common mistake, among people who live on the outside.
      actions:
        - add_value: {reputation: 3}
    roots:
      text: The roots, since it grows from there
      result: A deep cheer comes up the shaft. You are made an honorary seam.
      actions:
        - add_value: {influence: 7}
    swap:
      text: Have them change beds for a night
      cost: {gold: 200}
      result: Neither sleeps at all. At breakfast they are holding hands like survivors of a wreck.
      actions:
        - add_value: {faith: 15}

# Rank 5: the playhouse and the sun ward.

event.rank.the_third_word:
  title: The third word
  picture: sprite.picture.rank_5
  text: |
    "'Room'," says {linden}. "'Is there room'. I have told it that there are dozens, but it has not finished."

    {pike} is waiting behind, with a manuscript. "A house of this size needs a theatre, and by a coincidence I have
    written a play. Also the Commissioner has been ordered sunshine for his chest. Imagine having him where he could
    not get up."
  trigger: anytime
  conditions:
    - happened: event.rank.the_second_word
    - rank: {gte: 5}
    - time_in_window: [11:00, 13:00]
  participants:
    linden: {character: character.linden}
    pike: {character: character.pike}
  automatic_actions:
    - start_quest: quest.rank.a_town_in_a_tree

quest.rank.a_town_in_a_tree:
  display_name: A town in a tree
  description: Study Stagecraft and build a Playhouse for Pike, and a Sun ward high up for those who come to get well.
  started_by: action
  goals:
    - facilities: {facility: facility.leisure.playhouse, gte: 1}
    - facilities: {facility: facility.care.sun_ward, gte: 1}
  result: The new map of the north road shows the Tree with a small circle, which is the sign for a town.
  actions:
    - add_ledger_entry: {gold: 1500}
    - add_value: {reputation: 2}
    - schedule_event: {event: event.rank.the_commissioner, after_days: 2, at: 11:00}

event.rank.first_night:
  title: The Wronged Innkeeper
  text: |
    The first playgoers are at the door, and {pike} has only now let you read it. It is in five acts. The hero keeps a
    gilded inn by a ford, and the villain has your way of holding a spoon.
  trigger: {guest_entered: {guest: guest.playgoer}}
  participants:
    pike: {character: character.pike}
  choices:
    play_it:
      text: Play the villain yourself
      result: |
        You are hissed for two hours. In the last act Pike forgets his speech of revenge, and says that he only wanted
        to be asked back. There is not a dry eye.
      actions:
        - add_value: {reputation: 3}
        - add_relationship_value: {with: character.pike, affinity: 20, trust: 15}
    wardens:
      text: Have him make the villain a Warden
      result: It runs for forty nights, and the roots know it by heart. Holt attends twice, and corrects the procedure.
      actions:
        - add_ledger_entry: {gold: 600}
        - add_value: {influence: 8, heat: 10}

event.rank.the_commissioner:
  title: The patient in the end bed
  text: |
    The Commissioner, who once wanted you sold for planks, is a small man in a large shawl. He has been looking at the
    leaves for two days. "I had only seen it as a figure," he tells {holt}. "It moves about, doesn't it?" He asks what
    he owes.
  trigger: scheduled
  participants:
    holt: {character: character.inspector_holt}
  choices:
    order:
      text: An order that it never be felled
      result: He signs it on a tray. His cousin goes into gravel.
      actions:
        - set_flag: never_to_be_felled
        - add_value: {faith: 25}
    blind_eye:
      text: A short memory, about the cellars
      result: He says that the sun has been very bad for it.
      actions:
        - add_value: {heat: -30, suspicion: -30, influence: 6}
    bill:
      text: The bill, itemised
      result: Holt checks the addition, and finds that you have left off the shawl.
      actions:
        - add_ledger_entry: {gold: 1200}

# Rank 6: the sky dock and the well.

event.rank.the_fourth_word:
  title: The fourth word
  picture: sprite.picture.rank_6
  text: |
    "'For'," says {linden}. "'Is there room for'. I have not slept."

    "It is above the weather now, and keeps looking at the sea. There are ships up there that would tie up if they had
    something to tie to. And it is thirsty with all this talking. The druids would come, if you dug down to where it
    drinks."
  trigger: anytime
  conditions:
    - happened: event.rank.the_third_word
    - rank: {gte: 6}
    - time_in_window: [09:00, 11:00]
  participants:
    linden: {character: character.linden}
  automatic_actions:
    - start_quest: quest.rank.both_ends

quest.rank.both_ends:
  display_name: Both ends of the Tree
  description: Study Lamp cutting and build a Sky dock above the weather, and dig down to the Well of the roots.
  started_by: action
  goals:
    - facilities: {facility: facility.trade.sky_dock, gte: 1}
    - facilities: {facility: facility.faith.root_well, gte: 1}
  result: A coin dropped from the dock now takes until teatime to reach the well. It still counts.
  actions:
    - add_ledger_entry: {gold: 2000}
    - add_value: {faith: 20}
    - schedule_event: {event: event.rank.the_well_speaks, after_days: 1, at: 21:30}

event.rank.air_mail:
  title: Air mail
  text: |
    {captain} brings news from the coast. Tolliver's hut is shut up, with a note on the door: "Seen it." Nobody knows
    where he has gone. {mira} says that he is a grown man, and puts salt in the custard.

    The ship sails at dawn, and could search the coast road. There is a spare hammock.
  trigger: {guest_entered: {guest: guest.aeronaut}}
  missing_actor_policy: continue_without
  participants:
    mira: {character: character.mira}
    captain: {guest: guest.aeronaut, from: trigger}
  choices:
    send_mira:
      text: Pay Mira's passage
      cost: {gold: 500}
      result: |
        She is back by supper, having seen the sea from above and reorganised the galley. She found no Tolliver, but
        somebody had fallen in every ditch for ninety miles, heading this way.
      actions:
        - set_flag: mira_flew
        - add_value: {faith: 15}
        - add_relationship_value: {with: character.mira, affinity: 20, trust: 15}
    ask_below:
      text: Ask Nettle's people to keep an eye out
      result: '"An old man owing for suppers all along the coast road," Nettle reports. "They''re putting it on a slate."'
      actions:
        - add_value: {influence: 8}

event.rank.the_well_speaks:
  title: One question
  text: |
    The druids say that the well will answer the keeper one question. {linden} has come all the way down, and is
    standing very close to you. "You could ask how the remark ends. I do not say that you should."
  trigger: scheduled
  participants:
    linden: {character: character.linden}
  choices:
    wait:
      text: Say that the Tree should be let finish
      result: '"Yes," says {linden}, after a struggle. "It hates to be interrupted." Far overhead, something sighs.'
      actions:
        - add_value: {faith: 30}
        - add_relationship_value: {with: character.linden, affinity: 15, trust: 15}
    slipper:
      text: Ask where Tolliver kept the rest of his money
      result: The well says, "In the other slipper." It is.
      actions:
        - add_ledger_entry: {gold: 1500}

# Rank 7: the crown, and the end of the remark.

event.rank.the_last_words:
  title: The rest of it
  picture: sprite.picture.rank_7
  text: |
    The Tree has stopped growing, with stars caught in its top twigs. {linden} comes down every flight of stairs at a
    run. "Two words at once! 'One more'. 'Is there room for one more?'"

    "It is not philosophy. It has seen somebody on the road, and it has been growing all this time so as to keep him in
    sight. It is asking for a booking. Three nights from now."
  trigger: anytime
  conditions:
    - happened: event.rank.the_fourth_word
    - rank: {gte: 7}
    - time_in_window: [07:00, 09:00]
  priority: 80
  participants:
    linden: {character: character.linden}
  automatic_actions:
    - start_quest: quest.rank.room_for_one_more
    - schedule_event: {event: event.rank.one_more, after_days: 3, at: 21:00}

quest.rank.room_for_one_more:
  display_name: Room for one more
  description: The Tree has made a booking, for three nights from now. Have a Moon bower and a Crown pavilion ready.
  started_by: action
  goals:
    - facilities: {facility: facility.lodging.moon_bower, gte: 1}
    - facilities: {facility: facility.faith.crown_pavilion, gte: 1}
  result: Mira turns down the silver bed herself, and puts a sprig of something on the pillow.
  actions:
    - add_value: {reputation: 5, faith: 50}

event.rank.a_complaint_from_above:
  title: The people upstairs
  text: |
    {envoy} has come down from the stars, and shines apologetically. They have had the sky to themselves for some time,
    and do not like to complain. But there is a smell of stew, and they would like to know how one gets some.
  trigger: {guest_entered: {guest: guest.star_envoy}}
  missing_actor_policy: continue_without
  participants:
    envoy: {guest: guest.star_envoy, from: trigger}
  choices:
    pot:
      text: Send up the pot, on the house
      cost: {gold: 300}
      result: There is a new constellation that night. It has six legs.
      actions:
        - add_value: {reputation: 3, faith: 20}
    slate:
      text: Open a slate for them
      result: They pay by return, in small bright pieces that take some time to cool.
      actions:
        - add_ledger_entry: {gold: 1500}

event.rank.one_more:
  title: One more
  picture: sprite.picture.lantern_night
  text: |
    Every lantern on the Tree is lit, though nobody gave the order. {if flag.duchess_upstairs, Duchess looks down from a
    great height.} {if flag.pikes_griffin, Pike is holding Auberon by the collar.} There is a splash from the ditch, and
    then an old man comes in at the gate, dripping, with a stick of seaside rock.

    "I saw it from the beach," says Tolliver. "It kept getting bigger. I thought it might want something." He looks up,
    and goes on looking up. {if flag.never_to_be_felled, Holt shows him the order that it is never to be felled.} Nettle
    has his socks ready. {if flag.mira_flew, "Ninety miles of ditches," says {mira}.|"You're late," says {mira}.} Then
    she has to go and see to something in the jam cupboard.

    He comes to the counter and takes off his hat. "I don't suppose," he says, "that there's room for one more?"
  trigger: scheduled
  priority: 90
  participants:
    mira: {character: character.mira}
  automatic_actions:
    - set_flag: lanterns_lit
    - schedule_event: {event: event.rank.lamps_out, at: 06:00}
  choices:
    bower:
      text: Give him the Moon bower
      conditions: [{facilities: {facility: facility.lodging.moon_bower, gte: 1}}]
      result: |
        He goes up in the lift with his eyes shut, and finds that he can see the sea from the bed. "That's the best
        way to have it," he says. All night the Tree holds one branch over his window.
    old_room:
      text: Give him his old room, behind the stove
      result: |
        It is just as he left it, since nobody could get the door open. He is asleep with one boot on. All night the
        Tree holds one branch over his window.
    keys:
      text: Offer him back the keys
      result: |
        He weighs the ring, which now takes both hands, and gives it back. "No fear. I'm a guest. What's in the stew?"
        You tell him that it is mutton. All night the Tree holds one branch over his window.

event.rank.lamps_out:
  title: What the Tree said
  text: |
    At dawn the lanterns go out, one by one, from the roots to the stars. Tolliver is on the slate for one supper.
    {linden} is at the counter with a cup of water.

    "It has said something else. It did not need to grow for it; it had it ready." A long pause, purely for pleasure.
    "It says: thank you, keeper. Carry on."

    There is somebody at the door.
  trigger: scheduled
  priority: 90
  participants:
    linden: {character: character.linden}
  automatic_actions:
    - clear_flag: lanterns_lit
    - write_annal: annal.tree.one_more

annal.tree.one_more:
  text: The Tree grew to the stars to ask if there was room for one more, and there was.
  weight: 100
