# Praise and complaint, which move demand once guests take them up the road.

rumour.praise.table:
  display_name: A good table
  text: "{place}: worth the climb on an empty stomach."
  starts_from:
    - service: {tag: food, satisfaction: {gte: 68}}
    - service: {tag: tea, satisfaction: {gte: 68}}
  chance: 25
  demand_tenths: 2

rumour.praise.bed:
  display_name: A good night
  text: "{place}: the bough rocks you to sleep, and nothing bites."
  starts_from: [{service: {tag: lodging, illicit: false, satisfaction: {gte: 65}}}]
  chance: 40
  demand_tenths: 4
  tags: [lodging]

rumour.praise.wonder:
  display_name: Not to be missed
  text: "{place}: there is nothing like it between here and the sea."
  starts_from:
    - service: {tag: faith, satisfaction: {gte: 68}}
    - service: {tag: bath, satisfaction: {gte: 68}}
    - service: {tag: learning, satisfaction: {gte: 68}}
    - service: {tag: music, satisfaction: {gte: 68}}
  chance: 20
  demand_tenths: 2

rumour.complaint.service:
  display_name: Poorly served
  text: "{place}: you would be better looked after in a ditch."
  starts_from: [{service: {satisfaction: {lt: 40}}}]
  chance: 30
  demand_tenths: -3

rumour.complaint.poison:
  display_name: Something in the stew
  text: "{place}: somebody ate there and turned green."
  starts_from: [{incident: incident.food_poisoning}]
  demand_tenths: -15
  evidence: 2

rumour.complaint.thieves:
  display_name: Light fingers
  text: Keep a hand on your purse at the Tree.
  starts_from: [{incident: incident.pickpocket}]
  demand_tenths: -5

rumour.complaint.crush:
  display_name: All elbows
  text: The stairs at the Tree are all elbows.
  starts_from: [{jostle: {}}]
  chance: 40
  demand_tenths: -1

# What an inspector would like to hear. Some of it is good for trade, too.

rumour.vice.games:
  display_name: Games in the roots
  text: "{place}: knock twice, and bring more than you can afford to lose."
  starts_from: [{service: {tag: games, illicit: true}}]
  chance: 35
  demand_tenths: 2
  tags: [games]
  evidence: 5

rumour.vice.dealings:
  display_name: No questions asked
  text: "{place}: nobody there has ever seen a Warden's stamp."
  starts_from: [{service: {tag: shady, illicit: true}}]
  chance: 25
  demand_tenths: 2
  tags: [shady]
  evidence: 5

rumour.vice.fighting:
  display_name: Blood on the boards
  text: "{place}: there were teeth in the sweepings."
  starts_from: [{incident: incident.brawl}, {incident: incident.duel}]
  chance: 60
  demand_tenths: -4
  evidence: 3

# Tales that events start.

rumour.tale.the_cure:
  display_name: The stew that cures
  text: The stew at the Tree made a dead man walk, and he asked for seconds.
  demand_tenths: 5
  tags: [food]
  evidence: 1

rumour.tale.woodworm:
  display_name: Woodworm
  text: The Tree is only standing because the woodworm are holding hands.
  demand_tenths: -6
  tags: [lodging]

rumour.tale.pikes_cuff:
  display_name: Pike's cuff
  text: The keeper of the Stag lunches at the Tree, and brings his own sawdust.
  demand_tenths: 4
  tags: [food]

rumour.tale.the_stairs:
  display_name: The famous stairs
  text: You have not been to the north until you have been stuck on the stairs at the Tree.
  demand_tenths: 2

rumour.tale.the_tour:
  display_name: Every door
  text: There are ninety doors at the Tree, and one of them opens on a nest.
  demand_tenths: 3

rumour.tale.the_back_rooms:
  display_name: The back rooms
  text: There are rooms at the Tree that are not on the Wardens' plan.
  evidence: 3

rumour.tale.sharp_keeper:
  display_name: A sharp keeper
  text: Shake hands with the keeper of the Tree, and then count your fingers.
  demand_tenths: -3
