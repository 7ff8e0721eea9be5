# yaml-language-server: $schema=../../../schemas/json/test.schema.json
# `packc test` plays each of these on the real game. Only this pack's own events start.

test.fair.sponsoring_lights_the_bonfire:
  given: {day: 2, reputation: 20}
  steps:
    - wait_for: {event: event.fair.opening}
    - expect_text: {contains: on day 2}
    - choose: sponsor
    - save_and_load: true
    - wait_for: {event: event.fair.bonfire, within_minutes: 900}
    - choose: {choice: race, outcome: lost}
    - expect_text: {contains: by the millpond}
    - wait_for: {event: event.fair.thanks, within_minutes: 1440}

test.fair.without_a_sponsor_there_is_no_fire:
  given: {day: 2}
  steps:
    - wait_for: {event: event.fair.opening}
    - choose: decline
    - wait_minutes: 900
    - expect:
        - not_has_flag: fair_sponsor
        - not: {happened: event.fair.bonfire}

test.fair.the_reeve_asks_less_in_a_lean_year:
  if_pack: hard_times
  given: {day: 2, gold: 120}
  steps:
    - wait_for: {event: event.fair.opening}
    - choose: sponsor
    - expect: [{gold: {eq: 0}}]
