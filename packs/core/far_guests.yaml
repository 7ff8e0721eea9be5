# The guests of ranks 3 to 7. Most come only to an inn that has the room for which they make the journey.

# Whole parties at dusk, who want a roast and straw to lie on.
guest.drover:
  display_name: Drover
  names: {a: Gam, b: Tibby, c: Rulf, d: Marl, e: Bess, f: Cuddy}
  genders: {Gam: male, Tibby: female, Rulf: male, Bess: female, Cuddy: male}
  tags: [common]
  arrivals_per_day: 12
  unlock_rank: 3
  conditions: [{facilities: {facility: facility.lodging.caravan_yard, gte: 1}}]
  group_size_weights: [0, 1, 3, 3]
  schedule_profile: evening
  wealth_min: 90
  wealth_max: 180
  stay_minutes: {min: 300, max: 480}
  base_patience: 45
  starting_needs: {hunger: 70, sleep: 55, hygiene: 55, leisure: 35, intimacy: 20}
  expected_quality: 34
  price_sensitivity: 150
  wishes:
    feast:
      asks: Meat, and a table long enough for all of us.
      tag: feast
      points: 10
    straw:
      asks: Somewhere to lie where we can hear the mules.
      tag: caravan
      points: 9
  preference_weights: {caravan: 45, feast: 35, drink: 15, lofty: -30, learning: -20}
  quality_sensitivity: 70
  risk_tolerance: 70
  extend_stay_percent: 20
  adult_verified: true
  personality: {sociability: 70, thrift: 60}
  sells: {item.food.monster_meat: {price: 4, count: 24}}
  sprite: sprite.person.drover

# Rich, and unused to waiting or to stairs.
guest.rider:
  display_name: Griffin rider
  names: {a: Aquila, b: Swift, c: Isolt, d: Gyr, e: Merle}
  genders: {Aquila: female, Isolt: female, Gyr: male}
  tags: [wealthy]
  arrivals_per_day: 9
  unlock_rank: 4
  conditions: [{facilities: {facility: facility.lodging.griffin_roost, gte: 1}}]
  group_size_weights: [2, 2, 1, 0]
  schedule_profile: evening
  wealth_min: 300
  wealth_max: 560
  stay_minutes: {min: 240, max: 420}
  base_patience: 15
  starting_needs: {hunger: 60, sleep: 55, hygiene: 45, leisure: 45, intimacy: 30}
  expected_quality: 48
  price_sensitivity: 40
  wishes:
    perch:
      asks: She will not sleep below the seventh floor, and I will not sleep without her.
      tag: roost
      points: 12
    supper:
      asks: Supper for me. She has had a sheep.
      tag: food
      points: 7
      min_quality: 60
  preference_weights: {roost: 50, lofty: 25, feast: 15, games: 15, deep: -60}
  quality_sensitivity: 120
  min_quality: 45
  risk_tolerance: 90
  extend_stay_percent: 30
  vip: true
  adult_verified: true
  personality: {boldness: 85, thrift: 30}
  sprite: sprite.person.rider

# They come off shift at all hours, filthy, and dislike the sky.
guest.delver:
  display_name: Delver
  names: {a: Orm, b: Thrudi, c: Skarn, d: Galena, e: Borr, f: Mica}
  genders: {Orm: male, Thrudi: female, Skarn: male, Galena: female, Borr: male, Mica: female}
  tags: [rough]
  arrivals_per_day: 13
  unlock_rank: 4
  conditions: [{facilities: {facility: facility.lodging.delvers_hall, gte: 1}}]
  group_size_weights: [1, 2, 2, 2]
  wealth_min: 180
  wealth_max: 360
  stay_minutes: {min: 360, max: 480}
  base_patience: 60
  starting_needs: {hunger: 60, sleep: 55, hygiene: 80, medical: 30, leisure: 35, intimacy: 25}
  expected_quality: 38
  wishes:
    bunk:
      asks: A bunk with good rock over it.
      tag: deep
      points: 11
    wash:
      asks: There is a dwarf under this, somewhere.
      tag: bath
      points: 8
  preference_weights: {deep: 50, feast: 20, drink: 25, fights: 20, lofty: -80}
  quality_sensitivity: 80
  risk_tolerance: 90
  legal_sensitivity: 10
  extend_stay_percent: 45
  adult_verified: true
  personality: {sociability: 45, boldness: 65, thrift: 70}
  buys: {item.supply.crystal: {price: 14, count: 10}}
  sprite: sprite.person.delver

# The town comes out for the evening, all at once, and goes home to bed.
guest.playgoer:
  display_name: Playgoer
  names: {a: Araminta, b: Florian, c: Dulcie, d: Crispin, e: Lavinia, f: Jocelyn}
  genders: {Araminta: female, Florian: male, Dulcie: female, Crispin: male, Lavinia: female}
  tags: [local]
  arrivals_per_day: 18
  unlock_rank: 5
  conditions: [{facilities: {facility: facility.leisure.playhouse, gte: 1}}]
  group_size_weights: [0, 4, 1, 2]
  schedule_profile: evening
  wealth_min: 120
  wealth_max: 260
  stay_minutes: {min: 300, max: 420}
  base_patience: 40
  starting_needs: {hunger: 45, leisure: 70, intimacy: 45}
  expected_quality: 46
  wishes:
    play:
      asks: We have come all this way for the play.
      tag: theatre
      points: 14
  preference_weights: {theatre: 60, music: 15, tea: 20, trade: 20, lodging: -100}
  quality_sensitivity: 110
  min_quality: 40
  risk_tolerance: 30
  legal_sensitivity: 50
  adult_verified: true
  personality: {sociability: 80, curiosity: 60}
  sprite: sprite.person.playgoer

