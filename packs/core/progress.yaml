research.logistics.auto_order:
  display_name: Standing orders
  description: Any room can be told what to keep in stock, and orders it by itself.
  faith: 15
  minutes: 360

investment.road.milestones:
  display_name: Milestones on the north road
  description: Each one says how far it is to the Tree. In three days, more travellers come for a fortnight.
  gold: 1200
  days: 3
  actions: [{add_modifier: {target: arrivals, percent: 120, for_days: 14}}]

quest.main.the_wardens_charter:
  display_name: The wardens' charter
  description: The Road Wardens will charter a house of good name that has stood the test of time.
  conditions: [{rank: {gte: 4}}]
  started_by: itself
  goals: [{reputation: {gte: 55}}, {guests_lifetime: {gte: 1200}}]

quest.main.the_crown_of_the_tree:
  display_name: The crown of the Tree
  description: Make the inn as great as the tree that bears it.
  conditions: [{rank: {gte: 6}}]
  started_by: itself
  goals: [{facilities: {working: true, gte: 40}}]
