# yaml-language-server: $schema=../../../schemas/json/test.schema.json

test.fire.is_forecast_and_burns_an_unready_inn:
  given: {day: 2}
  steps:
    - do: [{schedule_event: {event: event.hazard.fire_warning, after_minutes: 5}}]
    - wait_for: {event: event.hazard.fire_warning, within_minutes: 60}
    - expect_text: {contains: Rain cistern}
    - choose: see_to_it
    - expect: [{has_flag: fire_coming}, {quest_active: quest.hazard.fire}]
    - do: [{cancel_event: event.hazard.fire}, {schedule_event: {event: event.hazard.fire, at: 23:00}}]
    - wait_for: {event: event.hazard.fire, within_minutes: 1100}
    - wait_minutes: 20
    - save_and_load: true
    - wait_for: {event: event.hazard.ashes, within_minutes: 600}
    - expect: [{broken_rooms: {gte: 1}}, {not_has_flag: fire_coming}, {quest_active: quest.hazard.fire}]
    - expect_text: {contains: 燻製, lang: ja}

test.drought.puts_out_the_kitchen:
  given: {day: 2, counters: {drought_mana: 5}}
  steps:
    - wait_minutes: 60
    - expect: [&cooking {facilities: {facility: facility.work.kitchen, working: true, gte: 1}}]
    - do: [{schedule_event: {event: event.hazard.drought}}]
    - wait_minutes: 30
    - expect: [{not: *cooking}]

test.rush.is_forecast_and_judged:
  given: {day: 2}
  steps:
    - do: [{schedule_event: {event: event.hazard.rush_warning, after_minutes: 5}}]
    - wait_for: {event: event.hazard.rush_warning, within_minutes: 60}
    - choose: all_of_them
    - wait_for: {event: event.hazard.what_the_road_says, within_minutes: 3000}
    - expect: [{day: {eq: 4}}, {not_has_flag: rush_coming}]

test.raid.is_announced_and_can_be_called_off:
  given: {day: 2, influence: 30}
  steps:
    - do: [{add_relationship_value: {with: character.nettle, trust: 20}}, {start_raid: raid.root_gang}]
    - wait_for: {event: event.raid.the_gang_is_coming, within_minutes: 30}
    - expect_text: {contains: "the time: 10:00"}
    - expect_choices: {available: [stand, hire_guards, pay_off, call_in_favour, hide_takings]}
    - choose: call_in_favour
    - wait_minutes: 5
    - expect: [{raid_strength: {eq: 0}}, {influence: {lt: 30}}, not happened(event.raid.the_gang_limps_home)]

test.raid.lost_costs_more_than_paying:
  given: {day: 2, influence: 100, rank: 2, gold: 3000}
  steps:
    - do: [{start_raid: raid.root_gang}]
    - wait_for: {event: event.raid.the_gang_is_coming, within_minutes: 30}
    - expect: [{raid_loss: {gte: 800}}]
    - choose: stand
    - wait_for: {event: event.raid.the_gang_drinks, within_minutes: 600}
    - expect: [{gold: {lt: 2600}}]

test.law.throwing_an_inspector_out_is_not_free_at_full_heat:
  given: {day: 2, heat: 100, gold: 3000}
  steps:
    - do: [{start_inspection: {}}]
    - wait_minutes: 3
    - command: {schedule_inspection_response: {response: response.resist}}
    - expect: [{gold: {lt: 3000}}, {raid_strength: {gte: 80}}, {raid_loss: {gte: 800}}]
    - wait_for: {event: event.raid.the_wardens_are_coming, within_minutes: 30}
