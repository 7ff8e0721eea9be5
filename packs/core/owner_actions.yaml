owner_action.talk:
  display_name: Have a heart-to-heart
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

owner_action.dry_the_dishes:
  display_name: Dry while she washes
  action_points: 2
  target_filter: {characters: [character.mira]}
  daily_limit: 1
  base_damage: 15
  effects: {affinity: 8, trust: 8}
  result: She does a few of yours again, but she waits until you are not looking.

owner_action.go_through_the_books:
  display_name: Go through the books together
  action_points: 2
  conditions: [{heat: {lt: 30}}]
  target_filter: {characters: [character.inspector_holt]}
  daily_limit: 1
  base_damage: 12
  effects: {trust: 8}
  actions: [{add_value: {suspicion: -3}}]
  result: He finds an error of two gold in your favour, and is happy all afternoon.

owner_action.hold_the_wool:
  display_name: Hold her wool
  action_points: 2
  target_filter: {characters: [character.nettle]}
  daily_limit: 1
  risk: 1
  base_damage: 12
  effects: {affinity: 4, trust: 8}
  result: With both hands tied you learn a great deal, none of which you can repeat.

owner_action.ask_his_advice:
  display_name: Ask his advice
  action_points: 2
  target_filter: {characters: [character.pike]}
  daily_limit: 1
  base_damage: 18
  effects: {affinity: 8, trust: 5, jealousy: -8}
  result: It takes two hours, and ten minutes of it are very good.

owner_action.listen_to_the_tree:
  display_name: Listen to the Tree
  action_points: 2
  target_filter: {characters: [character.linden]}
  daily_limit: 1
  base_damage: 12
  effects: {affinity: 5, trust: 6}
  actions: [{add_value: {faith: 2}}]
  result: You hear part of a vowel.
