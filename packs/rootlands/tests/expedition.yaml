test.rootlands.a_tree_becomes_a_pick_and_the_next_quest:
  steps:
    - command: {start_expedition: {island: island.rootlands}}
    - do: [{put_on_island: {what: tile.tree, x: 1}}, {give_gear: {gear: gear.wood}}]
    - command: {wield: {x: 32}}
    # A minute is half a second on the island, and a tree takes four seconds by hand.
    - wait_minutes: 7
    - expect: [{carrying: {gear: gear.wood, eq: 1}}, {quest_active: quest.rootlands.first_tools}]
    - save_and_load: true
    - wait_minutes: 1
    - command: {craft_gear: {craft: craft.plank, times: 2}}
    - command: {craft_gear: {craft: craft.stick}}
    - command: {craft_gear: {craft: craft.wood_pick}}
    - wait_minutes: 1
    - expect: [{quest_done: quest.rootlands.first_tools}, {quest_active: quest.rootlands.a_boatload}]

test.rootlands.a_boatload_becomes_materials:
  given: {materials: 0}
  steps:
    - command: {start_expedition: {island: island.rootlands}}
    - do:
        - start_quest: quest.rootlands.a_boatload
        - give_gear: {gear: gear.wood, count: 5}
        - give_gear: {gear: gear.cobble, count: 11}
    - command: {end_expedition: {}}
    - wait_minutes: 1
    - expect:
        - materials: {eq: 15}
        - carrying: {gear: gear.cobble, eq: 1}
        - carrying: {gear: gear.torch, eq: 4}
        - not: {on_expedition: island.rootlands}

test.rootlands.a_night_in_bed_is_talked_about:
  steps:
    - wait_minutes: 710
    - command: {start_expedition: {island: island.rootlands}}
    - do: [{start_quest: quest.rootlands.a_night_out}, {put_on_island: {what: tile.bed}}]
    - wait_minutes: 10
    - command: {interact: {}}
    - wait_minutes: 721
    - expect:
        - quest_done: quest.rootlands.a_night_out
        - rumour_hearers: {rumour: rumour.rootlands.keeper, gte: 1}

test.rootlands.a_torch_dispels_what_comes_under_the_filter:
  given: {content_filter: replace}
  steps:
    - command: {start_expedition: {island: island.rootlands}}
    - do: [{put_on_island: {what: tile.torch}}, {put_on_island: {what: creature.wight, x: 1}}]
    - wait_minutes: 1
    - expect: [{deeds: {deed: defeated, what: creature.wisp, eq: 1}}]

test.rootlands.gold_brings_the_assayer:
  given: {faith: 0}
  steps:
    - command: {start_expedition: {island: island.rootlands}}
    - do:
        - start_quest: quest.rootlands.gold
        - put_on_island: {what: tile.miners_chest, y: -1}
        - give_gear: {gear: gear.gold_ore}
    - command: {wield: {y: -32}}
    - wait_minutes: 2
    - command: {end_expedition: {}}
    - wait_for: {event: event.rootlands.the_assayer}
    - choose: give_back
    - expect: [{faith: {gte: 15}}]

test.rootlands.mira_finds_the_boat:
  given: {day: 3}
  steps:
    - wait_for: {event: event.rootlands.the_boat}
    - expect_text: {contains: Mostly he came back.}
    - expect: [{carrying: {gear: gear.apple, eq: 3}}]

test.rootlands.each_heartroot_is_grafted_even_if_a_porter_has_it_first:
  steps:
    - command: {start_expedition: {island: island.rootlands}}
    - do: [{give_gear: {gear: gear.heartroot, count: 2}}]
    - wait_minutes: 1
    - command: {end_expedition: {}}
    - wait_for: {event: event.rootlands.a_graft}
    - choose: trunk
    - wait_for: {event: event.rootlands.a_graft}
    - expect_text: {contains: room for 4 more}
    - choose: door
    - expect: [counter.heartroot_grafts == 2]
