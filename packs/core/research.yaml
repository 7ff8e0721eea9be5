# A campaign earns about 120 Faith, most of it late, so only some of these are learned in time to matter.

research.logistics.auto_order:
  display_name: Standing orders
  description: Any room can be told what to keep in stock, and orders it by itself.
  faith: 6
  minutes: 360

research.kitchen.pastry:
  display_name: Hot-water pastry
  description: A crust that survives a saddlebag. You can build a pie shop, for guests who will not wait for a table.
  faith: 4
  minutes: 360

research.kitchen.brewing:
  display_name: Brewing
  description: Barley, rainwater and patience. You can build a brewhouse, and stop paying the carrier for ale.
  faith: 6
  minutes: 480

research.care.herb_lore:
  display_name: Herb lore
  description: What grows in the forks of the Tree, and what it cures. You can plant a hanging garden, and a workshop can make bandages.
  faith: 6
  minutes: 480

research.comfort.featherbeds:
  display_name: Featherbeds
  description: The owls moult enough for a mattress a month. From rank 2 you can build a canopy suite, fit for a noble.
  faith: 12
  minutes: 720

research.faith.bell_founding:
  display_name: Bell founding
  description: A note that carries to the next valley. From rank 2 you can build a bell loft, which earns more Faith than a shrine.
  faith: 10
  minutes: 720

research.faith.star_charts:
  display_name: Star charts
  description: From the top boughs the sky has more stars than the books allow. From rank 2 you can build a star deck.
  faith: 14
  minutes: 720

research.trade.fair_measure:
  display_name: Fair measure
  description: Stamped weights, and a tariff on the wall. Guests who trust the scales pay a twentieth more, for a year.
  faith: 20
  minutes: 960
  research_requirements: [research.logistics.auto_order]
  actions: [{add_modifier: {target: prices, percent: 105, for_days: 365}}]

research.building.false_panels:
  display_name: False panels
  description: Joinery that looks like a wall. You can build false panels, which hide the rooms beside them.
  faith: 8
  minutes: 480

research.roots.mycology:
  display_name: Mycology
  description: Which of the things on the roots can be eaten twice. From rank 2 you can build a mushroom cellar, and make stew without meat.
  faith: 8
  minutes: 480

research.roots.distilling:
  display_name: Distilling
  description: What a turnip can become, given copper. From rank 2 you can build a still. The Wardens forbid it.
  faith: 6
  minutes: 600

research.roots.prize_rules:
  display_name: Rules of the ring
  description: No blades, no biting, and the house holds the stakes. From rank 2 you can dig a fighting pit. The Wardens forbid it.
  faith: 8
  minutes: 600
