# Every number that sets the load is pinned here, so that retuning core does not move the figures.

balance.time:
  override: true
  real_ms_per_minute: 500
  max_ticks_per_frame: 8
  backlog_limit_minutes: 120
  chance_events_per_day: 3
  deadline_extension_minutes: 60
  important_priority: 80
  night: [18:00, 06:00]

balance.construction:
  override: true
  opening_layout: layout.crowded_inn
  rank_bounds:
    - {half_width: 12, top: 6, depth: 0}
    - {half_width: 18, top: 10, depth: 4}
    - {half_width: 24, top: 16, depth: 8}
    - {half_width: 32, top: 24, depth: 14}
    - {half_width: 40, top: 32, depth: 20}
    - {half_width: 48, top: 42, depth: 28}
    - {half_width: 60, top: 56, depth: 40}
  works:
    deposit_percent: 25
    stalled_warning_minutes: 1440
    max_builders: 2
    reach_cells: 2
    awkward_reach_percent: 75
    early_refund_percent: 75
    middle_refund_percent: 50
    late_refund_percent: 25
    demolition_minutes_percent: 40
    demolition_refund_percent: 25
    emergency_reputation: 3
    emergency_loss_percent: 25
    repair_percent: 30
    degraded_durability: 30
    degraded_quality: 15
  excavation:
    by_hardness:
      - {gold: 20, materials: 1, minutes: 30}
      - {gold: 50, materials: 1, minutes: 60}
      - {gold: 100, materials: 2, minutes: 120}
      - {gold: 200, materials: 4, minutes: 240}
    floors_per_hardness: 6
    hardness_variation_percent: 40
    shoring_hardness: 2
    shoring_span: 4
  walking:
    cost_per_minute: 100
    corridor_cost: 100
    stairs_cost: 150
    staff_door_cost: 120
    dirt_cost_percent: 50
    safe_security: 50
    crowding_cost: 75
    cell_capacity: 3
    slowest_percent: 25
    back_speed_percent: 150
    no_back_way_quality: [0, 0, 0, 0, 0, 0, 0]
    laden_stairs_percent: 50
    replan_minutes: 15
    stuck_minutes: 10
    max_path_failures: 3
  lifts:
    door_minutes: 2
    boarding_minutes: 1
    stuck_minutes: 30
    starvation_minutes: 60
  environment:
    base: 50
    other_layer_percent: 30
    other_floor_percent: 40
    noise_radius: 3
  mana:
    tree_output: [30, 50, 80, 130, 200, 300, 450]
    brownout_percent: 75
    brownout_speed_percent: 70
    min_outage_minutes: 10

balance.economy:
  override: true
  starting_gold: 100000
  starting_materials: 2000
  starting_reputation: 15
  materials_price: 10
  mana_price_per_thousand: 10
  tax_percent: 10
  built_asset_percent: 50
  bankrupt_after_settlements: 3
  neutral_satisfaction: 50
  satisfaction_per_reputation: 5
  max_daily_reputation: 5
  faith_satisfaction: 70
  quality_price_percent: 30
  debt_due_days: 3
  debt_repaid_percent: 60
  loan:
    gold: 3000
    daily_interest_percent: 2
  demand:
    by_hour:
      food: [70, 70, 70, 70, 70, 80, 110, 150, 150, 90, 80, 100, 160, 160, 90, 80, 80, 100, 170, 170, 140, 90, 80, 70]
      games: [120, 110, 100, 90, 80, 80, 80, 80, 80, 80, 80, 80, 90, 90, 90, 90, 100, 100, 110, 120, 125, 125, 125, 120]
    reputation_percent: 20
    unmet_need_points: 4
    price_rise_percent: 50
    wait_percent: 50
    fashion_points: 0  # The fashion is drawn from core's tags too.
    price_percent: 20
    arrivals_percent: 50
    utility_percent: 200
  goods:
    waste_item: item.busy.rubbish
    neutral_quality: 50
    quality_percent: 20
    stock_rounds: 9
    restock_at_percent: 85
    fuel_hours: 12
    reservation_minutes: 480
    restock_priority: 65
    put_away_priority: 55

balance.guest:
  override: true
  population_cap: 220
  schedule_profiles:
    always: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  arrivals:
    base_percent: 70
    percent_per_reputation: 2
    percent_at_full_heat: 50
    percent_when_full: 40
    wealth_percent_at_full_influence: 200
    max_failures: 3
  starting_need_spread: 20
  need_rates:
    moving: {hunger: 3, sleep: 2, leisure: 1}
    waiting: {hunger: 3, sleep: 1, leisure: 1}
    served: {hunger: 2, sleep: 1}
    asleep: {hunger: 1}
    hygiene_at_full_dirt: 10
    medical_at_full_harm: 10
    intimacy_day: 0
    intimacy_night: 2
  unmet_need: 70
  utility:
    need_relief: 8
    preference: 5
    quality: 3
    novelty: 20
    group_fit: 80
    craving: 3
    price_burden: 5
    travel_minutes: 2
    wait_minutes: 1
    risk: 6
    illegality: 2
    repetition: 250
  utility_jitter: 5
  exit_threshold: 0
  max_wait_minutes: 90
  shorter_wait_minutes: 30
  overstay_minutes: 90
  craving_decay_per_hour: 2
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
    interruption: 35
    danger: 25
    let_down: 25
  lodging:
    bedtime: 22:00
    sleepy_need: 70
    checkout_at: 08:00
    stay_after_checkout_minutes: 90
    rest_minutes: 120
    extend_satisfaction: 60
  mishaps:
    accident: incident.busy.accident
    accident_percent_at_full_risk: 20
    food_poisoning: incident.busy.accident
    food_poisoning_percent: 30
    unpaid_bill: incident.busy.fuss
    collapse: incident.busy.fuss

