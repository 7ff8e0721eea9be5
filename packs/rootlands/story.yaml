# The Miners' Road: five quests that lead from bare hands to gold. Each starts when the one before is done.

event.rootlands.the_boat:
  title: A boat in the reeds
  text: >-
    {mira} has found a rowing boat under the jetty, and a map under the rowing boat. "The last keeper went over to the
    Rootlands whenever the timber bill came," she says. "He came back with timber. Mostly he came back."
  trigger: morning
  conditions: [{day: {gte: 3}}, {deeds: {deed: trips, eq: 0}}]
  participants: {mira: {character: character.mira}}
  automatic_actions: [{give_gear: {gear: gear.apple, count: 3}}]

quest.rootlands.first_tools:
  display_name: Something to dig with
  description: Break a tree or two with your hands. Make planks, then sticks, then a pick.
  started_by: itself
  conditions: [{on_expedition: island.rootlands}]
  goals: [{deeds: {deed: crafted, what: gear.wood_pick, gte: 1}}]
  actions: [{start_quest: quest.rootlands.a_boatload}]
  result: It is the worst pick in the world, and you are very proud of it.

quest.rootlands.a_boatload:
  display_name: A boatload
  description: Row home with timber and stone. The builders will take both as Materials.
  started_by: action
  goals:
    - deeds: {deed: brought_home, what: gear.wood, gte: 5}
    - deeds: {deed: brought_home, what: gear.cobble, gte: 10}
  actions:
    - add_value: {reputation: 2}
    - add_relationship_value: {with: character.mira, trust: 5}
    - give_gear: {gear: gear.torch, count: 4}
    - write_annal: annal.rootlands.boatload
    - start_quest: quest.rootlands.a_night_out
  result: Mira counts it twice, tears up the timber merchant's card, and puts four torches in your pack.

quest.rootlands.a_night_out:
  display_name: A night out
  description: Stay on the island from dusk to dawn, undefeated. Walls and a shut door help, and a bed makes it short.
  started_by: action
  goals: [{deeds: {deed: nights, gte: 1}}]
  actions:
    - add_value: {faith: 6}
    - start_rumour: {rumour: rumour.rootlands.keeper, with: character.mira}
    - write_annal: annal.rootlands.night
    - start_quest: quest.rootlands.iron
  result: Somebody saw your fire from the top bough. By breakfast it has become a siege.

quest.rootlands.iron:
  display_name: Iron
  description: A stone pick breaks iron. Smelt it in a furnace, with coal, and make an iron pick.
  started_by: action
  goals: [{deeds: {deed: crafted, what: gear.iron_pick, gte: 1}}]
  actions: [{start_quest: quest.rootlands.gold}]
  result: It rings when you tap it. Deep in the hills, something seems to ring back.

quest.rootlands.gold:
  display_name: What the miners left
  description: Find the old mine and open its chest, and bring home gold from the heart of the hills.
  started_by: action
  goals:
    - deeds: {deed: mined, what: tile.miners_chest, gte: 1}
    - any:
        - deeds: {deed: brought_home, what: gear.gold_ore, gte: 1}
        - deeds: {deed: brought_home, what: gear.gold_ingot, gte: 1}
  actions:
    - add_value: {reputation: 4}
    - write_annal: annal.rootlands.gold
    - schedule_event: {event: event.rootlands.the_assayer, after_minutes: 120}

event.rootlands.the_assayer:
  title: The assayer
  text: >-
    A small woman with a large loupe has heard about your gold. Under the miners' charter, she says, the first finder
    may claim the seam, or give it back to the Tree whose root it grew on. Nobody has done either for two centuries.
  trigger: scheduled
  choices:
    claim:
      text: Sell her the claim
      actions: [{add_ledger_entry: {gold: 900}}]
      result: She pays on the spot. You may still dig there, she says, so long as you do not enjoy it.
    give_back:
      text: Give it back to the Tree
      actions: [{add_value: {faith: 15}}, {add_relationship_value: {with: character.linden, affinity: 10}}]
      result: The Tree drops one leaf on the deed. The assayer accepts it as a signature.

rumour.rootlands.keeper:
  display_name: The keeper's night out
  text: The keeper of the Tree spent a night in the Rootlands, and complained only of the bed.
  demand_tenths: 5

annal.rootlands.landing:
  text: You rowed to the Rootlands, mostly in circles.
  trigger: expedition_started
  weight: 60

annal.rootlands.boatload:
  text: The first boatload of Rootlands timber and stone went into the walls.

annal.rootlands.night:
  text: You saw a night through in the Rootlands.
  weight: 70

annal.rootlands.gold:
  text: You found the old mine, and brought gold home from it.
  weight: 85
