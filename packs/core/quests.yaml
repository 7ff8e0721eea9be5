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
