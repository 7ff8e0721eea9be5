# yaml-language-server: $schema=../../../schemas/json/test.schema.json

# The den is on the second bough, where no inspector goes without a lead. Pike, who tells anyone anything, has been in
# it. The two games are the same until the inspector is sent for.
test.gossip.a_gamblers_talk_ends_in_a_fine:
  given: &pike_calls {happened: [event.pike.a_basket_of_fruit]}
  steps:
    - &build_the_den {command: {build_facility: {facility: facility.leisure.dice_den, x: 3, y: 2}}}
    - wait_minutes: 600
    - &pike_plays
      do: [{start_rumour: {rumour: rumour.vice.games, with: character.pike, facility: facility.leisure.dice_den}}]
    - expect: [{convictions: {eq: 0}}]
    - do: [{start_inspection: {after_minutes: 15}}]
    - save_and_load: true
    - wait_minutes: 300
    - expect:
        - annals: {annal: annal.law.testimony, eq: 1}
        - annals: {annal: annal.law.fined, eq: 1}
        - convictions: {eq: 1}
    - wait_for: {event: event.gossip.who_told, within_minutes: 1440}

test.gossip.hushed_up_there_is_no_fine:
  given: *pike_calls
  steps:
    - *build_the_den
    - wait_minutes: 600
    - *pike_plays
    - do: [{hush_rumour: {rumour: rumour.vice.games}}, {start_inspection: {after_minutes: 15}}]
    - wait_minutes: 300
    - expect:
        - annals: {annal: annal.law.testimony, eq: 0}
        - annals: {annal: annal.law.fined, eq: 0}
        - convictions: {eq: 0}

test.gossip.the_stew_grows_in_the_telling:
  given: {day: 4}
  steps:
    - command: {upgrade_facility: {facility_id: facility.food.cafeteria}}
    - command: {build_facility: {facility: facility.food.tea_terrace, x: 1, y: 1}}
    - do:
        - add_modifier: {target: arrivals, percent: 200, for_days: 2}
        - start_rumour: {rumour: rumour.praise.table, with: character.mira}
        - start_rumour: {rumour: rumour.praise.table, with: character.pike}
        - start_rumour: {rumour: rumour.praise.table, with: character.nettle}
        - start_rumour: {rumour: rumour.praise.table, with: character.linden}
        - start_rumour: {rumour: rumour.praise.table, with: character.inspector_holt}
    - wait_for: {event: event.gossip.the_stew_gets_about, within_minutes: 4320}
    - choose: hang_them_up
    - wait_for: {event: event.gossip.a_queue_of_ailments, within_minutes: 4320}
    - expect: [{rumour_hearers: {rumour: rumour.tale.the_cure, gte: 4}}]
    - choose: own_up
    - expect:
        - rumour_strength: {rumour: rumour.tale.the_cure, eq: 0}
        - annals: {annal: annal.gossip.only_stew, eq: 1}

test.gossip.holt_keeps_what_he_is_trusted_with:
  given: {day: 6, happened: [event.ch01.first_inspection]}
  steps:
    - do: [{start_rumour: {rumour: rumour.tale.the_back_rooms, with: character.inspector_holt}}]
    - wait_for: {event: event.gossip.holt_over_his_soup, within_minutes: 480}
    - choose: truth
    - expect: [{not: {has_heard: {with: character.inspector_holt, damning: true}}}]

test.gossip.pike_steals_a_joke:
  steps:
    - wait_for: {event: event.pike.a_basket_of_fruit, within_minutes: 2000}
    - choose: thank
    - command: {queue_personal_action: {action: owner_action.say.joke, target_id: character.pike}}
    - wait_for: {event: event.gossip.the_one_about_the_woodpecker, within_minutes: 480}
    - expect_text: {contains: くちばし, lang: ja}

test.gossip.mira_takes_a_quarrel_out_on_the_pots:
  steps:
    - wait_minutes: 30
    - command: {queue_personal_action: {action: owner_action.say.provoke, target_id: character.mira}}
    - wait_for: {event: event.gossip.the_pots_are_loud, within_minutes: 180}

test.gossip.a_lesson_leads_to_a_bargain:
  given: {day: 6, flags: [wants_lessons]}
  steps:
    - wait_for: {event: event.lesson.trade}
    - wait_minutes: 6
    - command: {trade_goods: {buyer_id: owner, seller_id: guest.merchant, item: item.supply.linen, quantity: 2}}
    - wait_for: {event: event.gossip.the_luck_penny, within_minutes: 5}
    - expect: [{annals: {annal: annal.inn.first_trade, eq: 1}}]
