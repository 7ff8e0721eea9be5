test.a_bad_name.a_good_name_and_a_full_box_win_at_once:
  given: {scenario: scenario.a_bad_name, gold: 9000, reputation: 60, heat: 0}
  steps:
    - wait_minutes: 60
    - expect_ending: ending.a_new_sign

test.a_bad_name.the_seventh_dawn_is_too_late:
  given: {scenario: scenario.a_bad_name, day: 7}
  steps:
    - expect_ending: ending.the_name_sticks
