guest.traveller:
  display_name: Traveller
  names: {a: Odo, b: Wren, c: Tamsin, d: Corvin, e: Hesper, f: Jory, g: Linnet, h: Bram}
  tags: [common]
  arrivals_per_day: 19
  group_size_weights: [6, 3, 1, 0]
  wealth_min: 70
  wealth_max: 200
  base_patience: 35
  starting_needs: {hunger: 55, sleep: 35, hygiene: 40, leisure: 25, intimacy: 15}
  preference_weights: {welcome: 10, food: 10, lodging: 15, games: 10, drink: 10, faith: -10}
  credit_limit_gold: 30
  extend_stay_percent: 15
  adult_verified: true
  sprite: sprite.person.traveller

guest.pilgrim:
  display_name: Pilgrim
  names: {a: Anselm, b: Perpetua, c: Ives, d: Clemence, e: Osric, f: Maud}
  tags: [common, devout]
  arrivals_per_day: 9
  group_size_weights: [3, 3, 2, 1]
  schedule_profile: early
  wealth_min: 40
  wealth_max: 110
  base_patience: 60
  starting_needs: {hunger: 50, sleep: 25, hygiene: 45, medical: 20, leisure: 20}
  preference_weights: {welcome: 10, faith: 40, quiet: 8}
  quality_sensitivity: 80
  risk_tolerance: 20
  legal_sensitivity: 100
  sprite: sprite.person.pilgrim

guest.merchant:
  display_name: Merchant
  names: {a: Baltasar, b: Ysolde, c: Fenwick, d: Sabra, e: Quill}
  tags: [wealthy]
  arrivals_per_day: 5
  schedule_profile: evening
  wealth_min: 180
  wealth_max: 400
  stay_minutes: {min: 180, max: 360}
  base_patience: 20
  starting_needs: {hunger: 50, sleep: 40, hygiene: 35, leisure: 35, intimacy: 30}
  preference_weights: {welcome: 10, lodging: 20, games: 20, bath: 10, faith: -20}
  quality_sensitivity: 120
  min_quality: 40
  credit_limit_gold: 150
  extend_stay_percent: 30
  vip: true
  adult_verified: true
  sprite: sprite.person.merchant

guest.adventurer:
  display_name: Adventurer
  names: {a: Kestrel, b: Dagny, c: Ulric, d: Fen, e: Marrow}
  tags: [rough]
  arrivals_per_day: 8
  unlock_rank: 2
  group_size_weights: [1, 2, 3, 3]
  schedule_profile: evening
  wealth_min: 90
  wealth_max: 300
  stay_minutes: {min: 180, max: 420}
  base_patience: 25
  starting_needs: {hunger: 65, sleep: 45, hygiene: 65, medical: 45, leisure: 35, intimacy: 30}
  need_rates: {hunger: 1}
  preference_weights: {food: 15, drink: 25, games: 15, care: 10, quiet: -5}
  quality_sensitivity: 70
  risk_tolerance: 85
  legal_sensitivity: 5
  credit_limit_gold: 60
  adult_verified: true
  sprite: sprite.person.adventurer
