investment.road.milestones:
  display_name: Milestones on the north road
  description: Each one says how far it is to the Tree. In three days, more travellers come for a fortnight.
  gold: 1200
  days: 3
  actions: [{add_modifier: {target: arrivals, percent: 115, for_days: 14}}]

investment.road.pilgrims_well:
  display_name: A well on the pilgrims' way
  description: It will never earn a penny. In four days it is blessed in your name, and more pilgrims come by for a fortnight.
  gold: 1500
  days: 4
  actions:
    - add_value: {faith: 8, reputation: 3}
    - add_modifier: {target: arrivals, tag: devout, percent: 130, for_days: 14}
  result: The first bucket comes up sweet, and somebody ties a ribbon to the windlass.

investment.trade.caravan_share:
  display_name: A share in a salt caravan
  description: Five days there and back. Three in four come home with half as much again; the fourth meets bandits.
  gold: 1000
  days: 5
  repeatable: true
  actions:
    - random:
        home: {weight: 3, result: "The caravan is home, and your share is 1,500 gold.", actions: [{add_ledger_entry: {gold: 1500}}]}
        robbed: {result: "The drovers walk in barefoot. They have saved 300 gold of yours.", actions: [{add_ledger_entry: {gold: 300}}]}

investment.roots.a_clerks_pension:
  display_name: A pension for a Wardens' clerk
  description: In two days he retires, and your file is mislaid on his last afternoon. Those in the know will notice.
  gold: 1400
  days: 2
  conditions: [{influence: {gte: 10}}]
  repeatable: true
  actions: [{add_value: {heat: -25, suspicion: -20, influence: 3, reputation: -2}}]
  result: The Wardens have turned their archive upside down, and cannot find a page with your name on it.
