guest.traveller:
  display_name: Traveller
  names: {a: Odo, b: Wren, c: Tamsin, d: Corvin, e: Hesper, f: Jory, g: Linnet, h: Bram}
  genders: {Odo: male, Tamsin: female, Corvin: male, Hesper: female, Jory: male, Linnet: female, Bram: male}
  tags: [common]
  arrivals_per_day: 14
  group_size_weights: [6, 3, 1, 0]
  wealth_min: 70
  wealth_max: 200
  stay_minutes: {min: 200, max: 400}
  base_patience: 35
  starting_needs: {hunger: 55, sleep: 35, hygiene: 40, leisure: 25, intimacy: 15}
  preference_weights: {welcome: 10, food: 10, lodging: 15, games: 10, drink: 10, trade: 35, music: 10, faith: -10}
  credit_limit_gold: 30
  extend_stay_percent: 15
  adult_verified: true
  expected_quality: 44
  wishes:
    meal:
      asks: Something hot, please. I have walked since dawn.
      tag: food
      points: 9
    bed:
      asks: It is too dark to go on. Have you a bed?
      tag: lodging
      points: 11
      arriving: [18:00, 03:00]
    wash:
      asks: I hear that the Tree has a bath. I need one.
      tag: bath
      points: 7
      from_day: 6
    keepsake:
      asks: I promised to bring home something from Lantern Night.
      tag: trade
      points: 7
      arriving: [06:00, 19:00]
      from_day: 10
  personality: {sociability: 55, curiosity: 60}
  sprite: sprite.person.traveller

guest.pilgrim:
  display_name: Pilgrim
  names: {a: Anselm, b: Perpetua, c: Ives, d: Clemence, e: Osric, f: Maud}
  genders: {Anselm: male, Perpetua: female, Ives: male, Clemence: female, Osric: male, Maud: female}
  tags: [common, devout]
  arrivals_per_day: 7
  group_size_weights: [3, 3, 2, 1]
  schedule_profile: early
  wealth_min: 40
  wealth_max: 110
  stay_minutes: {min: 200, max: 360}
  base_patience: 60
  starting_needs: {hunger: 50, sleep: 25, hygiene: 45, medical: 20, leisure: 20}
  preference_weights: {welcome: 10, faith: 40, quiet: 8, tea: 10, trade: 30, care: 20}
  quality_sensitivity: 80
  risk_tolerance: 20
  legal_sensitivity: 100
  expected_quality: 40
  price_sensitivity: 150
  wishes:
    prayer:
      asks: I have come a long way to pray in the branches.
      tag: faith
      points: 14
    tea:
      asks: A cup of tea, before the road again?
      tag: tea
      points: 9
      arriving: [06:00, 18:00]
      from_day: 4
  personality: {kindness: 70, boldness: 30, thrift: 55}
  sprite: sprite.person.pilgrim

guest.merchant:
  display_name: Merchant
  names: {a: Baltasar, b: Ysolde, c: Fenwick, d: Sabra, e: Quill}
  genders: {Baltasar: male, Ysolde: female, Fenwick: male, Sabra: female}
  tags: [wealthy]
  arrivals_per_day: 4
  schedule_profile: evening
  wealth_min: 180
  wealth_max: 400
  stay_minutes: {min: 180, max: 360}
  base_patience: 20
  starting_needs: {hunger: 50, sleep: 40, hygiene: 35, leisure: 35, intimacy: 30}
  preference_weights: {welcome: 10, lodging: 20, games: 20, bath: 10, trade: 35, luxury: 10, faith: -20}
  quality_sensitivity: 120
  min_quality: 35
  credit_limit_gold: 150
  extend_stay_percent: 30
  vip: true
  adult_verified: true
  expected_quality: 52
  price_sensitivity: 50
  wishes:
    bed:
      asks: Your best bed. I can tell the difference.
      tag: lodging
      points: 14
      min_quality: 64
      arriving: [17:00, 03:00]
    bath:
      asks: A proper bath, and not a bucket.
      tag: bath
      points: 10
      min_quality: 55
    dinner:
      asks: A dinner fit to close a bargain over.
      tag: food
      points: 10
      min_quality: 60
      from_rank: 2
  personality: {sociability: 60, thrift: 65}
  sells:
    item.supply.linen: {price: 8, count: 6}
    item.supply.bandages: {price: 5, count: 10}
    item.food.herbs: {price: 2, count: 12}
  buys:
    item.ware.charm: {price: 8, count: 6}
    item.drink.ale: {price: 4, count: 12}
    item.food.pie: {price: 6, count: 8}
  sprite: sprite.person.merchant

