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
