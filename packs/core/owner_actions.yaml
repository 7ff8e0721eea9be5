owner_action.talk:
  display_name: Talk
  target_filter: {staff: true}
  base_damage: 8
  owner_stat: reputation
  effects: {affinity: 4, trust: 3}

owner_action.gift:
  display_name: Give a present
  gold: 120
  target_filter: {staff: true}
  cooldown_minutes: 720
  success: {base: 70, affinity_percent: 40}
  base_damage: 20
  effects: {affinity: 10, obligation: 8}
  failure_actions: [{add_relationship_value: {with: target, trust: -3}}]
  failure_result: "{target} asks what you want for it."

owner_action.lean_on:
  display_name: Lean on
  conditions: [{influence: {gte: 10}}]
  success: {base: 55, fear_percent: 50}
  risk: 3
  base_damage: 25
  max_damage: 35
  owner_stat: influence
  effects: {fear: 15, affinity: -8}
  failure_actions: [{add_relationship_value: {with: target, affinity: -12}}]
  failure_result: "{target} is not impressed."
