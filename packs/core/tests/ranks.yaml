# yaml-language-server: $schema=../../../schemas/json/test.schema.json

test.rank.a_lost_lease_is_not_the_end:
  given: {day: 15, rank: 2}
  steps:
    - wait_for: {event: event.rank.business_as_usual, within_minutes: 800}
    - expect_ending: ending.not_this_year
    - expect_text: {contains: The sale has been put off}

test.rank.a_won_lease_leads_to_the_drove_road:
  given: {day: 15, rank: 3}
  steps:
    - wait_for: {event: event.rank.business_as_usual, within_minutes: 800}
    - expect_text: {contains: Everyone who was going to go away}
    - wait_for: {event: event.rank.the_first_word, within_minutes: 1440}
    - expect: [{quest_active: quest.rank.the_drove_road}]

test.rank.the_tree_finishes_its_remark:
  given: {day: 15, rank: 7, gold: 50000, happened: [event.rank.the_fourth_word]}
  steps:
    - wait_for: {event: event.rank.the_last_words, within_minutes: 240}
    - do: [{cancel_event: event.rank.one_more}, {schedule_event: {event: event.rank.one_more, at: 21:00}}]
    - wait_for: {event: event.rank.one_more, within_minutes: 900}
    - expect_choices: {unavailable: [bower]}
    - expect_text: {contains: あとひとり分, lang: ja}
    - choose: keys
    - expect: [{has_flag: lanterns_lit}]
    - wait_for: {event: event.rank.lamps_out, within_minutes: 600}
    - expect: [{not_has_flag: lanterns_lit}]