guest.adventurer:
  display_name: Adventurer
  names: {a: Kestrel, b: Dagny, c: Ulric, d: Fen, e: Marrow}
  genders: {Dagny: female, Ulric: male}
  tags: [rough]
  arrivals_per_day: 6
  unlock_rank: 2
  group_size_weights: [1, 2, 3, 3]
  schedule_profile: evening
  wealth_min: 90
  wealth_max: 300
  stay_minutes: {min: 180, max: 420}
  base_patience: 25
  starting_needs: {hunger: 65, sleep: 45, hygiene: 65, medical: 50, leisure: 35, intimacy: 30}
  need_rates: {hunger: 1}
  preference_weights: {food: 15, drink: 25, games: 15, fights: 30, care: 35, bath: 10, quiet: -5}
  quality_sensitivity: 70
  risk_tolerance: 85
  legal_sensitivity: 5
  credit_limit_gold: 60
  adult_verified: true
  expected_quality: 38
  price_sensitivity: 80
  wishes:
    drink:
      asks: Ale! And then we shall tell you about the troll.
      tag: drink
      points: 12
      arriving: [15:00, 01:00]
    bunk:
      asks: Anywhere to lie down, so long as it is cheap.
      tag: lodging
      points: 9
      max_price: 30
      arriving: [18:00, 03:00]
    stitches:
      asks: It is only a scratch. Has anyone a needle?
      tag: care
      points: 9
      from_day: 9
  personality: {boldness: 80, thrift: 35}
  sells: {item.food.monster_meat: {price: 5, count: 12}}
  sprite: sprite.person.adventurer

# Many, poor and in a hurry: they fill the tables at noon and never take a bed.
guest.woodcutter:
  display_name: Woodcutter
  names: {a: Garth, b: Nan, c: Tolly, d: Berrit, e: Hodge}
  genders: {Garth: male, Nan: female, Tolly: male, Berrit: female, Hodge: male}
  tags: [common, local]
  arrivals_per_day: 6
  group_size_weights: [3, 3, 1, 0]
  schedule_profile: midday
  wealth_min: 30
  wealth_max: 70
  stay_minutes: {min: 120, max: 220}
  base_patience: 20
  starting_needs: {hunger: 70, hygiene: 55, medical: 25, leisure: 25, intimacy: 15}
  preference_weights: {food: 15, drink: 20, fights: 15, lodging: -100, learning: -20}
  quality_sensitivity: 60
  risk_tolerance: 70
  credit_limit_gold: 20
  adult_verified: true
  expected_quality: 34
  price_sensitivity: 200
  wishes:
    bite:
      asks: A bite that a working man can pay for.
      tag: food
      points: 12
      max_price: 20
      arriving: [06:00, 19:00]
    rinse:
      asks: Just cold water, to get the resin off.
      tag: bath
      points: 9
      max_price: 6
      from_day: 5
  personality: {sociability: 65, curiosity: 30}
  sells: {item.supply.heartwood: {price: 10, count: 4}}
  sprite: sprite.person.woodcutter

