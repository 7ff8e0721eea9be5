balance.guest:
  balance_version: 2
  population_cap: 200
  schedule_profiles:
    steady: [0, 0, 0, 0, 0, 0, 8, 6, 5, 4, 4, 6, 7, 5, 4, 4, 5, 8, 9, 9, 6, 3, 1, 0]
    early: [0, 0, 0, 0, 0, 2, 12, 9, 8, 6, 5, 5, 5, 4, 3, 3, 3, 3, 2, 2, 1, 0, 0, 0]
    evening: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 2, 2, 3, 5, 8, 9, 9, 8, 5, 2, 1]
    midday: [0, 0, 0, 0, 0, 0, 2, 2, 1, 1, 3, 8, 9, 6, 2, 1, 3, 5, 4, 1, 0, 0, 0, 0]
    late: [3, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 5, 7, 9, 9, 7, 5]
  arrivals:
    base_percent: 70
    percent_per_reputation: 2
    percent_at_full_heat: 70
    percent_when_full: 40
    wealth_percent_at_full_influence: 200
    max_failures: 3
  starting_need_spread: 20
  need_rates:
    moving: {hunger: 2, sleep: 2, leisure: 1}
    waiting: {hunger: 1, sleep: 1, leisure: 1}
    served: {hunger: 1, sleep: 1}
    asleep: {hunger: 1}
    hygiene_at_full_dirt: 10
    medical_at_full_harm: 10
    intimacy_day: 0
    intimacy_night: 2
  unmet_need: 70
  utility:
    need_relief: 8
    preference: 5
    wish: 400
    quality: 3
    novelty: 20
    group_fit: 80
    craving: 3
    price_burden: 5
    travel_minutes: 2
    wait_minutes: 3
    risk: 6
    illegality: 2
    repetition: 250
  utility_jitter: 5
  exit_threshold: 215
  max_wait_minutes: 90
  shorter_wait_minutes: 30
  look_elsewhere_percent: 200
  overstay_minutes: 90
  craving_decay_per_hour: 2
  rating_services: 4
  stand_in_minutes: 5
  outage_minutes: 60
  patience:
    comfort_percent: 30
    guided_minutes: 10
    crowding_minutes: 1
    tiredness_percent: 10
    failure_minutes: 8
    craving_percent: 30
    progress_minutes: 4
  satisfaction:
    hospitality_percent: 20
    uniform_percent: 20
    comfort_percent: 40
    price_percent: 25
    wait_percent: 60
    expectation_percent: 80
    wear_percent: 20
    interruption: 35
    danger: 25
    let_down: 25
  lodging:
    bedtime: 22:00
    sleepy_need: 70
    checkout_at: 08:00
    stay_after_checkout_minutes: 90
    rest_minutes: 120
    extend_satisfaction: 55
  mishaps:
    accident: incident.accident
    accident_percent_at_full_risk: 20
    food_poisoning: incident.food_poisoning
    food_poisoning_percent: 30
    unpaid_bill: incident.unpaid_bill
    collapse: incident.collapse
