balance.relationship:
  balance_version: 1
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
  most_colleagues: 8
  clash_affinity: -15
  rivalry_at: -25
  rivalry_stress: 10
  morale_percent: 5
  duels:
    owner: {speed: 6, skill: 7, defense: 8, damage: 18, yields_at: 10}
    max_rounds: 8
    move_minutes: 10
    highest_roll: 9
    guard_defense: 5
    guard_opening: 4
    wounded_below: 50
    wounded_penalty: 2
    flee_percent: 60
    fear_on_defeat: 20
    recovery_per_day: 40
    incident: incident.duel
