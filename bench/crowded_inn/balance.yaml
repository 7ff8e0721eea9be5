balance.construction:
  override: true
  opening_layout: layout.crowded_inn

balance.economy:
  override: true
  starting_gold: 100000
  starting_materials: 2000

balance.staff:
  override: true
  tasks:
    build: {priority: 70}

# Guests come day and night, and faster than they leave, so the cap decides how many there are.
balance.guest:
  override: true
  population_cap: 218
  exit_threshold: -400
  schedule_profiles:
    always: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

patch.crowded_inn.crowds:
  select: guest.*
  edit: {arrivals_per_day: 2400, schedule_profile: always, wealth_min: 150, wealth_max: 400}

facility.leisure.dice_den:
  override: true
  opening_hours: [00:00, 00:00]
  heat_per_service: 0

facility.leisure.taproom:
  override: true
  opening_hours: [00:00, 00:00]

facility.faith.shrine:
  override: true
  queue_capacity: 6
