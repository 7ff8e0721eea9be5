# The dialogue menu. Someone gives the first reply whose conditions hold, or else the one that has none.

owner_action.say.anything:
  abstract: true
  action_points: 0
  daily_limit: 1
  target_filter: {staff: true, guests: true}

owner_action.say.small_talk:
  extends: owner_action.say.anything
  display_name: Pass the time
  intent: small_talk
  replies:
    sore:
      conditions: [{any: [{grievances: {with: target, gte: 1}}, {mood: {with: target, lte: -8}}]}]
      text: "{target} agrees that it is weather, and waits for you to say something else."
    reserved:
      conditions: [{sociability: {with: target, lt: 35}}]
      text: "{target} answers each question with one word. It is the same word."
    gossip:
      conditions: [{has_heard: {with: target}}]
      text: "{target} looks left, looks right, and leans in."
      mood: 3
      actions: [{pass_rumour: {from: target}}]
    curious:
      conditions: [{curiosity: {with: target, gte: 62}}]
      text: "{target} wants to know how the Tree drinks, what it costs to heat, and whether it minds."
      mood: 4
    pleasant:
      text: You and {target} agree about the road, {random, the price of barley|moles|last winter} and young people.
      mood: 2

owner_action.say.ask_help:
  extends: owner_action.say.anything
  display_name: Ask a favour
  intent: ask_help
  action_points: 1
  replies:
    refused:
      conditions:
        - any: [{kindness: {with: target, lt: 35}}, {mood: {with: target, lte: -8}}, {grievances: {with: target, gte: 2}}]
        - fear: {with: target, lt: 15}
      text: "{target} would love to help, and says so several times while not helping."
      mood: -2
    discreet:
      conditions: [{has_heard: {with: target, damning: true}}]
      text: You mention that some stories are better left in the roots. {target} has already forgotten which.
      effects: {obligation: -5}
      actions: [{hush_rumour: {with: target}}]
    good_word:
      conditions: [{sociability: {with: target, gte: 50}}]
      text: "{target} will put in a good word, and drop any bad ones."
      actions: [{hush_rumour: {with: target}}, {start_rumour: {rumour: rumour.praise.keeper, with: target}}]
    quietly:
      text: "{target} is no talker, but will say nothing against the house."
      actions: [{hush_rumour: {with: target}}]

rumour.praise.keeper:
  display_name: A decent keeper
  text: The keeper of the Tree knows your name by the second visit.
  demand_tenths: 4

owner_action.say.offer_trade:
  extends: owner_action.say.anything
  display_name: Talk business
  intent: offer_trade
  replies:
    no_wares:
      conditions: [{wares: {with: target, eq: 0}}]
      text: "{target} turns out both pockets. You are welcome to the string."
    hard:
      conditions: [{thrift: {with: target, gte: 75}}]
      text: "{target} hears your offer, and the prices go up a little out of respect."
      effects: {affinity: -6}
    generous:
      conditions: [{kindness: {with: target, gte: 55}}]
      text: "{target} names a price for friends, and then remembers that you are one."
      effects: {affinity: 24}
    fair:
      text: You both look pained for a while. {target} gives a little.
      effects: {affinity: 10}

owner_action.say.joke:
  extends: owner_action.say.anything
  display_name: Tell a joke
  intent: joke
  replies:
    wrong_moment:
      conditions: [{any: [{grievances: {with: target, gte: 1}}, {mood: {with: target, lte: -8}}]}]
      text: "{target} is glad that one of you is enjoying this."
      mood: -4
      actions: [{sway_guest: {with: target, satisfaction: -3}}]
    roars:
      conditions: [{sociability: {with: target, gte: 60}}]
      text: You tell the one about the woodpecker. {target} has to sit down.
      mood: 6
      actions: [{sway_guest: {with: target, satisfaction: 3}}]
    shocked:
      conditions: [{boldness: {with: target, lt: 35}}]
      text: You tell the one about the woodpecker. {target} had an aunt like that.
      mood: -3
      actions: [{sway_guest: {with: target, satisfaction: -2}}]
    polite:
      text: You tell the one about the woodpecker. {target} knows it with {cycle, a beaver|a bishop|two woodpeckers}.
      mood: 1

owner_action.say.apologize:
  extends: owner_action.say.anything
  display_name: Apologise
  intent: apologize
  action_points: 1
  replies:
    puzzled:
      conditions: [{grievances: {with: target, eq: 0}}, {mood: {with: target, gte: 0}}]
      text: "{target} forgives you, and will spend the evening wondering what for."
      mood: 1
    grudging:
      conditions: [{kindness: {with: target, lt: 35}}]
      text: "{target} accepts your apology, and has some corrections to it."
      mood: 5
      actions: [{sway_guest: {with: target, satisfaction: 4}}]
    forgiven:
      text: "{target} says that it was nothing, and by the end of the sentence it was."
      mood: 14
      actions: [{sway_guest: {with: target, satisfaction: 10, forgives: true}}, {hush_rumour: {with: target}}]

owner_action.say.provoke:
  extends: owner_action.say.anything
  display_name: Pick a quarrel
  intent: provoke
  replies:
    swings:
      conditions: [{boldness: {with: target, gte: 65}}]
      text: "{target} puts down a cup with great care, and then everything else goes over."
      mood: -18
      effects: {affinity: -8}
      actions:
        - create_incident: {incident: incident.brawl, with: target}
        - sway_guest: {with: target, satisfaction: -30, leaves: true}
    cowed:
      conditions: [{boldness: {with: target, lt: 35}}]
      text: "{target} goes pale, and cannot recall ever having heard anything about anyone."
      mood: -12
      effects: {fear: 10, affinity: -6}
      actions: [{hush_rumour: {with: target}}, {sway_guest: {with: target, satisfaction: -20}}]
    laughs_it_off:
      conditions: [{kindness: {with: target, gte: 65}}]
      text: "{target} asks whether you have eaten."
      mood: -3
    offended:
      text: "{target} has been insulted in better inns than this."
      mood: -12
      effects: {affinity: -4}
      actions: [{sway_guest: {with: target, satisfaction: -20, leaves: true}}]
