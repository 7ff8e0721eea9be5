difficulty.easy:
  display_name: Easy
  description: A fuller cash box, forgiving guests and a sleepy law. For the story, and for learning the trade.
  order: 10
  flags: [easy_going]
  expectation_points: -8
  starting_gold_percent: 150
  costs_percent: 75
  wear_percent: 50
  law_percent: 60
  score_percent: 60

difficulty.normal:
  display_name: Normal
  description: The inn needs its keeper every day, and a careful one will usually do.
  order: 20
  default: true

difficulty.hard:
  display_name: Hard
  description: Less to start with, dearer staff, guests who have stayed in better places, and Wardens who never sleep.
  order: 30
  flags: [hard_going]
  expectation_points: 5
  starting_gold_percent: 80
  costs_percent: 115
  wear_percent: 150
  law_percent: 140
  score_percent: 150
