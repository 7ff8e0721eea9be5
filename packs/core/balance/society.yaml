balance.society:
  balance_version: 1
  personalities:
    spread: 30
    sway_percent: 30
    need_axes: {leisure: curiosity, intimacy: sociability}
  chats:
    chance: 60
    minutes: 5
    range_cells: 3
    questioning_chance: 60
    loyal_from: 75
  rumours:
    half_life_minutes: 1440
    retold_percent: 85
    weakest: 125
    lasts_minutes: 4320
    most_tellings: 1024
    most_demand: 10
  memories:
    capacity: 64
    kept_sights: 16
    half_life_minutes: 1440
    chat_mood: 2
    kindness_percent: 15
    incident_mood: -4
    close_from: 20
  haggling:
    thrift_percent: 20
    dislike_percent: 50
    scarcity_percent: 25
    lowest_price: 1
    highest_price: 1000
  annals:
    capacity: 128
    told_at_the_end: 14
