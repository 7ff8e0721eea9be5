# A short scenario, and an example of one: an opening inn, a start, terms, and its own endings.

scenario.a_bad_name:
  display_name: A Bad Name
  description: >-
    The last keeper ran dice in the cellar, and then ran. The cash box is light, the coaches do not stop, and the
    Wardens are watching. You have six days to make the house respectable, and the dice would pay for that
    very nicely.
  order: 20
  start:
    layout: layout.a_bad_name
    gold: 2200
    materials: 60
    reputation: 8
    heat: 45
    suspicion: 30
  days: 6
  wins_early: true
  goals:
    - reputation: {gte: 18}
    - heat: {lte: 30}
    - gold: {gte: 2500}
  won_ending: ending.a_new_sign
  lost_ending: ending.the_name_sticks
  defeats:
    convicted:
      text: A second conviction
      conditions: [{convictions: {gte: 2}}]
      ending: ending.the_name_sticks
  score:
    won: {text: The house is respectable, points: 1500, won: true}
    early: {text: "Done on day {day}", points: (7 - day) * 400, won: true}
    gold: {text: "{gold} gold in the box", points: gold / 10}
    reputation: {text: "Reputation {reputation}", points: reputation * 20}
    convictions: {text: "Convictions: {convictions}", points: convictions * -250}

# The usual inn, with a cellar.
layout.a_bad_name:
  extends: layout.first_boughs
  rank: 2
  excavated:
    cellar: {x: -6, to_x: 0, y: -1}
  fixtures:
    cellar: {fixture: fixture.way.corridor, x: -6, to_x: 0, y: -1}
    cellar_stairs: {fixture: fixture.way.stairs, x: 0, y: -1}
  rooms:
    dice: {facility: facility.leisure.dice_den, x: -5, y: -1}
  staff:
    dealer: {role: role.host, works_at: dice, shift: {kind: flex, hours: [17:00, 01:00]}}

ending.a_new_sign:
  outcome: won
  title: A New Sign
  picture: sprite.ending.a_new_sign
  text: |
    On day {day} a bishop stops for a bowl of stew, and does not count his spoons afterwards. You send for
    the sign painter.

    He finds four older names under the present one. "They all thought it would be the last," he says, and gives yours
    two coats.

ending.the_name_sticks:
  outcome: lost
  title: The Name Sticks
  picture: sprite.ending.the_name_sticks
  text: |
    The coachmen still whip up their horses as they pass, and the Wardens have ordered a larger ledger. You leave the
    keys under the mat, where the last keeper left them.

    There is a pair of dice there too. You had wondered what they were for.
