phrases.game:
  value:
    day: day
    gold: gold
    reputation: reputation
    faith: faith
    influence: influence
    heat: heat
    suspicion: suspicion
    rank: rank
    guests: guests
  need:
    hunger: Hunger
    sleep: Sleep
    hygiene: Hygiene
    medical: Health
    leisure: Leisure
    intimacy: Nightlife
  category:
    revenue: Takings
    refunds: Refunds
    cost_of_goods: Goods
    wages: Wages
    maintenance: Upkeep
    utilities: Mana
    taxes_and_interest: Tax
    fines: Fines
    construction_cash_flow: Building
  reason:
    eq: needs {name} of exactly {bound}, has {actual}
    ne: needs {name} other than {bound}
    lt: needs {name} under {bound}, has {actual}
    lte: needs {name} {bound} or less, has {actual}
    gt: needs {name} over {bound}, has {actual}
    gte: needs {name} {bound}, has {actual}
    flag_on: needs “{name}”
    flag_off: ruled out by “{name}”
    happened: only after “{name}”
    not_happened: not after “{name}”
    in_window: only from {start} to {end}
    outside_window: not from {start} to {end}
    exists: needs {name} at the inn
    absent: not with {name} at the inn
    path: needs a way from {start} to {end}
    no_path: not while there is a way from {start} to {end}
    never: never possible
    both: "{first}; {second}"
    either: "{first}, or {second}"
  refusal:
    invalid_payload: That order is incomplete.
    not_found: That is no longer there.
    conflict: That has changed since you looked.
    resent_too_late: That order is too old to be sent again.
    look_again: Look at it again, then decide.
    already_so: That is already so.
    filtered_out: The content filter rules that out.
    game_over: The inn has closed for good.
    books_unbalanced: No gold can move until the books balance.
    retry_settlement: Retry the settlement.
  facility:
    active: Open
    closed: Closed by you
    filtered_out: Closed by the content filter
    outside_hours: Open from {start} to {end}
    out_of_stock: Out of {name} until morning
    no_access: Guests cannot reach its door
    missing_definition: The pack that defined it is gone
  notice:
    backlog: The game fell behind and has paused. A lower speed will help.
    ledger_imbalance: The books do not balance, so the day cannot close. Retry to recount them.
    bankrupt: The creditors have taken the keys. The inn is bankrupt.
    in_arrears: The inn owes {gold} gold. Settlements left to pay it in, {settlements}.
    event_failed: “{name}” could not be played out, and was undone.
    rebalanced: The game has been retuned since this save. The new numbers apply from now on.
    content_removed: "{name} is no longer in the game."
    save_failed: The game could not be saved ({cause}).
  story:
    faded: What passes here is left untold.
    cost: "{count} {name}"
    came_to_nothing: It comes to nothing ({reason}).
    someone: someone
  summary:
    heading: Day {day}
    guests: Guests
    services: Served
    satisfaction: Satisfaction
    profit: Profit
    debt: Debt
    assets: Assets
