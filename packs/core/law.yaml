response.show_papers:
  display_name: Show your papers
  description: Everything in order and to hand, so that the inspector has less reason to linger.
  effect: show_papers
  power: 40
  action_points: 1

response.remedy:
  display_name: Put it right at once
  description: Close whatever has been found, and be seen to.
  effect: remedy
  power: 40

response.negotiate:
  display_name: Plead your case
  description: A good name counts for something.
  effect: negotiate
  power: 35
  success_percent: 70
  conditions: [{reputation: {gte: 25}}]
  action_points: 1
  result: The inspector sighs, and strikes out a line.
  failure_result: The inspector hears you out, and writes that down too.

response.bribe:
  display_name: Offer a bribe
  description: Before the visit it may keep the inspector away; during it, it may empty the notebook.
  effect: bribe
  power: 100
  success_percent: 60
  gold: 400
  failure_heat: 15
  failure_evidence: 15
  result: The purse vanishes, and so does the problem.
  failure_result: The purse is weighed, labelled and taken away as evidence.

response.conceal:
  display_name: Draw the curtains
  description: Rooms that the inspector has not been told of are harder to notice.
  effect: conceal
  power: 25
  success_percent: 85
  gold: 100
  failure_heat: 5

response.ask_to_leave:
  display_name: Drop a name
  description: Mention your friends, and the patrol ends here. What has been found still counts.
  effect: ask_to_leave
  success_percent: 75
  influence: 8
  failure_heat: 10
  failure_evidence: 5

response.resist:
  display_name: Throw the inspector out
  description: The notebook may go in the stove. The wardens will be back in force either way.
  effect: resist
  power: 100
  success_percent: 50
  failure_heat: 25
  failure_evidence: 30

response.pay_off:
  display_name: Pay them to go
  description: It usually works, and they remember that it did.
  effect: pay_off
  success_percent: 80
  gold: 600

raid.wardens:
  display_name: The Road Wardens
  waves: [{threat_strength: 90, raiders: 4}]
  objectives: [illicit_rooms, gold]
  loot_percent: 10
  sprite: sprite.person.guard

raid.root_gang:
  display_name: The root gang
  waves:
    - {threat_strength: 45, raiders: 3}
    - {threat_strength: 60, raiders: 4, entry_points: [entrance, roots]}
  objectives: [gold]
  max_duration_minutes: 100
  loot_percent: 1
  conditions: [{influence: {gte: 25}}]
  daily_chance: 20
  sprite: sprite.person.raider
