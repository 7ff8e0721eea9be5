balance.authority:
  balance_version: 1
  heat_decay_per_day: 5
  suspicion_follow_percent: 20
  heat_per_illegal_purchase: 1
  illicit_gold_per_influence: 200
  max_daily_influence: 6
  guest_suspicion_percent: 50
  telling_suspicion: 40
  suspicion_per_telling: 1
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
  patrol:
    inspector_name: Inspector
    inspector_sprite: sprite.person.inspector
    hours: [11:00, 21:00]
    check_in_minutes: 10
    budget_minutes: 150
    minutes_per_level: 30
    warrant_level: 2
    search_minutes: 12
    review_minutes: 20
    sight_cells: 6
    trace_cells: 2
    hidden_at_concealment: 70
    hunch_at_suspicion: 20
    hunch_error_cells: 4
    declared_score: 5
    lead_score: 30
    hunch_score: 20
    incident_score: 15
    suspect_weight: 5
    evidence_weight: 4
    travel_weight: 2
  evidence:
    illicit_room: 12
    shut_illicit_room: 5
    per_guest_caught: 2
    risky_policy: 5
    illegal_goods: 10
    testimony: 3
    undeclared_gold_per_point: 300
    most_from_books: 20
    unpaid_wages: 6
    lasts_days: 7
  penalties:
    thresholds: [1, 10, 25, 40, 60, 80]
    fine_per_point: 50
    closure_minutes: 1440
    arrest_percent: 70
    detention_minutes: 2880
    reputation: [10, 20]
    case_days: 3
    case_heat: 20
    raid: raid.wardens
    raid_after_minutes: 360
  defense:
    hours: [21:00, 02:00]
    round_minutes: 5
    defenders: 4
    guard_strength: 8
    skill_per_strength: 40
    fatigue_percent: 40
    terrain_percent: 20
    command: 10
    per_extra_entry: 5
    hit_percent: 18
    harm_percent: 55
    luck_percent: 25
    door_integrity: 60
    incident: incident.brawl
