quest.main.lantern_night:
  display_name: Lantern Night
  description: Grow the Tree to rank 3, and be able to pay your bills when the books close on the dawn after day 14.
  started_by: action
  goals: [{rank: {gte: 3}}]
  deadline_minutes: 20160

quest.main.the_wardens_charter:
  display_name: The wardens' charter
  description: The Road Wardens will charter a house of good name that has stood the test of time.
  conditions: [{rank: {gte: 4}}]
  started_by: itself
  goals: [{reputation: {gte: 55}}, {guests_lifetime: {gte: 1200}}]
  result: The charter is a yard long, and gives you the right to graze one goose on the highway.

quest.main.the_crown_of_the_tree:
  display_name: The crown of the Tree
  description: Make the inn as great as the tree that bears it.
  conditions: [{rank: {gte: 6}}]
  started_by: itself
  goals: [{facilities: {working: true, gte: 40}}]
  result: Guests in the top rooms have begun to complain of the noise from the stars.

# The lessons' goals count from the opening layout: each is one more than the inn starts with.

quest.lesson.another_room:
  display_name: Room for two more
  description: Open Build ({key.build}) and put a Twin room on a bough, with its door on a corridor.
  started_by: action
  goals: [{facilities: {facility: facility.lodging.twin_room, gte: 3}}]
  deadline_minutes: 600
  result: |
    It still smells of sawdust. Mira puts a sprig of something on each pillow, and 100 gold from Tolliver's jar in
    your hand.
  actions:
    - add_ledger_entry: {gold: 100}
    - &hiring {schedule_event: {event: event.lesson.hiring, after_minutes: 30}}
  failure_actions: [*hiring]

quest.lesson.another_pair_of_hands:
  display_name: A fifth apron
  description: Open Staff ({key.staff}) and hire one of today's candidates.
  started_by: action
  goals: [{staff_count: {gte: 5}}]
  deadline_minutes: 600
  result: |
    The newcomer is given an apron, a bowl of stew and a warning about the squirrels. Tolliver's jar pays 60 gold
    towards it.
  actions:
    - add_ledger_entry: {gold: 60}
    - &back {schedule_event: {event: event.lesson.front_and_back, after_minutes: 120}}
  failure_actions: [*back]

quest.lesson.the_back_of_the_house:
  display_name: The back of the house
  description: |
    Press {key.layer} to see the back. Lengthen the back corridor if you need to, and build Staff quarters or a
    Storeroom on it.
  started_by: action
  goals: [{facilities: {layer: back, gte: 2}}]
  deadline_minutes: 1080
  result: No guest will ever know that it is there. Behind the panelling the staff find ten good planks, and a cat.
  actions:
    - add_value: {materials: 10}
    - &boughs {schedule_event: {event: event.lesson.the_boughs, at: 08:30}}
  failure_actions: [*boughs]

quest.lesson.a_prayer_in_the_boughs:
  display_name: A prayer in the boughs
  description: Build a Leaf shrine above ground, and gather Faith from it and from happy guests.
  started_by: action
  goals: [{facilities: {facility: facility.faith.shrine, gte: 1}}, {faith_lifetime: {gte: 5}}]
  deadline_minutes: 2880
  result: |
    The ribbons on the shrine all lift at once, though there is no wind. "That's up," says Mira. "Down must wait until
    the Tree is rank 2 and has roots to spare. Meanwhile Faith pays for research, under Goals ({key.goals})."
  actions:
    - add_value: {reputation: 1}

quest.lesson.a_room_in_the_roots:
  display_name: A room in the roots
  description: Dig beneath a corridor, run stairs down, and build any room underground. A lawful one will do.
  started_by: action
  goals: [{facilities: {zone: underground, gte: 1}}]
  deadline_minutes: 5760
  result: |
    The diggers turn up a crock with 150 gold in it. "Front, back, up, down," says Mira. "That's all there is. The
    rest is washing up."
  actions:
    - add_ledger_entry: {gold: 150}

quest.pike.win_back_the_road:
  display_name: Win back the road
  description: |
    Pike can turn the signposts, but not what people say. Earn a name that travellers will go out of their way for.
  started_by: action
  goals: [{reputation: {gte: 30}}, {rank: {gte: 2}}]
  deadline_minutes: 4320
  result: The carters have taken to turning the signposts back as they pass, without slowing down.
  actions:
    - add_modifier: {target: arrivals, percent: 110, for_days: 2}
    - add_relationship_value: {with: character.pike, jealousy: 15}
  failure_result: The morning coach has changed its stop to the Gilded Stag. Pike waves from the step.
  failure_actions:
    - add_modifier: {target: arrivals, percent: 90, for_days: 2}

quest.nettle.room_below:
  display_name: Somewhere to put a barrel
  description: |
    Mother Nettle would take it kindly if there were a room underground. She does not say why. Digging opens at rank
    2.
  started_by: action
  goals: [{facilities: {zone: underground, gte: 1}}]
  deadline_minutes: 10080
  result: The room turns out to have one more door than you built. There are 250 gold in the teapot.
  actions:
    - add_ledger_entry: {gold: 250}
    - add_value: {influence: 4}
    - add_relationship_value: {with: character.nettle, trust: 10}
  failure_result: |
    "Never mind, dear," says Nettle. "I'll ask someone reliable."
  failure_actions:
    - add_relationship_value: {with: character.nettle, trust: -5}

quest.linden.company_for_a_seed:
  display_name: Company for a seed
  description: |
    Set out three Potted ferns, from Fittings under Build ({key.build}), so that the Tree's seed does not grow up proud.
  started_by: action
  goals: [{fixtures: {fixture: fixture.trim.potted_fern, gte: 3}}]
  deadline_minutes: 5760
  result: Two leaves come up, each the size of a thumbnail. The whole Tree leans over slightly to look.
  actions:
    - set_flag: the_seed_sprouted
    - add_value: {faith: 6}
    - add_relationship_value: {with: character.linden, affinity: 15, trust: 15}
  failure_result: The seed has gone back to sleep. "It will try again in a decade or so," says Linden.

quest.mira.a_table_worth_the_walk:
  display_name: A table worth the walk
  description: |
    Mira has bet the carrier that the Cafeteria will be at level 2 within three days. Click the room to improve it.
  conditions: [{happened: event.mira.the_slate}]
  goals:
    - text: Improve the Cafeteria to level 2
      conditions: [{facilities: {facility: facility.food.cafeteria, min_level: 2, gte: 1}}]
  deadline_minutes: 4320
  result: The carrier pays up, 120 gold, and stays for lunch. Mira serves him personally.
  actions:
    - add_ledger_entry: {gold: 120}
    - add_relationship_value: {with: character.mira, affinity: 10, trust: 5}
  failure_result: Mira has to groom the carrier's mule. She does not mention it, several times.
  failure_actions:
    - add_relationship_value: {with: character.mira, affinity: -8}

quest.holt.a_clean_page:
  display_name: A clean page
  description: Holt will speak up for a house that mends its ways. Let the Heat die down within four days.
  conditions: [{happened: event.ch01.first_inspection}, {heat: {gte: 20}}]
  goals: [{heat: {lte: 5}}]
  deadline_minutes: 5760
  result: He turns to a fresh page, and smooths it down with some ceremony.
  actions:
    - add_value: {reputation: 3, suspicion: -15}
    - add_relationship_value: {with: character.inspector_holt, trust: 20}
  failure_result: '"I had sharpened a pencil specially," says Holt.'
  failure_actions:
    - add_relationship_value: {with: character.inspector_holt, trust: -10}