# Few, but each keeps a bed for days, and will go nowhere that is risky.
guest.convalescent:
  display_name: Convalescent
  names: {a: Aunt Verity, b: Old Ambrose, c: Widow Lace, d: Master Pell}
  genders: {Aunt Verity: female, Old Ambrose: male, Widow Lace: female, Master Pell: male}
  tags: [wealthy]
  arrivals_per_day: 6
  unlock_rank: 5
  conditions: [{facilities: {facility: facility.care.sun_ward, gte: 1}}]
  group_size_weights: [3, 1, 0, 0]
  schedule_profile: midday
  wealth_min: 450
  wealth_max: 700
  stay_minutes: {min: 300, max: 480}
  base_patience: 50
  starting_needs: {hunger: 30, sleep: 55, hygiene: 30, medical: 48, leisure: 40}
  expected_quality: 46
  price_sensitivity: 60
  wishes:
    cure:
      asks: My physician says sunlight, and no relations.
      tag: cure
      points: 13
    tea:
      asks: Weak tea, dear, and not too hot.
      tag: tea
      points: 6
  preference_weights: {cure: 60, quiet: 20, tea: 25, learning: 15, bath: 10, social: -15}
  min_quality: 45
  risk_tolerance: 10
  legal_sensitivity: 90
  extend_stay_percent: 80
  personality: {boldness: 20, kindness: 65}
  sprite: sprite.person.convalescent

# Crews on shore leave, with a voyage's pay and a list of presents.
guest.aeronaut:
  display_name: Aeronaut
  names: {a: Captain Zephyrine, b: Bosun Tack, c: Halyard, d: Pennant, e: Little Gale}
  genders: {Captain Zephyrine: female, Bosun Tack: male}
  tags: [wealthy, rough]
  arrivals_per_day: 16
  unlock_rank: 6
  conditions: [{facilities: {facility: facility.trade.sky_dock, gte: 1}}]
  group_size_weights: [0, 1, 2, 3]
  wealth_min: 320
  wealth_max: 640
  stay_minutes: {min: 400, max: 480}
  base_patience: 30
  starting_needs: {hunger: 55, sleep: 40, hygiene: 55, leisure: 65, intimacy: 45}
  expected_quality: 42
  price_sensitivity: 50
  wishes:
    dock:
      asks: Which way to the dock? I have presents to buy for three ports.
      tag: airship
      points: 11
    fresh:
      asks: Anything to eat that is not biscuit.
      tag: food
      points: 7
  preference_weights: {airship: 45, lofty: 20, trade: 15, drink: 20, games: 20, theatre: 15}
  risk_tolerance: 85
  legal_sensitivity: 10
  extend_stay_percent: 35
  adult_verified: true
  personality: {sociability: 75, boldness: 75, thrift: 20}
  buys: {item.ware.star_lamp: {price: 60, count: 4}}
  sprite: sprite.person.aeronaut

# They bring Faith and little else, and stay away from a house that the Wardens are watching.
guest.druid:
  display_name: Druid
  names: {a: Yew, b: Mother Sloe, c: Brother Ash, d: Hazel, e: Teasel}
  genders: {Mother Sloe: female, Brother Ash: male}
  tags: [devout]
  arrivals_per_day: 10
  unlock_rank: 6
  conditions: [{facilities: {facility: facility.faith.root_well, gte: 1}}, {heat: {lt: 50}}]
  group_size_weights: [2, 1, 3, 0]
  schedule_profile: early
  wealth_min: 50
  wealth_max: 130
  stay_minutes: {min: 420, max: 480}
  base_patience: 90
  starting_needs: {hunger: 35, sleep: 20, hygiene: 45, leisure: 65}
  expected_quality: 46
  price_sensitivity: 200
  wishes:
    oracle:
      asks: Take me to where the Tree drinks.
      tag: oracle
      points: 14
  preference_weights: {oracle: 60, faith: 35, quiet: 15, tea: 15, feast: -40, trade: -20}
  risk_tolerance: 20
  legal_sensitivity: 100
  extend_stay_percent: 40
  personality: {sociability: 25, kindness: 65, curiosity: 70}
  sprite: sprite.person.druid

# They come down after dark, with no idea of what gold is worth, and touch nothing that is not the best.
guest.star_envoy:
  display_name: Star envoy
  names: {a: Vega, b: Alcyone, c: Mirach, d: Electra, e: Achernar}
  tags: [wealthy, highborn]
  arrivals_per_day: 7
  unlock_rank: 7
  conditions: [{facilities: {tag: starlit, gte: 1}}]
  group_size_weights: [1, 2, 0, 0]
  schedule_profile: late
  wealth_min: 620
  wealth_max: 700
  stay_minutes: {min: 300, max: 480}
  base_patience: 30
  starting_needs: {sleep: 55, hygiene: 20, leisure: 70, intimacy: 60}
  expected_quality: 54
  price_sensitivity: 10
  wishes:
    ball:
      asks: We saw your lights, and took you for one of us.
      tag: starlit
      points: 14
  preference_weights: {starlit: 70, luxury: 20, lofty: 15, oracle: 20}
  quality_sensitivity: 150
  min_quality: 68
  risk_tolerance: 20
  legal_sensitivity: 80
  extend_stay_percent: 40
  vip: true
  adult_verified: true
  personality: {curiosity: 90, thrift: 5}
  sprite: sprite.person.star_envoy
