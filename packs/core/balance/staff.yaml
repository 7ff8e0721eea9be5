balance.staff:
  balance_version: 2
  candidates_per_day: 3
  trait_percent: 60
  shift_minutes: 720
  overtime_percent: 150
  hazard_percent: 20
  commute_minutes: 30
  late_after_minutes: 15
  meal_item: item.food.stew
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
    serve: {priority: 80, interrupt_level: 1, dangerous: false, deadline_minutes: 15}
    haul: {priority: 55, interrupt_level: 2, dangerous: false, deadline_minutes: 120}
    craft: {priority: 60, interrupt_level: 1, keeps_progress: false, dangerous: false, deadline_minutes: 60}
    clean: {priority: 45, interrupt_level: 3, keeps_progress: true, dangerous: false, deadline_minutes: 180}
    build: {priority: 50, interrupt_level: 2, keeps_progress: true, dangerous: true, deadline_minutes: 240}
    rescue: {priority: 100, interrupt_level: 0, keeps_progress: true, dangerous: false, deadline_minutes: 10}
    guard: {priority: 95, interrupt_level: 0, dangerous: true, deadline_minutes: 10}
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
    working: 10
    walking: 9
    idle: 3
    night_percent: 130
    resting: 40
    off_duty: 10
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
    overworked: -4
    reckless_policy: -2
    low: 30
    strike_percent: 70
    overwork_strike_percent: 50
    late_percent: 30
    late_minutes: 60
    starting_loyalty: 50
    loyalty_step: 2
    resign_percent: 60
  health:
    accident: incident.work_accident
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