# They stay long and stay on, and tell the Wardens of anything that they should not have seen.
guest.scholar:
  display_name: Scholar
  names: {a: Erasmus, b: Philippa, c: Lucan, d: Theodora, e: Nym}
  genders: {Erasmus: male, Philippa: female, Lucan: male, Theodora: female}
  tags: [learned]
  arrivals_per_day: 3
  wealth_min: 80
  wealth_max: 190
  stay_minutes: {min: 240, max: 480}
  base_patience: 45
  starting_needs: {hunger: 40, sleep: 35, hygiene: 25, leisure: 50}
  preference_weights: {learning: 40, tea: 20, quiet: 10, lodging: 10, social: -10}
  quality_sensitivity: 110
  risk_tolerance: 15
  legal_sensitivity: 85
  extend_stay_percent: 45
  adult_verified: true
  expected_quality: 48
  wishes:
    study:
      asks: Is there anywhere that one might read?
      tag: learning
      points: 15
    tea:
      asks: Tea, and nobody talking to me.
      tag: tea
      points: 9
      arriving: [06:00, 18:00]
      from_day: 4
  personality: {sociability: 35, boldness: 30, curiosity: 85}
  sprite: sprite.person.scholar

# The deepest purses on the road. They drive past an inn that has nothing of the first quality.
guest.noble:
  display_name: Noble
  names: {a: Lady Averil, b: Lord Peverel, c: Dame Isaude, d: Sir Emeric}
  genders: {Lady Averil: female, Lord Peverel: male, Dame Isaude: female, Sir Emeric: male}
  tags: [wealthy, highborn]
  arrivals_per_day: 2
  unlock_rank: 2
  group_size_weights: [2, 1, 0, 0]
  schedule_profile: evening
  wealth_min: 350
  wealth_max: 700
  stay_minutes: {min: 180, max: 360}
  base_patience: 12
  starting_needs: {hunger: 40, sleep: 45, hygiene: 40, leisure: 50, intimacy: 35}
  preference_weights: {luxury: 35, music: 20, tea: 15, lodging: 15, games: 10}
  quality_sensitivity: 150
  min_quality: 62
  risk_tolerance: 30
  legal_sensitivity: 50
  credit_limit_gold: 300
  extend_stay_percent: 25
  vip: true
  adult_verified: true
  expected_quality: 58
  price_sensitivity: 20
  wishes:
    luxury:
      asks: One was told that there would be something remarkable.
      tag: luxury
      points: 15
    music:
      asks: Does nobody here play?
      tag: music
      points: 10
      arriving: [13:00, 22:00]
  personality: {kindness: 30, thrift: 25}
  sprite: sprite.person.noble

# They come late, once the inn has a name in the roots, and spend freely only where the law does not look.
guest.smuggler:
  display_name: Smuggler
  names: {a: Sly Jenet, b: Moth, c: Two-Coats, d: Vesper, e: Dunnock}
  genders: {Sly Jenet: female, Dunnock: male}
  tags: [rough, underworld]
  arrivals_per_day: 8
  unlock_rank: 2
  group_size_weights: [3, 2, 0, 0]
  schedule_profile: late
  wealth_min: 160
  wealth_max: 380
  stay_minutes: {min: 180, max: 360}
  base_patience: 25
  starting_needs: {hunger: 45, sleep: 45, hygiene: 30, leisure: 45, intimacy: 45}
  preference_weights: {shady: 40, games: 20, drink: 15, welcome: -20, faith: -40, quiet: -10}
  quality_sensitivity: 60
  risk_tolerance: 90
  legal_sensitivity: 0
  adult_verified: true
  expected_quality: 34
  price_sensitivity: 50
  wishes:
    privacy:
      asks: Somewhere that nobody asks my name.
      tag: shady
      points: 14
    game:
      asks: Is there a game on tonight?
      tag: games
      points: 9
      from_day: 9
  conditions: [{influence: {gte: 5}}]
  personality: {sociability: 30, boldness: 70, kindness: 40}
  sells: {item.ware.contraband: {price: 20, count: 6}}
  buys: {item.drink.moonshine: {price: 9, count: 10}}
  sprite: sprite.person.smuggler
