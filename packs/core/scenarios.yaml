# `event.finale.the_reckoning` judges these goals, since it has several endings to choose from.
scenario.lantern_night:
  display_name: Lantern Night
  description: The story. Old Tolliver has left you the Tree on trial, with a fortnight in which to make it flower.
  order: 10
  default: true
  story:
    - event.ch01
    - event.lesson
    - event.storm
    - event.drought
    - event.finale
    - event.holt
    - event.linden
    - event.mira
    - event.nettle
    - event.pike
  days: 14
  goals:
    - rank: {gte: 3}
    - text: The inn can pay its bills
      conditions: assets >= 0 and (debt == 0 or gold > 0)
  score:
    won: {text: The inn is yours, points: 2000, won: true}
    rank: {text: "The Tree at rank {rank}", points: (rank - 1) * 500}
    assets: {text: "Assets of {assets} gold", points: "max(assets, 0) / 20"}
    guests: {text: "Guests welcomed: {guests_lifetime}", points: guests_lifetime * 2}
    reputation: {text: "Reputation {reputation}", points: reputation * 15}
    influence: {text: "Influence {influence}", points: influence * 10}
    faith: {text: "Faith gathered: {faith_lifetime}", points: faith_lifetime * 2}
    convictions: {text: "Convictions: {convictions}", points: convictions * -250}

scenario.sandbox:
  display_name: Sandbox
  description: No deadline, no creditors and nothing locked. Build what you like, and grow the Tree when you please.
  order: 900
  flags: [sandbox]
  start: {gold: 50000, materials: 1000}
  bankruptcy: false
  unlock_all: true
