balance.authority:
  balance_version: 1
  heat_decay_per_day: 5
  suspicion_follow_percent: 20
  heat_per_illegal_purchase: 1
  illicit_gold_per_influence: 200
  max_daily_influence: 6
  guest_suspicion_percent: 50
  telling_suspicion: 40
