balance.economy:
  balance_version: 2
  starting_gold: 6000
  starting_materials: 150
  starting_reputation: 15
  materials_price: 10
  mana_price_per_thousand: 10
  tax_percent: 10
  built_asset_percent: 50
  bankrupt_after_settlements: 3
  bankruptcy_ending: ending.the_keys
  neutral_satisfaction: 55
  satisfaction_per_reputation: 5
  max_daily_reputation: 5
  faith_satisfaction: 95
  faith_per_guest: 1
  quality_price_percent: 30
  debt_due_days: 3
  debt_repaid_percent: 60
  rank_requirements:
    - - reputation: {gte: 25}
      - assets: {gte: 10000}
    - - faith_lifetime: {gte: 100}
      - guests_lifetime: {gte: 300}
    - - reputation: {gte: 45}
      - assets: {gte: 50000}
      - &above {facilities: {zone: above_ground, working: true, gte: 1}}
      - &below {facilities: {zone: underground, working: true, gte: 1}}
    - - faith_lifetime: {gte: 500}
      - quest_done: quest.main.the_wardens_charter
      - guests: {gte: 90}
      - *above
      - *below
    - - any: [{reputation: {gte: 65}}, {influence: {gte: 65}}]
      - assets: {gte: 160000}
      - guests: {gte: 120}
      - *above
      - *below
    - - faith_lifetime: {gte: 1500}
      - reputation: {gte: 60}
      - influence: {gte: 40}
      - quest_done: quest.main.the_crown_of_the_tree
      - guests: {gte: 150}
      - *above
      - *below
  auto_order_research: research.logistics.auto_order
  loan:
    gold: 3000
    daily_interest_percent: 2
  rises:
    expectations:
      by_day: [0, 0, 0, 2, 2, 2, 2, 5, 5, 5, 8]
      by_rank: [0, 3, 7, 11, 14, 17, 20]
    wages:
      by_day: [0, 0, 0, 0, 0, 10, 10, 10, 10, 10, 20]
      by_rank: [0, 0, 10, 20, 30, 40, 50]
    goods:
      by_day: [0, 0, 0, 0, 0, 0, 0, 0, 25]
      by_rank: [0, 0, 0, 10, 20]
    rent:
      by_day: [0, 0, 50, 50, 50, 50, 150, 150, 150, 250]
      by_rank: [0, 50, 150, 600, 1500, 3000, 5000]
  demand:
    by_hour:
      food: [80, 80, 80, 80, 80, 90, 105, 115, 110, 100, 100, 110, 120, 110, 100, 100, 100, 115, 125, 125, 110, 100, 90, 80]
      games: [120, 110, 100, 90, 80, 80, 80, 80, 80, 80, 80, 80, 90, 90, 90, 90, 100, 100, 110, 120, 125, 125, 125, 120]
    reputation_percent: 20
    unmet_need_points: 4
    price_rise_percent: 50
    wait_percent: 50
    recent_kept_percent: 50
    fashion_points: 25
    price_percent: 20
    arrivals_percent: 50
    utility_percent: 200
  goods:
    waste_item: item.waste.rubbish
    neutral_quality: 50
    quality_percent: 20
    stock_rounds: 3
    fuel_hours: 12
    restock_at_percent: 50
    new_order_percent: 300
    homemade_first: true
    reservation_minutes: 480
    restock_priority: 65
    put_away_priority: 35
