# yaml-language-server: $schema=../../../schemas/json/content.schema.json
# A chain of three events. The first starts by itself and schedules the second; the third waits for what was chosen.

event.fair.opening:
  title: The fair comes to town
  text: |
    Carts roll up at dawn on day {day}, heaped with apples and trestles.
    The reeve is going from door to door, looking for someone to pay for the bonfire.
  trigger: morning
  conditions:
    - day: {gte: 2}
  # These apply whatever the player answers.
  automatic_actions:
    - add_modifier: {target: arrivals, percent: 125, for_days: 2}
  choices:
    sponsor:
      text: Pay for the bonfire
      result: The reeve shakes your hand for rather too long.
      cost: {gold: 200}
      conditions:
        - reputation: {gte: 10}
      actions:
        - set_flag: fair_sponsor
        - add_value: {reputation: 4}
        - schedule_event: {event: event.fair.bonfire, at: 20:00}
    decline:
      text: Not this year

event.fair.bonfire:
  title: Sparks over the boughs
  # Text that opens with a brace needs quotes.
  text: "{stranger} warms both hands at your bonfire, and dares you to enter the log race."
  variants:
    known:
      conditions: [{reputation: {gte: 40}}]
      text: "{stranger} has heard of you three towns away, and wants to see you in the log race."
  trigger: scheduled
  participants:
    stranger: {guest: any}
  choices:
    race:
      text: Roll a log
      actions:
        - random:
            won:
              weight: 40
              result: Your log comes in first, with you still on it. The prize is a purse.
              actions: [{add_ledger_entry: {gold: 80}}]
            lost:
              weight: 60
              result: Your log comes in first. You arrive some time later, by the millpond.
              actions: [{add_value: {reputation: 1}}]
    watch:
      text: Just watch

event.fair.thanks:
  title: A cart at the back door
  text: The orchard folk have not forgotten who lit the fire. They leave you what the fair did not drink.
  trigger: morning
  conditions:
    - has_flag: fair_sponsor
    - happened: event.fair.bonfire
  automatic_actions:
    - add_or_remove_item: {item: item.drink.apple_juice, count: 30}
    - add_modifier: {target: demand, tag: festive, percent: 150, for_days: 1}

# With Hard Times in the set, the reeve asks for less. Without it, this is passed over.
patch.fair.lean_year:
  if_pack: hard_times
  select: event.fair.opening
  edit:
    choices:
      sponsor: {cost: {gold: {percent: 60}}}
