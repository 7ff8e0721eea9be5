# Every answer costs more as more is at stake, and each is the best one somewhere.

response.show_papers:
  display_name: Show your papers
  description: Everything in order and to hand, so that the inspector has less reason to linger.
  effect: show_papers
  power: 40
  gold: fine_at_stake / 20
  action_points: 1

response.remedy:
  display_name: Put it right at once
  description: Close whatever has been found, and be seen to.
  effect: remedy
  power: 40
  gold: evidence_points * 8
  closure_minutes: 1440

response.negotiate:
  display_name: Plead your case
  description: A good name counts for something.
  effect: negotiate
  power: 35
  success_percent: min(90, 45 + reputation / 2)
  conditions: [{reputation: {gte: 25}}]
  reputation: evidence_points / 10
  action_points: 1
  result: The inspector sighs, and strikes out a line.
  failure_result: The inspector hears you out, and writes that down too.

response.bribe:
  display_name: Offer a bribe
  description: Before the visit it may keep the inspector away; during it, it may empty the notebook.
  effect: bribe
  power: 100
  ends_inspection: true
  success_percent: 85 - heat / 4
  gold: 100 + fine_at_stake * min(90, 45 + 10 * counter.bribes_taken) / 100
  failure_heat: 15
  failure_evidence: 15
  actions: [{add_counter: {name: bribes_taken}}]
  result: The purse vanishes, and so does the problem.
  failure_result: The purse is weighed, labelled and taken away as evidence.

response.conceal:
  display_name: Draw the curtains
  description: Rooms that the inspector has not been told of are harder to notice.
  effect: conceal
  power: 25
  success_percent: 85
  gold: 40 + fine_at_stake / 12
  failure_heat: 5
  failure_evidence: 3

response.ask_to_leave:
  display_name: Drop a name
  description: Mention your friends, and the patrol ends here. What has been found still counts.
  effect: ask_to_leave
  success_percent: 75
  influence: 4 + fine_at_stake / 250
  failure_heat: 10
  failure_evidence: 5

# The gold goes to the doormen. The rest of the price is the Wardens' raid.
response.resist:
  display_name: Throw the inspector out
  description: The notebook may go in the stove. The wardens will be back in force either way.
  effect: resist
  power: 100
  success_percent: 50
  gold: 100 + fine_at_stake / 5
  action_points: 1
  levy_percent: 150
  failure_heat: 25
  failure_evidence: 30

response.pay_off:
  display_name: Pay them to go
  description: It usually works, and they remember that it did.
  effect: pay_off
  success_percent: 90
  gold: &pay_off max(raid_strength * 3, raid_loss * min(80, 50 + 10 * counter.raids_paid_off) / 100)
  actions: [{add_counter: {name: raids_paid_off}}, {set_flag: raid_called_off}]
  result: They count it twice, and ask when would be convenient next time.
  failure_result: They take the purse, and say that they will see you shortly.

response.hire_guards:
  display_name: Hire guards
  description: Carters with axle pins, for one night. They turn a near thing, but want your own people beside them.
  effect: hire_guards
  power: 40
  gold: &hire_guards raid_strength * 2 + raid_loss / 8
  result: They arrive early, and are given the stew with the most legs in it.

response.hide_takings:
  display_name: Hide the takings
  description: The squirrels will mind the cash box, for a share. What raiders smash on the way in is still lost.
  effect: hide_takings
  power: 85
  gold: &hide_takings 20 + raid_loss / 12
  result: It goes up the trunk a coin at a time.

response.shut_rooms:
  display_name: Shut the rooms
  description: The illicit rooms stay dark for a day, and with less to find, fewer come.
  effect: shut_rooms
  power: 45
  closure_minutes: 1440
  result: A card goes up on each door. It says "Linen".

response.call_in_favour:
  display_name: Call in a favour
  description: Mother Nettle knows everybody's mother. It costs no gold, and it is not forgotten.
  effect: pay_off
  conditions: &on_terms_with_nettle [{trust: {with: character.nettle, gte: 15}}]
  influence: &favour 4 + raid_strength / 20 + min(20, raid_loss / 400)
  actions:
    - add_relationship_value: {with: character.nettle, trust: -8}
    - set_flag: raid_called_off
  result: A word goes down through the floor. Several large people remember that they are wanted at home.

