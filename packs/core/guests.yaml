guest.traveller:
  display_name: Traveller
  names: {a: Odo, b: Wren, c: Tamsin, d: Corvin, e: Hesper, f: Jory, g: Linnet, h: Bram}
  tags: [common]
  arrivals_per_day: 17
  wealth_min: 70
  wealth_max: 200
  base_patience: 35
  starting_needs: {hunger: 55, sleep: 35, hygiene: 40, leisure: 25, intimacy: 15}
  need_rates: {hunger: 2, sleep: 2, hygiene: 1, leisure: 1, intimacy: 2}
  preference_weights: {welcome: 10, food: 10, lodging: 15, games: 10, faith: -10}
  adult_verified: true
  sprite: sprite.person.traveller

guest.pilgrim:
  display_name: Pilgrim
  names: {a: Anselm, b: Perpetua, c: Ives, d: Clemence, e: Osric, f: Maud}
  tags: [common, devout]
  arrivals_per_day: 8
  schedule_profile: early
  wealth_min: 40
  wealth_max: 110
  base_patience: 60
  starting_needs: {hunger: 50, sleep: 25, hygiene: 45, medical: 20, leisure: 20}
  need_rates: {hunger: 2, sleep: 1, hygiene: 1, leisure: 1}
  preference_weights: {welcome: 10, faith: 40, quiet: 8}
  quality_sensitivity: 80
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
  need_rates: {hunger: 2, sleep: 2, hygiene: 1, leisure: 1, intimacy: 2}
  preference_weights: {welcome: 10, lodging: 20, games: 20, bath: 10, faith: -20}
  quality_sensitivity: 120
  adult_verified: true
  sprite: sprite.person.merchant
