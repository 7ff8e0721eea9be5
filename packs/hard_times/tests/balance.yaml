# yaml-language-server: $schema=../../../schemas/json/test.schema.json

test.hard_times.the_purse_is_half_as_full:
  steps:
    - expect: [{gold: {eq: 3000}}]

test.hard_times.the_bank_still_lends:
  given: {gold: 0}
  steps:
    - command: {take_loan: {}}
    - expect: [{gold: {gt: 0}}, {debt: {gt: 0}}]