raid.wardens:
  display_name: The Road Wardens
  waves: [{threat_strength: 55, raiders: 4}]
  objectives: [illicit_rooms, gold]
  loot_percent: 10
  most_loot_per_strength: 20
  levy_per_strength: 10
  growth: {per_rank: 10, at_full_heat: 60}
  warning_minutes: 240
  repelled_event: event.raid.the_wardens_withdraw
  succeeded_event: event.raid.the_wardens_seals
  sprite: sprite.person.guard

raid.root_gang:
  display_name: The root gang
  waves:
    - {threat_strength: 20, raiders: 3}
    - {threat_strength: 28, raiders: 4, entry_points: [entrance, roots]}
  objectives: [gold]
  max_duration_minutes: 100
  loot_percent: 2
  most_loot_per_strength: 25
  levy_per_strength: 8
  growth: {per_rank: 15, at_full_influence: 120}
  warning_minutes: 240
  conditions: [{influence: {gte: 25}}]
  daily_chance: 20
  repelled_event: event.raid.the_gang_limps_home
  succeeded_event: event.raid.the_gang_drinks
  sprite: sprite.person.raider

# The dialog of a raid. Another pack's raid can have it too, by extending this.
event.raid.warning:
  abstract: true
  priority: 85
  once_scope: none
  conditions: [{raid_strength: {gt: 0}}]
  automatic_actions:
    - clear_flag: raid_called_off
  choices:
    stand:
      text: Stand as you are, for now
      result: Law ({key.law}) keeps the count, and every answer stays open until they come.
    hire_guards:
      text: Hire guards, for {raid_strength * 2 / 5} more defence
      cost: {gold: *hire_guards}
      actions: [{try_response: response.hire_guards}]
    pay_off:
      text: Pay them to stay away, which works nine times in ten
      cost: {gold: *pay_off}
      actions: [{try_response: response.pay_off}]
    call_in_favour:
      text: Call in a favour from Nettle
      conditions: *on_terms_with_nettle
      cost: {influence: *favour}
      actions: [{try_response: response.call_in_favour}]

event.raid.for_the_cash_box:
  abstract: true
  extends: event.raid.warning
  choices:
    hide_takings:
      text: Hide the takings, and let them break what they like
      cost: {gold: *hide_takings}
      actions: [{try_response: response.hide_takings}]

event.raid.the_gang_is_coming:
  extends: event.raid.for_the_cash_box
  title: Chalk on the gatepost
  text: |
    The root gang has chalked its mark on your gatepost, and under it, since they are businesslike, the time:
    {raid_hour}:00. They come twice, the second time from below.

    Their strength is {raid_strength}, and your defence at that hour {raid_defense}. {if raid_loss > 0, As things
    stand they will get in, and it will cost about {raid_loss} gold.|That should hold, with ordinary luck.}
  trigger: {raid_announced: {raid: raid.root_gang}}

event.raid.the_wardens_are_coming:
  extends: event.raid.warning
  title: Notice of a raid
  text: |
    The Road Wardens give notice, in triplicate, that they will break down your door at {raid_hour}:00.

    Their strength is {raid_strength}, and your defence at that hour {raid_defense}. {if raid_loss > 0, As things
    stand they will get in, wreck what they find, and levy about {raid_loss} gold.|That should hold, though it will not
    help your good name.}
  trigger: {raid_announced: {raid: raid.wardens}}
  choices:
    shut_rooms:
      text: Shut the illicit rooms for a day, so that fewer come
      actions: [{try_response: response.shut_rooms}]

event.raid.the_gang_limps_home:
  title: The door holds
  text: The root gang goes home carrying some of itself. By morning everyone below knows whose door that was.
  trigger: scheduled
  conditions: [{not_has_flag: raid_called_off}]
  automatic_actions:
    - add_value: {reputation: 1, influence: 3}

event.raid.the_gang_drinks:
  title: Your health, below
  text: The root gang is drinking your health, with your money. Guests who hid under the beds are telling the road.
  trigger: scheduled
  automatic_actions:
    - add_value: {reputation: -3, influence: -3}

event.raid.the_wardens_withdraw:
  title: The Wardens withdraw
  text: The Wardens retire in good order, taking notes. The roots are delighted. Respectable people are not.
  trigger: scheduled
  conditions: [{not_has_flag: raid_called_off}]
  automatic_actions:
    - add_value: {reputation: -5, influence: 5, heat: 10}

event.raid.the_wardens_seals:
  title: Wax on everything
  text: The Wardens leave a receipt for the door. They feel that they have made their point, and so does the road.
  trigger: scheduled
  automatic_actions:
    - add_value: {reputation: -5, influence: -5, heat: -15}
