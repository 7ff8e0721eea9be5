# yaml-language-server: $schema=../../../schemas/json/test.schema.json

test.mira.overlooked_she_packs_her_bag:
  given: {day: 6}
  steps:
    - wait_for: {event: event.mira.a_better_offer, within_minutes: 600}
    - choose: shrug
    - save_and_load: true
    - wait_for: {event: event.mira.a_packed_bag}
    - choose: let_go
    - expect:
        - day: {eq: 10}
        - route: {with: character.mira, is: closed}

test.mira.an_open_route_puts_her_on_the_lease:
  given: {day: 13}
  steps:
    - do: [{set_route_lock: {with: character.mira, lock: soft}}]
    - wait_for: {event: event.finale.the_lease, within_minutes: 720}
    - choose: mira
    - expect: [{route: {with: character.mira, is: exclusive_locked}}]

test.mira.confides_when_her_reserve_is_gone:
  steps:
    - do: [{damage_shield: {with: character.mira, amount: 200}}]
    - wait_for: {event: event.mira.in_confidence, within_minutes: 60}
    - expect_text: {contains: ミラ, lang: ja}

test.holt.makes_the_first_inspection:
  steps:
    - wait_for: {event: event.ch01.first_inspection, within_minutes: 4320}
    - wait_minutes: 600
    - expect: [{day: {lte: 3}}, {convictions: {eq: 0}}]

test.finale.the_tree_says_which_way_it_leans:
  given: {day: 7, reputation: 15, influence: 40}
  steps:
    - wait_for: {event: event.finale.which_way_it_leans, within_minutes: 300}
    - expect_text: {contains: leaning to the dark}

test.finale.peace_opens_the_front_door:
  given: {day: 14, rank: 3, flags: [boughs_and_roots_at_peace]}
  steps:
    - wait_for: {event: event.finale.lantern_night, within_minutes: 1080}
    - choose: door
    - wait_for: {event: event.finale.the_reckoning, within_minutes: 600}
    - expect: [{has_flag: lantern_at_the_door}, {day: {eq: 15}}]
