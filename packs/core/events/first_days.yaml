# The terms of the fortnight, and the small choices of its first days, which come back later.

event.ch01.the_keys:
  title: The keys to the Tree
  text: |
    {mira} drops a ring of keys into your palm. "Old Tolliver has gone to look at the sea, so it's yours, on trial.
    Lantern Night is on day 14. If the Tree has grown to rank 3 by the dawn after, and we can pay our bills, you keep
    it. If not, the Road Wardens sell the lease."

    She ties her apron. "You have {gold} gold and a roof that grows back by itself. Shall I show you how it all
    works?"
  trigger: morning
  priority: 40
  participants:
    mira: {character: character.mira}
  automatic_actions:
    - start_quest: quest.main.lantern_night
  choices:
    learn:
      text: Yes, show me
      result: |
        "Watch the first guests come in. The bubble over each head is what they want most. {key.pause} stops the clock,
        and {key.speed_1}, {key.speed_2} and {key.speed_3} set its pace. I'll find you in an hour."
      actions:
        - set_flag: wants_lessons
        - schedule_event: {event: event.lesson.building, after_minutes: 60}
    know:
      text: I have kept an inn before
      result: '"Not one with sap in it," says {mira}, and goes to light the stove.'

event.ch01.first_meal:
  title: A clean bowl
  text: "{diner} wipes the bowl with a crust and asks what was in the stew. The honest answer has six legs."
  trigger: {service_completed: {facility: facility.food.cafeteria}}
  conditions: [{time_in_window: [11:00, 21:00]}]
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
              actions: [{add_value: {reputation: 1}}]
            appalled:
              weight: 30
              result: "{diner} goes pale and stays that way."
    mutton:
      text: Call it mutton
      result: '"Best mutton on the north road," says {diner}, who will tell everyone so.'
      actions:
        - set_flag: called_it_mutton
        - add_value: {reputation: 2}
        - schedule_event: {event: event.ch01.the_mutton_society, after_days: 5, at: 12:30}

event.ch01.first_dusk:
  title: A light on the road
  text: |
    At dusk {mira} drags a crate from under the stairs. "Tolliver's road lanterns. He hung them the night he took the
    keys, and fell in the ditch doing it. They drink oil, mind."
  trigger: anytime
  conditions:
    - day: {eq: 1}
    - time_in_window: [18:30, 21:00]
  participants:
    mira: {character: character.mira}
  choices:
    hang:
      text: Hang them along the road
      cost: {gold: 80}
      result: You find the same ditch. From the bottom of it the lights look very fine.
      actions:
        - set_flag: road_lanterns
        - add_modifier: {target: arrivals, percent: 115, for_days: 2}
        - add_relationship_value: {with: character.mira, affinity: 5}
        - schedule_event: {event: event.ch01.lantern_moths, after_days: 2, at: 22:00}
    save:
      text: Save the oil
      result: '"Thrifty," says {mira}, and pushes the crate back with her foot.'

event.ch01.lantern_moths:
  title: Moths at the lanterns
  text: |
    Your lanterns have drawn moths as wide as dinner plates, and the moths have drawn a crowd. Somebody passes a hat
    round on your behalf. It comes back with 60 gold and a moth in it.
  trigger: scheduled
  automatic_actions:
    - add_ledger_entry: {gold: 60}
    - add_value: {faith: 1}

event.ch01.first_inspection:
  title: A caller with a ledger
  text: |
    {holt} of the Road Wardens {if flag.called_it_mutton, opens a ledger on your counter. "I hear that you serve mutton.
    There is not a sheep within forty miles. I begin in one hour."|shakes the dew from a long grey coat. "A new keeper
    means a new page. I begin in one hour. I say so because I was brought up to knock."}

    He will walk the inn and judge what he sees. Lawful rooms have nothing to fear; anything else is best closed
    first. Law ({key.law}) shows what you can do while he is here.
  trigger: anytime
  conditions:
    - day: {gte: 3}
    - time_in_window: [10:00, 13:00]
  priority: 80
  transaction_policy: skip_failed
  participants:
    holt: {character: character.inspector_holt}
  automatic_actions:
    - start_inspection: {after_minutes: 60}
  choices:
    open_books:
      text: Lay out every key and every page
      result: He squares the pile with two fingers, and very nearly smiles.
      actions:
        - add_value: {suspicion: -10}
        - add_relationship_value: {with: character.inspector_holt, trust: 10}
        - damage_shield: {with: character.inspector_holt, amount: 8}
    lunch:
      text: Suggest a long lunch first
      result: He has three helpings, pays for each, and writes down that you offered.
      actions:
        - add_ledger_entry: {gold: 45}
        - add_value: {suspicion: 6}
        - add_relationship_value: {with: character.inspector_holt, affinity: 8, trust: -5}

event.ch01.first_verdict:
  title: The page is blotted
  text: |
    {holt} blots the page. "I have seen worse, and some of it had a doorman. From now on I shall not knock. The more
    Heat a house gives off, the sooner I am sent to it." At the gate he picks up a fallen leaf, and when he thinks you
    are not looking, keeps it.
  variants:
    convicted:
      conditions: [{convictions: {gte: 1}}]
      text: |
        {holt} blots the page. "I had hoped to be bored. The penalties grow, keeper, and a house with a bad name does
        not. Close what should be closed, and let the Heat die down. Next time I shall not knock."
  trigger: inspection_resolved
  participants:
    holt: {character: character.inspector_holt}

event.ch01.the_mutton_society:
  title: The Friends of Mutton
  text: |
    Nine members of the Friends of Mutton have walked three days on the strength of a rumour. They have brought their
    own forks. Their chairwoman would like to meet the sheep.
  trigger: scheduled
  choices:
    confess:
      text: Confess, and feed them for nothing
      cost: {gold: 90}
      result: After a long silence and a second bowl, they vote to widen the society's aims.
      actions:
        - clear_flag: called_it_mutton
        - add_value: {reputation: 1}
    shy:
      text: Say that the sheep is shy
      actions:
        - random:
            believed:
              result: They lower their voices for the rest of the meal, and tip handsomely.
              actions: [{add_ledger_entry: {gold: 140}}]
            found_out:
              result: The treasurer finds a fifth knee.
              actions: [{add_value: {reputation: -3, suspicion: 4}}]