balance.staff:
  override: true
  candidates_per_day: 3
  trait_percent: 60
  shift_minutes: 720
  overtime_percent: 150
  hazard_percent: 20
  commute_minutes: 30
  late_after_minutes: 15
  meal_item: item.busy.stew
  meal_after_minutes: 480
  meal_minutes: 20
  carry_weight: 10
  operation_per_weight: 10
  max_carry_weight: 20
  operation_speed_percent: 60
  daily_skill_cap: 20
  clean_at_dirt: 25
  clean_minutes: 15
  tasks:
    serve: {priority: 80, interrupt_level: 1, keeps_progress: false, dangerous: false, deadline_minutes: 15}
    haul: {priority: 55, interrupt_level: 2, keeps_progress: false, dangerous: false, deadline_minutes: 120}
    craft: {priority: 60, interrupt_level: 1, keeps_progress: false, dangerous: false, deadline_minutes: 60}
    clean: {priority: 55, interrupt_level: 3, keeps_progress: true, dangerous: false, deadline_minutes: 180}
    build: {priority: 70, interrupt_level: 2, keeps_progress: true, dangerous: true, deadline_minutes: 240}
    rescue: {priority: 100, interrupt_level: 0, keeps_progress: true, dangerous: false, deadline_minutes: 10}
    guard: {priority: 95, interrupt_level: 0, keeps_progress: false, dangerous: true, deadline_minutes: 10}
    chore: {priority: 50, interrupt_level: 2, keeps_progress: true, dangerous: false, deadline_minutes: 360}
  dispatch:
    urgent_priority: 90
    skill_weight: 4
    role_weight: 100
    travel_weight: 3
    fatigue_weight: 2
    interrupt_cost: 150
    overtime_cost: 200
    detour_weight: 2
    haul_priority_weight: 10
    haul_deadline_weight: 100
    max_retries: 3
    blocked_minutes: 20
  fatigue:
    working: 9
    walking: 7
    idle: 3
    night_percent: 130
    resting: 40
    off_duty: 11
    in_bed: 18
    tired: 70
    tired_speed_percent: 80
    exhausted: 90
    break_minutes: 45
  stress:
    crowding: 10
    danger: 3
    relief: 2
    unpaid: 25
    high: 80
  morale:
    starting: 60
    drift_percent: 20
    paid: 2
    unpaid: -25
    fed: 2
    hungry: -4
    housed: 3
    successful: 1
    overtime: -3
    reckless_policy: -2
    low: 20
    strike_percent: 70
    late_percent: 30
    late_minutes: 60
    starting_loyalty: 50
    loyalty_step: 2
    resign_percent: 60
  health:
    accident: incident.busy.accident
    accident_per_thousand: 8
    stressed_accident_per_thousand: 30
    unfit: 35
    recovery_per_hour: 3
    first_aid_minutes: 15
    revived: 20
    unaided_minutes: 240
    stranded_minutes: 240
    flee_minutes: 30
  work_quality:
    base: 45
    skill_percent: 50
    level_points: 4
    morale_percent: 20
    fatigue_percent: 12
    stress_percent: 15

balance.authority:
  override: true
  heat_decay_per_day: 5
  suspicion_follow_percent: 20
  heat_per_illegal_purchase: 1
  illicit_gold_per_influence: 200
  max_daily_influence: 6
  guest_suspicion_percent: 50
  telling_suspicion: 40
  noise_for_heat: 85
  noise_heat_tenths: 2
  odds:
    base: 5
    heat_percent: 50
    suspicion_percent: 25
    overdue_case: 25
    reputation_percent: 10
    highest: 95
    first_day: 5
    days_between: 2

balance.relationship:
  override: true
  owner_quality: 10
  action_points: 3
  shield_per_rank: 3
  shield_recovery: 3
  guarded_recovery_percent: 20
  owner_stat_percent: 10
  intel_percent: 10
  repeat_penalties: [0, 25, 50, 75]
  threshold_step: 20
  route_jealousy: 30
  colleague_affinity: 3
  clash_affinity: -15
  rivalry_at: -25
  rivalry_stress: 10
  morale_percent: 5

balance.society:
  override: true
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

balance.crowd:
  override: true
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
