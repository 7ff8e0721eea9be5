balance.time:
  balance_version: 1
  real_ms_per_minute: 500
  max_ticks_per_frame: 8
  backlog_limit_minutes: 120
  chance_events_per_day: 3
  deadline_extension_minutes: 60

balance.economy:
  balance_version: 1
  starting_gold: 6000
  starting_reputation: 15
  tax_percent: 10
  built_asset_percent: 50
  bankrupt_after_settlements: 3
  neutral_satisfaction: 50
  satisfaction_per_reputation: 5
  max_daily_reputation: 5
  faith_satisfaction: 70

balance.guest:
  balance_version: 1
  population_cap: 200
  schedule_profiles:
    #         00 01 02 03 04 05 06 07 08 09 10 11 12 13 14 15 16 17 18 19 20 21 22 23
    steady:  [ 0, 0, 0, 0, 0, 0, 8, 6, 5, 4, 4, 6, 7, 5, 4, 4, 5, 8, 9, 9, 6, 3, 1, 0]
    early:   [ 0, 0, 0, 0, 0, 2, 12, 9, 8, 6, 5, 5, 5, 4, 3, 3, 3, 3, 2, 2, 1, 0, 0, 0]
    evening: [ 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 2, 2, 3, 5, 8, 9, 9, 8, 5, 2, 1]
  arrivals_base_percent: 70
  arrivals_percent_per_reputation: 2
  arrivals_percent_at_full_heat: 50
  starting_need_spread: 20
  night: [18:00, 06:00]
  utility:
    need_relief: 8
    preference: 5
    quality: 3
    novelty: 20
    price_burden: 5
    travel_minutes: 2
    wait_minutes: 3
    repetition: 250
  utility_jitter: 5
  exit_threshold: 220
  checkout_at: 08:00
  stay_after_checkout_minutes: 90
  wait_penalty_percent: 80
  price_penalty_percent: 20
  let_down_satisfaction: 25

balance.staff:
  balance_version: 1

balance.authority:
  balance_version: 1
  heat_decay_per_day: 5
  suspicion_follow_percent: 20

balance.relationship:
  balance_version: 1

balance.construction:
  balance_version: 1
  opening_layout: layout.first_boughs
  walk_cost_per_minute: 100
  walkway_cost: 100
  stairs_cost: 150
