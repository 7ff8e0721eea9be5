balance.crowd:
  balance_version: 1
  rules:
    keep_side: right
    yield_ticks: 3
    pressure_per_denial: 3
    burst_at: 12
    burst_bonus: 100
    burst_ticks: 3
  scores: {rescue: 99, guard: 95, owner: 90, vip: 40, ordinary: 10, laden: 10}
  loser_pace_percent: 60
  jostle_satisfaction: 3
  most_jostles: 3
