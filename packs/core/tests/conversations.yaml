# yaml-language-server: $schema=../../../schemas/json/test.schema.json

test.mira.questions_lead_back_to_the_pot:
  steps:
    - do: [{damage_shield: {with: character.mira, amount: 200}}]
    - wait_for: {event: event.mira.in_confidence, within_minutes: 60}
    - choose: how_far
    - expect_text: {contains: The ninth bough}
    - save_and_load: true
    - expect_choices: {available: [what_is_there, watch_the_pot, later]}
    - choose: watch_the_pot
    - expect_text: {contains: 海が見えたわ, lang: ja}
    - expect: flag.mira_saw_the_top and happened(event.mira.in_confidence)

test.holt.and_nettle_each_hear_of_the_other:
  given: {happened: [event.ch01.first_inspection, event.nettle.a_knock_from_below]}
  steps:
    - do: [{damage_shield: {with: character.inspector_holt, amount: 200}}]
    - wait_for: {event: event.holt.in_confidence, within_minutes: 60}
    - expect_choices: {available: [the_girl, the_key], hidden: [the_cress]}
    - choose: the_key
    - do: [{damage_shield: {with: character.nettle, amount: 200}}]
    - wait_for: {event: event.nettle.in_confidence, within_minutes: 60}
    - choose: his_key
    - expect_text: {contains: Does he oil it?}
    - choose: her_wish
    - expect_text: {contains: by the front door}

test.holt.has_heard_about_the_mutton:
  given: {day: 3, flags: [called_it_mutton]}
  steps:
    - wait_for: {event: event.ch01.first_inspection, within_minutes: 480}
    - expect_text: {contains: not a sheep within forty miles}
    - expect_text: {contains: 羊は一頭もおりません, lang: ja}
    - expect_text: {not_contains: brought up to knock}
