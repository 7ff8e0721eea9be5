# This file states which keys exist, and the comment above a key describes it. See "Words" in docs/art.md.
phrases.game:
  # The names of the game's numbers. One that stands beside a number is given that as its count.
  value:
    day: day
    gold: gold
    materials: "{count, plural, one {material} other {materials}}"
    reputation: reputation
    faith: faith
    influence: influence
    heat: heat
    suspicion: suspicion
    rank: rank
    guests: "{count, plural, one {guest} other {guests}}"
    staff_count: staff
    assets: assets
    debt: debt
    faith_lifetime: faith ever gained
    guests_lifetime: guests ever received
    convictions: "{count, plural, one {conviction} other {convictions}}"
    action_points: "{count, plural, one {action point} other {action points}}"
    broken_rooms: "{count, plural, one {broken room} other {broken rooms}}"
    evidence_points: weight of evidence
    fine_at_stake: fine at stake
    last_satisfaction: the last day's satisfaction
    lowest_durability: durability of the most worn room
    raid_defense: defence
    raid_hour: hour of the raid
    raid_loss: likely loss to the raid
    raid_strength: raiders' strength
  # The names of the six needs.
  need:
    hunger: Hunger
    sleep: Sleep
    hygiene: Hygiene
    medical: Health
    leisure: Leisure
    intimacy: Nightlife
  # The lines of the day's accounts.
  category:
    revenue: Takings
    refunds: Refunds
    cost_of_goods: Goods
    wages: Wages
    maintenance: Upkeep
    utilities: Mana
    taxes_and_interest: Tax and interest
    fines: Fines
    construction_cash_flow: Building
  # Why a condition fails. Each is named after what was wanted.
  reason:
    eq: needs {name} of exactly {bound}, has {actual}
    # It may also hold `{actual}`.
    ne: needs {name} other than {bound}
    lt: needs {name} under {bound}, has {actual}
    lte: needs {name} {bound} or less, has {actual}
    gt: needs {name} over {bound}, has {actual}
    gte: needs {name} {bound}, has {actual}
    # The game no longer says this.
    flag_on: needs “{name}”
    # The game no longer says this.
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
    untold: depends on how the story goes
    both: "{first}; {second}"
    either: "{first}, or {second}"
    researched: needs the research “{name}”
    during: only during “{name}”
    not_during: not during “{name}”
    feeling: "{name}'s {feeling}"
    route: needs your route with {name} to be {lock}
    not_route: not while your route with {name} is {lock}
    route_closed: the way to {name} is closed
    remembers: only while {name} remembers what you said
    has_forgotten: not while {name} remembers what you said
    has_heard: needs {name} to have heard “{rumour}”
    has_not_heard: not once {name} has heard “{rumour}”
    rumour_hearers: hearers of “{rumour}”
    rumour_strength: the strength of “{rumour}”
    # The game no longer says this.
    annals: entries in the annals
  # Why a command is refused, and what would mend it.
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
    closed_by_order: It is shut by order for now.
    no_such_policy: This facility has no such policy.
    needs_level: That needs level {level}.
    price_out_of_range: The price can be from {min}% to {max}%.
    nobody_sells: No supplier will sell that to the inn.
    work_under_way: Builders have work there already.
    in_use: It must be closed and emptied first.
    does_not_fit: That does not fit the same space.
    nothing_to_undo: There is nothing left to take back.
    loan_taken: There is only the one loan.
    fully_staffed: It has all the staff that it can use on that shift.
    wrong_role: They are not qualified to work there.
    day_has_passed: That day has passed.
    one_rank_at_a_time: The tree grows one rank at a time.
    one_research_at_a_time: Other research is under way.
    busy: "{name} is taken up with something else."
    go_there: You must be at work in the {name}.
    enough_for_today: That is enough of that for one day.
    too_soon: Not before {time} on day {day}.
    duel_under_way: A duel is being fought.
    inspection_under_way: An inspector is already on the way.
    raid_under_way: Raiders are already on the way.
    not_the_moment: This is not the moment for that.
    story_limit: The story has asked for more than the game allows.
    tried_already: You have tried that already.
    out_of_earshot: "{name} is too far away to hear you."
    go_nearer: Go to the room that they are in.
    asleep: "{name} is not awake."
    chatting: "{name} is talking to someone else, for a few minutes."
    no_news: "{name} has no news"
    no_buyer: The buyer is not at the inn.
    no_seller: The seller is not at the inn.
    same_party: Nobody can trade with themselves.
    not_your_trade: You must be the buyer or the seller.
    no_quantity: It must be one or more.
    sold_out: "{name} has {count} of that left."
    wants_no_more: "{name} will take {count} more of that."
    cannot_pay: "{name} has only {gold} gold."
  # Why something cannot be built in a place.
  placement:
    filtered_out: The content filter rules it out.
    locked: It needs rank {count}.
    wrong_rotation: It cannot be turned that way.
    wrong_layer: It belongs in the other layer.
    wrong_zone: It cannot be built at that height.
    out_of_bounds: The tree does not reach that far yet.
    not_excavated: The ground must be dug out first.
    occupied: Something is in the way.
    unsupported: It needs a floor that is joined to the tree and strong enough.
    no_access: No corridor leads to it.
    no_mana: It must touch the tree, or a conduit from it.
    needs_shaft: A lift needs at least two floors.
    isolated: Digging must start under a corridor, or beside a dug cell.
    needs_shoring: Hard ground needs shoring before {count, plural, one {# cell lies} other {# cells lie}} open in a row.
    needed: The inn cannot do without it.
    too_many_cells: At most {count, plural, one {# cell} other {# cells}} can be ordered at once.
    nothing_to_do: There is nothing to do there.
    too_high: It must stand on floor {floor} or lower.
    too_low: It must stand on floor {floor} or higher.
  # Building work that is under way.
  job:
    build: Being built
    fixture: Being fitted
    dig: Digging
    repair: Being repaired
    upgrade: Being improved
    demolish: Being pulled down
    remove_fixture: Being taken out
  # Why building work is waiting.
  hold:
    funds: Waiting for the rest of its gold or Materials
    groundwork: Waiting for the floor, the digging or the clearing that it needs
    out_of_reach: No builder can get near it
    in_use: Waiting for guests to leave and goods to be carried out
    no_builder: Waiting for someone who can build
  # What a facility is doing, or why it is not.
  facility:
    active: Open
    missing_definition: The pack that defined it is gone
    worn_out: Broken
    unsupported: Its floor cannot hold it
    under_construction: Builders are at work
    # It may also hold `{start}`.
    evacuated: Evacuated until {end}
    # It may also hold `{start}`.
    closed_by_order: Shut by order until {end}
    demolishing: Closed, to be pulled down
    closed: Closed by you
    filtered_out: Closed by the content filter
    outside_hours: Open from {start} to {end}
    no_access: Its door cannot be reached
    no_power: No Mana
    no_staff: Nobody is working here
    worn: Badly worn
    brownout: Short of Mana, and slow
    out_of_stock: Out of {name}
    beds_unmade: The beds need making
  # What to do about each of those.
  mend:
    missing_definition: Replace it with another facility, or pull it down.
    worn_out: Repair it.
    unsupported: Add a pillar, or join its floor to the tree.
    under_construction: Wait for the builders.
    evacuated: Wait until it is safe.
    closed_by_order: Wait for the order to lapse.
    demolishing: Cancel the demolition to keep it.
    closed: Open it.
    filtered_out: Change the content filter.
    outside_hours: It opens by itself.
    no_access: Join its door to the entrance with corridors and stairs.
    no_power: Build a furnace, or close something that uses Mana.
    no_staff: Assign someone for these hours, or go there yourself.
    worn: Repair it before it breaks.
    brownout: Build a furnace, or close something that uses Mana.
    out_of_stock: Order or make more, and see that a porter is on shift.
    delivery_due: More is on its way, and comes at {time}.
    awaiting_haul: There is more at the inn. See that a porter is on shift to bring it.
    still_gathering: Wait for more to gather.
    covered: Take down what stands above it, or build another higher up.
    beds_unmade: See that someone who cleans is on shift.
  # What a guest is doing.
  guest:
    spawning: Arriving
    entering: Coming in
    deciding: Making up their mind
    moving: On their way
    replanning: Looking for another way
    queuing: Queuing
    abandoning: Giving up on the queue
    receiving_service: Being served
    interrupted: Turned out
    fleeing: Fleeing
    incapacitated: Collapsed
    leaving: Leaving
    despawning: Gone
  # What one of the staff is doing.
  staff:
    off_duty: Off duty
    commuting: Coming in
    available: Waiting for work
    moving_to_task: On their way
    working: Working
    breaking: Resting
    eating: Eating
    sleeping: Asleep
    seeking_medical: Seeking care
    fleeing: Fleeing
    incapacitated: Collapsed
    strike: On strike
    detained: Detained
  # Why one of the staff is late.
  absence:
    path_blocked: the way is too long or blocked
    no_equipment: their equipment is not in stock
    personal: their heart is not in it
    incident: they are hurt or held
  # The types of task.
  task:
    serve: Serving
    haul: Hauling
    craft: Making
    clean: Cleaning
    build: Building
    rescue: Giving first aid
    chore: On an errand
    guard: Holding off raiders
  # The skills.
  skill:
    operation: Operation
    hospitality: Hospitality
    cooking: Cooking
    medicine: Medicine
    security: Security
  # How far a haul has got.
  haul:
    reserved: Waiting for a porter
    assigned: Next on a porter's round
    picking_up: Being fetched
    delivering: On its way
    blocked: No porter can get through
  # The terms of a price, a guest's choice, and a guest's verdict.
  part:
    policy: Policy
    level: Level
    demand: Demand
    quality: Quality
    events: Events
    need_relief: Need
    preference: Taste
    craving: Craving
    novelty: Novelty
    group_fit: Companions
    price: Price
    travel: Walk
    wait: Wait
    risk: Risk
    hospitality: Service
    comfort: Surroundings
    danger: Fright
    interruption: Interruption
    let_down: Let-down
    jostled: Jostled
    goodwill: Your attentions
    expectations: Against expectations
    wear: Wear
    wishes: What they came for
  # What the player is told as it happens.
  notice:
    backlog: The game fell behind and has paused. A lower speed will help.
    ledger_imbalance: The books do not balance, so the day cannot close. Retry to recount them.
    bankrupt: The creditors have taken the keys. The inn is bankrupt.
    in_arrears: >-
      The inn owes {gold} gold. It has {settlements, plural, one {# morning} other {# mornings}} left before it is
      bankrupt.
    event_failed: “{name}” could not be played out, and was undone.
    story_put_off: “{name}” keeps coming back, so it has been put off for a while.
    story_cut_short: “{name}” asked for more than the game allows, so part of it was left out.
    rebalanced: The game has been retuned since this save. The new numbers apply from now on.
    content_removed: “{name}” is no longer in the game.
    content_misfit: “{name}” has changed, and no longer fits where it was.
    story_removed: Part of the story that was under way is no longer in the game.
    cosmetic_missing: The pack {name} is missing, so the inn goes without its art and text.
    tasks_reopened: >-
      The save was repaired. {count, plural, one {# task whose worker had gone is} other {# tasks whose workers had gone
      are}} open again.
    books_recounted: The save was repaired. Its balances were recounted from the ledger.
    save_failed: The game could not be saved ({cause}).
    facility_stopped: "{name}: {reason}"
    built: "{name} is finished."
    stalled: Building work has stood still for a day. {reason}.
    overbooked: More goods were promised than there are. Some orders were dropped.
    belongings_left: "{name} had to leave without their bags, which are now in lost property."
    brought_out: Someone who was cut off had to be brought out.
    stranded: "{name} is cut off from the entrance."
    late: "{name} is late: {cause}."
    strike: "{name} is on strike until wages are paid."
    resigned: "{name} has resigned."
    rank: The tree has grown to rank {rank}.
    finished: “{name}” is complete.
    quest_started: "New goal: {name}"
    quest_failed: Time has run out for “{name}”.
    route_pending: Committing to {name} is for good, and ends your other routes.
    route_rivals: You have now begun a route with {name} as well. In the end you can keep only one.
    rivalry: "{name} and {other} have become rivals."
    would_clash: "{name} would not get on with {other}."
    duel: A duel with {name}!
    inspection_due: Word comes that an inspector is on the road.
    inspection: An inspector has arrived.
    testimony: "{name} has told the inspector a rumour: “{rumour}”."
    arrested: "{name} has been taken in for questioning."
    raid: "The inn is under attack: {name}!"
    raid_repelled: "The raid is over, and they took nothing: {name}."
    raid_succeeded: "The raid is over, and they got what they came for: {name}."
    from_tomorrow: "From tomorrow: {change}"
    overworked: "{name} worked {hours, plural, one {# hour} other {# hours}} worn out, and will not stand much more. Shorten the shift, share the work, or build staff quarters."
    overwork_strike: "{name} has been overworked, and is on strike until tomorrow."
    raid_announced: "A raid is coming at {time}: {name}. Their strength is {strength}, and your defence {defense}."
    brought_out_named: "{name} was cut off, and had to be brought out."
    # A person or a room, and what has happened.
    incident: "{name}: {what}"
    # The game no longer says this.
    raid_due: "Word comes of a raid: {name}."
  # Text that any event may need.
  story:
    faded: What passes here is left untold.
    cost: "{count} {name}"
    came_to_nothing: It comes to nothing ({reason}).
    walk_away: Walk away from this conversation
    someone: someone
    owner: You
    change: "{name} {count}"
    uncertain: and the rest is luck
    the_inn: The inn
    something: something
    hearsay: “{text}”
    score_share: "Difficulty: {percent}%"
  # What `{ROLE.they}` and the like say, by gender.
  pronoun:
    female: {they: she, them: her, their: her, theirs: hers, themself: herself}
    male: {they: he, them: him, their: his, theirs: his, themself: himself}
    other: {they: they, them: them, their: their, theirs: theirs, themself: themself}
  # The day's summary.
  summary:
    heading: Day {day}
    guests: Guests
    services: Served
    satisfaction: Satisfaction
    profit: Profit
    debt: Debt
    assets: Assets
    costliest: "Costliest problem ({gold} G): {what} · {advice}"
  # The feelings, and the other numbers about a person.
  feeling:
    affinity: affinity
    trust: trust
    fear: fear
    obligation: obligation
    jealousy: jealousy
    shield: reserve
    sociability: sociability
    kindness: kindness
    boldness: boldness
    thrift: thrift
    curiosity: curiosity
    mood: mood towards you
    grievances: grievances
    wares: wares
  # What a character remembers.
  memory:
    chat: A chat with {name}
    dialogue: "A word with you: {what}"
    incident: "Was there: {what}"
    rumour: "A rumour: {what}"
  # The states of a route.
  route:
    none: not begun
    soft: begun
    exclusive_pending: awaiting your word
    exclusive_locked: settled for good
    closed: closed
  # The facilities that a condition counts. Each but the first narrows the one before.
  rooms:
    any: rooms
    # It may also hold `{level}`.
    tagged: "{name} for “{tag}”"
    # It may also hold `{tag}` and `{level}`.
    above_ground: "{name} in the branches"
    # It may also hold `{tag}` and `{level}`.
    boundary: "{name} on the ground"
    # It may also hold `{tag}` and `{level}`.
    underground: "{name} in the roots"
    # It may also hold `{tag}` and `{level}`.
    front: "{name} in the front"
    # It may also hold `{tag}` and `{level}`.
    back: "{name} in the back"
    # It may also hold `{tag}`.
    of_level: "level {level}+ {name}"
    # It may also hold `{tag}` and `{level}`.
    working: working {name}
  # A duel's blows, and how it ends.
  duel:
    owner_hits: You strike {name} for {count}.
    # It may also hold `{count}`.
    owner_misses: You miss {name}.
    opponent_hits: "{name} strikes you for {count}."
    # It may also hold `{count}`.
    opponent_misses: "{name} misses."
    won: "{name} yields."
    lost: "{name} has beaten you."
    surrendered: You yield to {name}.
    fled: You get away from {name}.
    draw: Neither you nor {name} can finish it.
  # How far an inspection has got.
  inspection:
    scheduled: On the road
    arriving: Arriving
    check_in: At the entrance
    patrolling: Walking round
    reviewing: Reading the books
    resolving: Deciding
    departing: Leaving
    closed: Over
    blocked_entry: could not get in
    interrupted: cut short
    hostile: driven off
    cancelled: Called off
  # Evidence.
  finding:
    illicit_room: An unlicensed room, searched
    risky_policy: Unsafe practice, seen on the spot
    illegal_goods: Contraband, found in a search
    incident: Traces of an incident
    testimony: A guest's word
    undeclared: Takings that the books do not explain
    unpaid_wages: Wages unpaid
    conduct: Your own conduct
  # What an inspector decides.
  verdict:
    # It may also hold `{gold}`.
    no_action: Nothing to report.
    # It may also hold `{gold}`.
    warning: A warning.
    fine: A fine of {gold} gold.
    temporary_closure: A fine of {gold} gold, and rooms shut.
    confiscation: A fine of {gold} gold, rooms shut and goods seized.
    arrest_attempt: A fine of {gold} gold, rooms shut, goods seized, and a warrant.
    raid_escalation: A fine of {gold} gold, every other penalty, and the wardens will be back in force.
  # The terms of the inn's defence.
  defense:
    guards: Defenders
    works: Defences
    terrain: Ground
    command: Your lead
    fatigue: Fatigue
    entries: Ways in
    hired: Hired guards
  rise:
    expectations: Guests expect {count} more quality than at first.
    wages: Wages are {count}% higher than at first.
    goods: Suppliers ask {count}% more than at first.
    rent: The rent is {count} gold a day.
    wish: "{kind}: “{asks}”"
  wish:
    max_price: "{gold} gold at most"
    min_quality: quality {count} or more
    arriving: if they come {start}–{end}
  problem:
    turned_away: "{count, plural, one {# guest} other {# guests}} could not get in"
    unserved: "No room saw to {name} for {count, plural, one {# guest} other {# guests}}"
    no_bed: "{count, plural, one {# guest} other {# guests}} found no bed"
    unmade_beds: "{count, plural, one {# guest} other {# guests}} found the beds unmade"
    full: "{count, plural, one {# guest} other {# guests}} found it full"
    queue: "{count, plural, one {# guest} other {# guests}} walked out of the queue"
    out_of_stock: "{count, plural, one {# guest} other {# guests}} went without, for lack of {name}"
    late_haul: "{count, plural, one {# guest} other {# guests}} went without while {name} waited to be carried"
    not_made: "{count, plural, one {# guest} other {# guests}} went without, as no {name} was ready"
    unstaffed: "{count, plural, one {# guest} other {# guests}} found nobody serving"
    no_mana: "{count, plural, one {# guest} other {# guests}} went without, for lack of Mana"
    broken: "{count, plural, one {# guest} other {# guests}} found it broken"
    unreachable: "{count, plural, one {# guest} other {# guests}} could not reach it"
    closed: "{count, plural, one {# guest} other {# guests}} found it shut"
    high_price: "{count, plural, one {# guest} other {# guests}} found it too dear"
    low_quality: "not good enough for {count, plural, one {# guest} other {# guests}} ({name})"
    missed_wish: "{count, plural, one {# guest} other {# guests}} asked in vain: “{name}”"
    out_of_time: "{count, plural, one {# guest} other {# guests}} never got to it: “{name}”"
    dirt: "{count, plural, one {# complaint} other {# complaints}} of dirt"
    noise: "{count, plural, one {# complaint} other {# complaints}} of noise"
    waiting: "{count, plural, one {# complaint} other {# complaints}} of the wait"
    wear: "{count, plural, one {# complaint} other {# complaints}} of wear"
    overcharging: "{count, plural, one {# complaint} other {# complaints}} of the price"
    expectations: "{count, plural, one {# guest} other {# guests}} expected better"
    danger: "{count, plural, one {# guest} other {# guests}} had a fright"
    refunds: "{count, plural, one {# refund or bad debt} other {# refunds and bad debts}}"
    spoilage: "{count} × {name} spoiled"
    idle_wages: "{name} had nothing to do for {count, plural, one {# hour} other {# hours}}"
    overwork: "{name} worked {count, plural, one {# hour} other {# hours}} worn out"
    fines: "{count, plural, one {# fine or penalty} other {# fines and penalties}}"
    # It may hold `{count}`.
    plunder: Raiders took gold
    no_back_way: "{count, plural, one {# complaint} other {# complaints}} of trays and mops"
  advice:
    turned_away: The inn was full or emptied, or had nothing open for them. A full inn can raise its prices.
    no_bed: Build another.
    unmade_beds: Have someone who cleans on shift before evening.
    full: Build another.
    queue: Build another, or serve faster.
    out_of_stock: Buy more, or raise its standing order.
    late_haul: Have another porter on shift, or keep the goods nearer.
    not_made: Have someone at work there to make it in time.
    unstaffed: Assign someone for those hours, or go there yourself.
    no_mana: Close something else that uses Mana.
    broken: Repair it, and see that it is held up.
    unreachable: Join its door to the entrance with corridors and stairs.
    closed: Keep it open, and have work on it done at quiet hours.
    high_price: Lower its price.
    low_quality: Keep it in repair and work there yourself, or build something finer.
    out_of_time: Shorten the walk to it and the queues elsewhere, or build a second.
    dirt: Have a cleaner on shift.
    noise: Put a partition between it and the noise, or move them apart.
    waiting: Build another, or serve faster.
    wear: Repair it.
    overcharging: Lower its price, unless the markup earns more than this.
    expectations: Work there yourself, serve better goods, or build something finer.
    danger: Run it more safely, and keep it in repair.
    refunds: A service that is cut short is refunded. Keep rooms staffed, powered and sound.
    spoilage: Order or make less at a time.
    idle_wages: Shorten or move their shift, or give them a room.
    overwork: Shorten their shift, share the work, or build staff quarters.
    fines: Leave less for the next inspector to find.
    plunder: Post guards, or answer the warning next time.
    no_back_way: "Serve it from behind: a staff door, onto a back corridor that leads to back stairs or a hoist."
  loss:
    lost_sales: Lost sales
    complaints: Complaints
    waste: Waste
  diagnosis:
    # A room, and what went wrong there.
    at: "{name}: {what}"
    when: Mostly {start}–{end}.
    # An item or a kind of guest that is no longer in the game.
    unknown: something
    build: "Build: {name}."
    built: "{name} has been built since."
    needs_rank: "{name} would do, from rank {rank}."
    needs_research: "Research {research}, and build: {name}."
    no_such_room: No room that you know of would do.
    enlarge: "Upgrade it for {count, plural, one {# more place} other {# more places}}, or build another."
    improve: Upgrade it, for {count} more quality.
    power: "Build and fuel: {name}. Or close something that uses Mana."
    not_sold: Nobody sells it. Make or gather more.
    repaired: It has been repaired since.
    upgraded: It has been upgraded since.
  prospect:
    places: Places
    quality: Quality
    price: Price
    quality_of: "{name}: quality"
    price_of: "{name}: price"
    condition: Condition
    upkeep: Upkeep a day
    goods_quality: Added to what it makes
    daily: "Upkeep: {gold} G a day"
    staff: "Staff: {count} × {name}, about {gold} G a shift"
    no_staff: Needs no staff
    hours: Open {start}–{end}
    draws: "Mana: needs {count}, and the inn has {spare} to spare"
    gives: "Mana: gives {count}"
    uses: "Uses: {goods}"
    makes: "Makes: {goods}"
