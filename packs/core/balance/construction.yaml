balance.construction:
  balance_version: 1
  opening_layout: layout.first_boughs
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
    middle_refund_from: 25
    middle_refund_percent: 50
    late_refund_from: 75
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
    floors_per_hardness: 3
    hardness_variation_percent: 40
    shoring_hardness: 2
    shoring_span: 4
  walking:
    cost_per_minute: 100
    corridor_cost: 100
    stairs_cost: 250
    staff_door_cost: 120
    dirt_cost_percent: 50
    safe_security: 50
    crowding_cost: 75
    cell_capacity: 3
    slowest_percent: 25
    back_speed_percent: 200
    no_back_way_quality: [0, 0, 0, 6, 9, 12, 15]
    laden_stairs_percent: 50
    replan_minutes: 15
    stuck_minutes: 10
    max_path_failures: 3
  lifts:
    door_minutes: 1
    boarding_minutes: 0
    stuck_minutes: 30
    starvation_minutes: 60
  environment:
    base: 50
    other_layer_percent: 30
    other_floor_percent: 40
    noise_radius: 3
    noise_falloff_percent: 30
    noise_kept_percent: 50
  mana:
    tree_output: [30, 50, 80, 130, 200, 300, 450]
    brownout_percent: 75
    brownout_speed_percent: 70
    min_outage_minutes: 10
