# More come than there is room for, day and night, so the cap decides how many there are.
guest.busy.traveller:
  display_name: Traveller
  arrivals_per_day: 900
  schedule_profile: always
  group_size_weights: [6, 3, 1, 0]
  wealth_min: 150
  wealth_max: 400
  stay_minutes: {min: 240, max: 480}
  base_patience: 50
  starting_needs: {hunger: 55, sleep: 35, hygiene: 40, leisure: 30, intimacy: 15}
  preference_weights: {welcome: 30, food: 10, games: 10, drink: 10}
  credit_limit_gold: 30
  extend_stay_percent: 15
  adult_verified: true

guest.busy.pilgrim:
  extends: guest.busy.traveller
  display_name: Pilgrim
  arrivals_per_day: 600
  group_size_weights: [3, 3, 2, 1]
  base_patience: 70
  starting_needs: {medical: 20}
  preference_weights: {welcome: 30, faith: 30, quiet: 8}
  risk_tolerance: 20
  legal_sensitivity: 100
  adult_verified: false

guest.busy.merchant:
  extends: guest.busy.traveller
  display_name: Merchant
  base_patience: 35
  preference_weights: {welcome: 30, games: 20, bath: 10, faith: -20}
  quality_sensitivity: 120
  vip: true

role.busy.host:
  display_name: Host
  permitted_task_tags: [serve, clean, haul, rescue]
  base_wage: 70
  starting_skills: {hospitality: {min: 150, max: 450}, operation: {min: 50, max: 200}}
  legal_permissions: [spirits, gambling]

role.busy.cook:
  display_name: Cook
  permitted_task_tags: [craft, haul, rescue]
  base_wage: 80
  starting_skills: {cooking: {min: 200, max: 500}, operation: {min: 50, max: 250}}

role.busy.porter:
  display_name: Porter
  permitted_task_tags: [haul, build, clean, rescue]
  base_wage: 55
  starting_skills: {operation: {min: 200, max: 500}}

role.busy.cleaner:
  display_name: Cleaner
  permitted_task_tags: [clean, haul, rescue]
  base_wage: 45
  starting_skills: {operation: {min: 150, max: 400}}

role.busy.builder:
  display_name: Builder
  permitted_task_tags: [build, rescue]
  base_wage: 85
  starting_skills: {operation: {min: 450, max: 800}}

role.busy.medic:
  display_name: Medic
  permitted_task_tags: [rescue, serve]
  base_wage: 100
  starting_skills: {medicine: {min: 300, max: 650}}

race.busy.troll:
  display_name: Troll
  names: {a: Moss, b: Flint, c: Scree}

incident.busy.accident: {display_name: Someone has been hurt., injury: 35, staff_stress: 4}
incident.busy.fuss: {display_name: There has been a fuss., staff_stress: 3}
