# This file states which keys exist, and the comment above a key describes it. See "Words" in docs/art.md.
interface.window:
  # The game's name, on the title screen and the window.
  title: The Tree
  # Names a person and what they are.
  person: "{name} · {kind}"
  icons:
    build: sprite.interface.build
    staff: sprite.interface.staff
    stock: sprite.interface.stock
    ledger: sprite.interface.ledger
    progress: sprite.interface.progress
    people: sprite.interface.people
    law: sprite.interface.law
    journal: sprite.interface.journal
    overlays: sprite.interface.overlays
    layer: sprite.interface.layer
    undo: sprite.interface.undo
    dig: sprite.interface.dig
    materials: sprite.interface.materials
    faith: sprite.interface.faith
    influence: sprite.interface.influence
    heat: sprite.interface.heat
    met: sprite.interface.met
    unmet: sprite.interface.unmet
  # Words that many panels use.
  common:
    gold: "{gold} G"
    materials: "{count, plural, one {# Material} other {# Materials}}"
    minutes: "{m} min"
    hours: "{h} h"
    hours_minutes: "{h} h {m} min"
    days: "{count, plural, one {# day} other {# days}}"
    when: Day {day}, {time}
    page: Page
    back: Back (Esc)
    close: Close
    confirm: Yes, do it
    cancel: No, leave it
    enabled: "On"
    disabled: "Off"
  # The top bar.
  bar:
    day: Day {day}
    speed: ×{speed}
    speed_tip: Speed (key {key})
    pause_tip: Pause or carry on ({key.pause})
    debt: Owes {gold}
    paused: Paused. Press {key.pause} to carry on.
    menu: Menu
    menu_tip: Save, load and settings (Esc)
    day_of: Day {day}/{days}
    skip_tip: Skip to morning ({key.skip}). It stops for anything that matters.
    skipping: Skipping to morning. Click or press {key.pause} to stop.
    skipped: It is morning.
    skip_stopped: "The skip stopped: {why}"
  # What each number on the top bar means.
  meter:
    gold: Guests pay it; wages, goods and building spend it. The books close at 06:00.
    materials: Timber and stone for building. Buy more under Stock.
    guests: Guests at the inn now. Click one to see what they want.
    reputation: Rises when guests leave content, and brings more of them.
    faith: Given by delighted guests and by shrines. Research spends it.
    influence: Your name in the underworld. It brings richer guests, and raiders.
    heat: The attention of the law. Illicit trade raises it, and inspectors follow.
  # The buttons along the bottom.
  dock:
    build: Build
    staff: Staff
    stock: Stock
    ledger: Ledger
    progress: Goals
    people: People
    law: Law
    journal: Journal
    overlays: Overlays
    key: "Key: {key}"
    front: Front view
    back: Back view
    layer_tip: Guests use the front. Staff and goods move faster in the back. Click to switch ({key.layer}).
    undo: Undo
    undo_tip: Take back the last order that has not yet taken effect ({key.undo})
  # Events and the day's summary.
  dialog:
    carry_on: Continue
    next: Next
    show_all: Show all
    choose: Choose an answer.
    cost: Costs {cost}
    next_day: Open the doors
    best_room: "Best earner: {name}, with {gold} gold."
  # The screens on which the game stops.
  halt:
    bankrupt: The doors are shut
    unsettled: The day will not close
    retry: Recount the books
    look_around: Look around
    quit: Back to the title
  # The build palette, the placement report and building work.
  build:
    rooms: Rooms
    ways: Ways
    frame: Fittings
    works: Under way
    dig: Dig
    dig_tip: Opens the earth among the roots. Start under a corridor.
    too_young: At a higher rank
    locked: Needs research
    needs_rank: Rank {rank}
    relieves: "Sees to: {needs}"
    serves: Serves {count} at a time, for {gold} G each
    not_for_guests: Not for guests
    needs_staff: "Staff needed at work: {count}"
    zones: Only {zones}
    click_to_place: Click to build. Drag with the right button to look around; right-click to put it down.
    drag_to_place: Drag over the cells. Drag with the right button to look around; right-click to stop.
    turn: Turn ({key.turn})
    lay: Build
    remove: Remove
    rip_out: Rip out
    rip_out_warning: At once, even if rooms lose their support. It costs Reputation.
    can_build: It can go here.
    heat: "Risk: each service adds {heat} Heat, which draws inspectors."
    cost: Cost
    deposit: A deposit is paid now, and the rest when a builder starts.
    upkeep: Each day, with Mana
    mana: Mana
    connected: Connected
    not_connected: Not connected
    buy_materials: Buy {count, plural, one {# Material} other {# Materials}} for {gold} G
    no_works: Nothing is being built.
    progress: Progress
    call_off: Call off this work
    call_off_warning: Work that has not begun is refunded in full; other work only in part.
    highest_floor: Floor {floor} or lower
    lowest_floor: Floor {floor} or higher
    needs_research: "Research: {name}"
  # What each sort of fixture is for.
  function:
    corridor: People walk along it. Every room's door needs one.
    stairs: Joins floors. Build it on both.
    lift: Carries people and goods between floors, on Mana.
    staff_door: Lets staff pass between the front and the back. From rank 4, a room that is not served from behind loses quality.
    partition: Muffles noise and hides what goes on behind it.
    decoration: Makes its surroundings pleasanter.
    floor: Holds up rooms where there is no bough. Join it to the tree.
    pillar: Lets a floor bear more.
    shoring: Holds up long tunnels in hard ground.
    conduit: Brings Mana from the tree to rooms that do not touch it.
  # Where a room may be built.
  zone:
    above_ground: in the branches
    boundary: on the ground
    underground: among the roots
  # What a room does to its surroundings.
  aspect:
    cleanliness: Cleanliness
    beauty: Beauty
    noise: Noise
    security: Security
    concealment: Concealment
  # The panel of a room.
  room:
    title: "{name} · level {level}"
    overview: Room
    policy: Policy
    staff: Staff
    stock: Stock
    works: Works
    serving: Being served
    waiting: Waiting
    wait: Expected wait
    served_today: Served today
    walked_away: Gave up today
    profit_yesterday: Profit yesterday
    rating: Guests' rating
    durability: Condition
    next_batch: More in
    needs_open_sky: Nothing gathers while a room stands above it.
    dirt: Dirt
    mana: Mana
    free: Free
    base_price: Base price
    price: Price
    quality: Quality
    takes: Takes
    minutes: Minutes
    risk: Risk
    open: Open this room
    close: Close this room
    runs_itself: It runs without staff.
    assign: Assign
    unassign: Release
    others: Who else could work here
    owner: Your own hands
    owner_works: Work here yourself
    owner_leaves: Stop working here
    owner_tip: You fill a place on the staff, and raise the quality.
    upgrade: Improve to level {level}
    repair: Repair
    build_again: Build another like it
    build_again_tip: The new room starts with this one's policy and standing orders.
    replace: "Make it: {name}"
    demolish: Pull down
    demolish_warning: It closes now, and comes down once guests and goods are out.
    demolish_now: Pull down at once
    demolish_now_warning: Everyone is turned out. It costs Reputation, and cannot be undone.
    problems: Yesterday's problems
    # In place of the present figure of a service that an upgrade adds.
    new: new
    new_mode: "New policy: {name}"
  # A room's policies.
  policy:
    price_tip: Dearer rooms earn more from each guest, but please fewer.
    pending: A change is waiting for a safe moment to take effect.
    change: "{service}: {name} from {before} to {after}"
    turn_on: Turn on
    turn_off: Turn off
    high_risk: High risk
    high_risk_tip: Runs it harder and less carefully.
    serve_expired: Serve spoiled goods
    serve_expired_tip: Nothing is thrown away, and guests can tell.
    safeguards: House rules
    safeguards_tip: Protects guests from themselves.
    compensation: Treat those who wait
    compensation_tip: Something free keeps guests in the queue.
    mode: Way of running it
    usual: Usual
    admits: Admits
    everyone: Everyone
    some: Only some
  # The panel of a guest.
  guest:
    until: "{doing}, until {time}"
    leaves: "{kind}. Means to leave at {time}."
    at: Room
    satisfaction: Satisfaction
    no_verdict: Too soon to say
    last_verdict: "What counted in their last service:"
    verdict: In all
    purse: Purse
    owes: Owes
    needs: Needs
    options: What appeals to them
    no_options: Nothing that is open appeals to them.
    companion: Came with
  # The staff, their shifts and hiring.
  staff:
    roster: Roster
    shifts: Shifts
    hiring: Hire
    anywhere: Wherever needed
    wages: Wages each day
    owner_at: You work at
    waiting_tasks: Work waiting for someone
    shifts_tip: Red is the present hour. Click someone to change their shift.
    hire: Hire for {gold} G a day
    hiring_tip: New candidates call each morning. Signing costs a day's wage.
    about: About
    workplace: Workplace
    shift: Shift
    wage: Daily wage
    owed: Unpaid wages
    health: Health
    fatigue: Fatigue
    stress: Stress
    morale: Morale
    loyalty: Loyalty
    skills: Skills
    leaving: They are leaving.
    dismiss: Dismiss
    dismiss_warning: They will not come back, and what they are owed stays owed.
    every_day: Every day
    tomorrow_only: Tomorrow only
    starts: Starts at (hour)
    lasts: Lasts (hours)
    set_hours: Work {start}–{end}
    shift_tip: A change applies from the next roster.
  # The kinds of shift.
  shift:
    day: Day shift
    night: Night shift
    flex: Own hours
    "off": "Off"
  # Stock, the market, standing orders and hauling.
  stock:
    goods: Goods
    hauling: Hauling
    deliveries: Deliveries
    goods_tip: Price and number in stock. Click to buy or sell.
    in_stock: In stock
    reserved: Set aside
    arrives: Arrives {time}
    quantity: How many
    buy: Buy {count} for {gold} G
    sell: Sell {count} for {gold} G
    not_sold: Nobody sells this to the inn.
    gate: The gate
    route: "{source} to {destination}, by {time}"
    no_hauls: Nothing needs carrying.
    hauled: Loads carried so far
    lost_property: Lost property
    kept_until: "Kept until {time}"
    no_deliveries: Nothing is on order.
    empty: It holds nothing.
    standing_orders: Standing orders
    standing_tip: It orders by itself when it runs low.
    reorder_point: When fewer than
    target: Order up to
    supplier: Buy from
    cheapest: Whoever is cheapest
    supplier_tip: If they cannot supply it, the cheapest does.
    cap_price: Limit the price
    highest_price: Most to pay for one
    too_dear: Nobody sells it so cheaply now, so the order would wait.
    set_order: Keep in stock
    end_order: Stop ordering
  # The books.
  ledger:
    today: Today
    charts: Charts
    entries: Entries
    loan: Loan
    owed_by_guests: Owed by guests
    arrears: Overdue
    by_room: Profit by room
    no_days: The first day's books close at 06:00.
    no_entries: No gold has moved yet.
    loan_tip: The moneylender will help the inn once, and charges interest each morning.
    borrow: Borrow {gold} G
    interest: Interest each day
    loan_warning: There will be no second loan.
    repaid: The loan is paid off.
    amount: Gold
    repay: Repay {gold} G
    problems: Losses
  # The journal and notices.
  journal:
    story: Story
    notices: Notices
    days: Days
    annals: Annals
    nothing: Nothing yet.
    you_chose: "You chose: {answer}"
    go_there: Click to go there
    unread: "Unread: {count}"
    mark_read: Mark all as read
  # The choice of overlay.
  overlays:
    none: None
    debug: For developers
  # The title and the in-game menu.
  menu:
    tagline: Keep an inn on the world tree.
    new_game: New game
    carry_on: Continue
    resume: Back to the inn
    save: Save
    load: Load
    settings: Settings
    mods: Mods
    bundles: Other games
    controls: Controls
    to_title: Back to the title
    quit: Quit
    back: Back
    autosaves: The game saves itself each morning and when you leave.
    results: Endings
  # Saving and loading.
  saves:
    new: Save in a new slot
    saved: Saved as “{name}”.
    replace: Replace “{name}” with this game?
    autosave: Autosave
    damaged: It cannot be read.
    none: There are no saves yet.
    more: Older saves
    not_loaded: "It could not be loaded: {cause}."
    ask_again: Ask again to leave it unsaved.
    furthest: Furthest point
    recovery: Recover a save
    backup: Backup
    choose_backup: The save has been left as it is. You can go on from one of these instead.
    no_backup: The save has been left as it is. No backup of it opens with this game.
    losses: Part of this save would be lost
    losses_about: If you go on, you play a separate copy. This save and its autosaves stay as they are.
    more_losses: And {count} more.
    open_anyway: Go on with a copy
    add_mods: Add the mods that are on now to the save that you open
  # Choosing a compiled bundle.
  bundles:
    about: Choose a bundle made with “packc build”, or drop one on this window.
    playing: "Now playing: {packs}"
    none: There is no bundle in this folder.
    up: Up one folder
    too_many: Only the first {count, plural, one {folder is} other {# folders are}} listed.
    opened: Opened {name}.
    refused: "It could not be opened: {cause}."
    built_in: Back to the built-in game
  # The Mods screen, and all else that is said of mods.
  mods:
    and: "{names}, {name}"
    and_more: "{names} and {count} more"
    with: "Mods: {names}"
    without: Without {names}
    search: Type to search
    no_match: No mod matches that.
    count: "{count} of {total} switched on"
    all_on: All on
    all_off: All off
    all_off_tip: New games go without the mods that you have installed. Saves keep theirs.
    open_folder: Open the mods folder
    folder_opened: The mods folder is {folder}
    folder_unopened: The folder could not be opened from here. It is {folder}
    done: Done
    hint: To install a mod, drop its file on this window. New games have the mods that are on; each save keeps its own.
    hint_in_game: Your game is waiting, with the mods that it had. To add others to it, save it and open it from Load.
    hint_apart: Another game is open, so these mods are not in play.
    built_in: Built in
    rootlands: The Rootlands
    has_problem: Needs attention
    broken_files: Files that cannot be read
    broken: Left out
    broken_about: This file cannot be read as a mod, so the game leaves it out. Try downloading it again.
    unreadable: The file {name} cannot be read as a mod.
    whole_games: Whole games
    bundle_about: This is a whole game. It plays alone, and cannot be combined with mods.
    play_bundle: Play this game
    version: Version
    author: Author
    license: Licence
    homepage: Homepage
    file: File
    no_description: It has no description.
    dependencies: Needs
    needed_by: Needed by
    at_least: "{name} {version} or later"
    optional: Optional
    absent: Not installed
    switch_on: Switch on
    switch_off: Switch off
    switch_off_named: Switch off {name}
    also_on: "Also switched on: {names}"
    also_off: "Also switched off: {names}"
    ask_off: Switch off “{name}”?
    goes_with_it: "Whatever needs it is switched off too: {names}"
    off_saves: "New games go without it. These lose nothing, since a save switches its own mods on:"
    remove: Remove
    ask_remove: Remove “{name}”?
    remove_refused: "These saves will not open until you install it again:"
    remove_loses: "These saves will open only as copies, without what it has added:"
    remove_looks: "These saves will play the same, without its art and words:"
    no_saves: None of your saves uses it.
    remove_about: No save is changed. The mod’s file is moved aside, so you can install it again.
    removed: Removed “{name}”. Its file is now in {folder}
    this_game: The game in progress
    save: "{name} ({when})"
    installing: Installing…
    installed: "Installed: {names}"
    updated: “{name}” has gone from {was} to {version}.
    kept_newer: You already have a newer “{name}”, {version}, and it stays in play.
    not_installed: "{name} was not installed: {cause}."
    not_a_mod: a mod is a .pack or .zip file
    failed: "That could not be done: {cause}."
    reading: Reading the mods folder…
    building: Putting your mods together…
    building_for_save: Putting this save’s mods together…
    waited: "{count, plural, one {# second} other {# seconds}} so far. It is quick the next time."
    cancel: Cancel
    not_built: Your choice of mods is not in play. Try again
    left_out: Some mods are left out. See why
    problems: Some mods cannot be played
    problems_about: The game goes on without them until this is settled.
    problems_of_save: The save cannot be opened until this is settled. It has been left as it is.
    try_again: Try again
    needs_absent: “{name}” needs {wanted}, which is not installed.
    needs_unplayed: “{name}” needs {wanted}, which is not in play.
    wrong_version: “{name}” needs {wanted}, but you have {version}.
    faulty: “{name}” has a fault. Its author may have a newer version.
    set_faulty: These mods could not be put together.
    clash: “{one}” and “{other}” clash.
    clash_over: “{one}” and “{other}” clash over {things}.
    part_any: “{name}”
    part_price: the cost of “{name}”
    part_name: the name of “{name}”
    part_words: the words of “{name}”
    part_picture: the picture of “{name}”
    balance: the game’s balance
    choose_winner: Choose which has its way there. The rest of both is played.
    wins: "{name} wins"
    only_one: Only one of the two can be on.
    missing: This save needs mods that you lack
    missing_about: Drop their files on this window, and load it again. The save has been left as it is.
    missing_bundle: If you played it with a bundle, open that first, under “Other games”.
  # The settings.
  settings:
    language: Language
    # The name of this language, in itself.
    language_name: English
    all_languages: "{count, plural, one {# language} other {# languages}}…"
    full_screen: Full screen
    full_screen_tip: F11 and Alt+Enter switch it too.
    content_filter: Gambling, spirits and violence
    filter_none: Show
    filter_fade: Fade
    filter_replace: Replace
    filter_disable: Remove
    filter_none_tip: Everything is shown.
    filter_fade_tip: Such scenes happen, but are left untold.
    filter_replace_tip: Milder rooms and scenes take their place.
    filter_disable_tip: Such rooms close, and such scenes never happen.
    auto_pause: Pause for
    pause_inspection: Inspections
    pause_raid: Raids
    pause_injury: Grave injuries
    pause_facility_stopped: Stopped rooms
    pause_save_failed: Failed saves
    pause_tip: Those that are lit stop the clock. A story always does.
    day_summary: Morning summary
    autosave_minutes: Autosave every
    autosave_tip: In real time. The game also saves each morning, and when you leave.
    volume_percent: Sounds
    no_audio: No audio device was found.
    scale_percent: Interface size
    automatic: Auto
    scale_limited: This window has room for {percent}%. Enlarge it for more.
    not_kept: The settings could not be kept for next time ({cause}).
    music_percent: Music
  # The page that lists the controls.
  controls:
    how_to_play: How to play
    look: Look around
    look_how: >-
      Drag, click the map, or use {key.up} {key.left} {key.down} {key.right}. The wheel zooms, and
      {key.opening_view} goes back.
    inspect: Find out why
    inspect_how: Click a room or a person. A line with a + opens into its sum, and a grey button gives its reason.
    time: Time
    time_how: "{key.pause} pauses, {key.speed_1} to {key.speed_5} set the speed, and {key.skip} skips to morning. You can give orders while paused."
    build: Build
    build_how: >-
      {key.build} opens the palette. Click to place a room, drag for corridors, floors and digging. {key.turn} turns a room.
    layer: Front and back
    layer_how: "{key.layer} switches between the guests' side and the staff's."
    undo: Undo
    undo_how: "{key.undo} takes back an order that has not yet taken effect."
    talk: Conversations
    talk_how: A click, Space or Enter brings the next line, and Esc the rest. The wheel scrolls back. 1 to 9 answer.
    back: Go back
    back_how: Esc or a right-click puts away a tool or a panel.
  # The page on which keys are changed, and the names of keys.
  keys:
    title: Keys
    how: Click a key to change it. Each control may have two.
    listening: Press the new key. Delete clears it, and Esc keeps the old one.
    press: Press a key…
    swapped: "{key} was the key for “{name}”, which now has {now}."
    taken: "{key} was the key for “{name}”, which now has none."
    reset: Reset all
    are_usual: These are the usual keys.
    fixed: >-
      These never change: Esc goes back, F11 and Alt+Enter switch full screen, and a dialog takes Enter, Space and
      1 to 9.
    everywhere: Everywhere
    at_the_inn: At the inn
    on_an_island: On the island
    none: no key
    space: Space
    keypad: Num {key}
    with_ctrl: Ctrl+{key}
    with_command: Cmd+{key}
    up: Up
    left: Left
    down: Down
    right: Right
    pause: Pause or carry on
    save: Save
    speed: Speed ×{speed}
    zoom_in: Zoom in
    zoom_out: Zoom out
    opening_view: Back to the opening view
    layer: Front or back view
    turn: Turn a room
    undo: Undo
    island: Island
    use: Use
    pack: Pack
    craft: Craft
    go_home: Go home
    slot: Hold slot {number}
    skip: Skip to morning
  # Why a save or a bundle cannot be opened or written. Each is the cause in another text, so it has no full stop.
  causes:
    damaged: "{name} is damaged"
    unreadable: "{name} cannot be read, as {reason}"
    missing: "{name} is no longer there"
    not_a_save: "{name} is a file, and a save is a folder"
    lacks_file: "{name} is not a whole save, as it has no {file}"
    link: "{name} has a link where a file or folder of its own belongs"
    too_large: "{name} is larger than the limit of {limit} MiB"
    too_new: "{name} is from a newer version, so update the game"
    too_old: "{name} is from an older version, and could not be converted"
    lacks_packs: "{name} needs what this game lacks: {packs}"
    not_a_bundle: "{name} is not a bundle, which “packc build” makes"
    repacked: "{name} was zipped again after it was built, so build it again"
    occupied: "{name} holds something other than a sound save of this game, so use a new slot"
    unsound: the new save would not have opened, so any older one stays
    broke_off: the game broke off in the middle of a minute
    short_of_room: it needs {needed} KiB, and the disk has {free} KiB free
    unwritable: you have no permission to write in {folder}
    disk_full: the disk is full
    forbidden: you have no permission for it, or another program is using it
    read_only: the disk cannot be written to
    not_found: there is no such file or folder
    not_a_folder: a file is where a folder should be
    a_folder: a folder is where a file should be
    system: the system says “{detail}”
  # Quests, rank, research and investments.
  progress:
    quests: Quests
    rank: Rank
    research: Research
    investments: Invest
    active: Under way
    done: Done
    failed: Failed
    by: By {time}
    take_on: Take it on
    study: Research
    invest: Invest
    research_tip: One at a time, paid for in Faith.
    rank_now: The tree's rank
    rank_tip: With each rank the tree reaches higher, wider and deeper, and new rooms can be built.
    grow: Grow to rank {rank}
    can_grow: The tree is ready for rank {rank}!
    more: "Other quests: {count}"
    full_grown: The tree is full grown.
    guests: Guests
    outlook: Outlook
  # Relationships, routes and duels.
  people:
    characters: Acquaintances
    nobody: You know nobody yet.
    indifferent: No strong feelings
    points_left: Action points left today
    reserve_tip: Wear their reserve down, and they may open up to you.
    odds: "{percent}% chance"
    route: "Partnership: {state}"
    route_title: There is no going back
    commit: Commit to {name}
    closes: Ends your route with {name}
    hold_back: Not now
    duel: "Duel: round {round} of {rounds}"
    strike: Strike
    strike_tip: Try to land a blow.
    guard: Guard
    guard_tip: You are harder to hit, and have the edge next round.
    surrender: Yield
    surrender_tip: It ends here, and you have lost.
    flee: Run
    flee_tip: You may not get away.
  # Dialogue, trade, rumours, memories and relations.
  talk:
    talk: Talk
    with_whom: A word with {name}
    say: Say or do
    about: Knows
    trade: Trade
    go_over: "Go over: {name}"
    free: Costs nothing
    has_heard: Has heard
    heard_nothing: Nothing worth repeating.
    memories: Remembers
    no_memories: Nothing has stuck yet.
    selling: For sale
    buying: Wanted
    left: "{count} left"
    wanted: Will take {count}; you have {held}
    quantity: How many
    buy: Buy {count} for {gold} G
    sell: Sell {count} for {gold} G
    rumours: Rumours
    no_rumours: Nobody is saying anything. Give them time.
    rumours_tip: Rumours pass between people who share a room. Guests take them up the road, and inspectors ask around.
    strength: Strength
    reach: "Heard by {count}; still here: {here}"
    raises_demand: Good for trade
    lowers_demand: Bad for trade
    damning: Evidence, if an inspector hears it
    testified: An inspector has heard it
    saw_it: "{name} saw it"
    told: "{teller} told {name}"
    hushed: keeps it quiet
    gone: not at the inn
    word_of_mouth: What it does to demand
    everything: Everything else
    relations: Relations
    relations_tip: What each row thinks of each column, by number. It adds affinity, which lasts, to mood, which fades.
    friends_and_foes: "Friendships: {friends}. Feuds: {foes}."
  # Inspections, evidence and raids.
  law:
    now: Now
    evidence: Evidence
    record: Record
    quiet: All is quiet.
    inspector: "Inspector: {status}"
    raid: "Under attack: {name}"
    patrol_ends: The round ends at
    points: Weight of evidence
    likely: "As things stand: {verdict}"
    chance: Chance of an inspection
    case: Case open until
    tip: Illicit trade raises Heat, and suspicion follows it. A good name keeps inspectors away.
    wave: Wave
    retreating: They are fleeing
    strength: Raiders
    door: The door holds
    lost: Taken so far
    defense: Defence, with {count} on guard
    target: They are making for
    failure_heat: Heat +{heat} if it fails
    answered: already answered for
    no_evidence: Nothing is held against the inn.
    level: Thoroughness of inspections
    at_stake: Fine, if all is found
    failure_evidence: Evidence +{points} if it fails
    levy: Brings a raid, which levies {gold} more if it gets in
    likely_loss: Likely loss
    loss_after: "Likely loss afterwards: {gold}"
    raid_at: "A raid is coming: {name}, {when}"
    shuts: "Shuts {count, plural, one {# room} other {# rooms}} until {when}"
    # The game no longer says this.
    raid_coming: "A raid is coming: {name}"
  # The end of the story.
  ending:
    epilogue: What became of {name}
    annals: From the annals of the Tree
    won: The inn prospers
    lost: The inn falls short
    summary: Your story ended with “{title}”. Other choices lead to other endings.
    play_on: Keep the inn going
    score: Score
  outlook:
    tip: Guests who get what they came for leave happier by the figure shown. Those who go without are that much less so.
    expects: Expects quality {count}
    asks: “{asks}” ±{count}
    today: Today
    from_day: From day {day}
    at_rank: At rank {rank}
    steady: Nothing is about to change.
    delight: Each who leaves with a satisfaction of {count} or more gives Faith. That takes all that they came for, in upgraded rooms.
  new_game:
    scenario: Scenario
    difficulty: Difficulty
    seed: Seed
    any_seed: Type a number, or leave it to chance
    seed_tip: The same seed brings the same luck.
    seed_too_large: A seed cannot be as large as that.
    begin: Begin
    best: "Your best score here: {score}"
    starting_gold_percent: Starting gold {change}
    costs_percent: Running costs {change}
    expectation_points: Expectations {change}
    wear_percent: Wear {change}
    law_percent: The law {change}
    score_percent: Score {change}
  results:
    endings: Endings found
    scores: Best scores
    found: "Found: {count} of {total}"
    game: "{ending} · day {day} · seed {seed}"
    no_scores: Play a game to its ending, and its score will be kept here.
    not_kept: "This ending and its score could not be kept: {cause}"
  terms:
    to_win: To win
    title: "To win: {name}"
    days_left: "{count, plural, one {# day} other {# days}} left"
    hours_left: "{count, plural, one {# hour} other {# hours}} left"
    deadline: By {time} · {left}
    for_rank: "For rank {rank}:"
    defeat: "Defeat: {what}"
    seed: Seed {seed}
  problems:
    costliest: What cost you most
    none: Nothing went wrong that cost you gold.
    all: All losses
    when_and_advice: "{when} {advice}"
    method: A lost sale costs its price. A complaint costs the custom that the lost Reputation would have brought in a week.

sprite.interface.build:
  palette: palette.storybook
  pixels: |
    ..kkkkkk...
    .kjjjjiik..
    kjjiiiihhk.
    kiihkDkhhk.
    .kkkkEkkk..
    ....kEk....
    ....kEk....
    ....kEk....
    ....kDk....
    ....kCk....
    .....k.....

sprite.interface.staff:
  palette: palette.storybook
  pixels: |
    ..kkkkkkk..
    .kWWWWWWjk.
    .kWWWWWWjk.
    ..kWWWWjk..
    ..kkkkkkk..
    ..ksksksk..
    ..kssssSk..
    ...kkkkk...
    ..kUWWWUk..
    .kUUWWWUuk.
    .kkkkkkkkk.

sprite.interface.stock:
  palette: palette.storybook
  pixels: |
    kkkkkkkkkkk
    kFFFFFFFFEk
    kFkkkkkkkDk
    kFkEEDDFkDk
    kFkEDDFDkDk
    kFkDDFDCkDk
    kFkDFDCCkDk
    kFkFDCCCkDk
    kFkkkkkkkDk
    kEDDDDDDDDk
    kkkkkkkkkkk

sprite.interface.ledger:
  palette: palette.storybook
  pixels: |
    .......kkkk
    .......kKJk
    .......kKJk
    ....kkkkKJk
    ....kYOkKJk
    ....kYOkKJk
    .kkkkYOkKJk
    .koRkYOkKJk
    .koRkYOkKJk
    .koRkYOkKJk
    .kkkkkkkkkk

sprite.interface.progress:
  palette: palette.storybook
  pixels: |
    .kk........
    kOkkkkkkkk.
    kDkRRRRRRRk
    kDkRYYRRRk.
    kDkRYYRrk..
    kDkRRRRrrk.
    kDkrrrrrrrk
    kDkkkkkkkk.
    kDk........
    kCk........
    kkk........

sprite.interface.people:
  palette: palette.storybook
  pixels: |
    ...........
    .kkk...kkk.
    kQQqk.kqqqk
    kQWqqkqqqPk
    kQqqqqqqqPk
    kqqqqqqqqPk
    .kqqqqqqPk.
    ..kqqqqPk..
    ...kqqPk...
    ....kPk....
    .....k.....

sprite.interface.law:
  palette: palette.storybook
  pixels: |
    .kkkkkkkkk.
    kdddcccbbbk
    kdccOOObbbk
    kdccOYObbbk
    kdccOOObbbk
    kdcccObbbbk
    .kcccObbbk.
    .kcccbbbnk.
    ..kccbbnk..
    ...kcbnk...
    ....kkk....

sprite.interface.journal:
  palette: palette.storybook
  pixels: |
    .kkkkkkkkk.
    kHJJJJJJJIk
    kHJwwwwwJIk
    kHJwyyywJIk
    kHJwwwwwJIk
    kHJJJJJJJIk
    kHJJJJJJJIk
    kHkkkkkkkkk
    kHwwwRwwwyk
    .kkkkRkkkk.
    .....r.....

sprite.interface.overlays:
  palette: palette.storybook
  pixels: |
    ..kkkk.....
    .kddddk....
    kdWeddck...
    kdedddck...
    kddddcck...
    kdddccck...
    .kcccckk...
    ..kkkkDEk..
    ......kDEk.
    .......kDEk
    ........kk.

sprite.interface.layer:
  palette: palette.storybook
  pixels: |
    ....kkkkkkk
    ....khhhhhk
    ....khiiigk
    kkkkkkkiigk
    kFFFFFkiigk
    kFwwwEkiigk
    kFwwwEkgggk
    kFwwwEkkkkk
    kFwwwEk....
    kEEEEEk....
    kkkkkkk....

sprite.interface.undo:
  palette: palette.storybook
  pixels: |
    ...kk......
    ..kck......
    .kdckkkk...
    kddcccccck.
    .kcckkkccbk
    ..kck..kcbk
    ...kk..kcbk
    .......kcbk
    ...kkkkcbk.
    ...kcbbbk..
    ...kkkkk...

sprite.interface.dig:
  palette: palette.storybook
  pixels: |
    ...kkkkk...
    .kkjjjiikk.
    kjjkkEkkihk
    kjk.kEk.khk
    kk..kEk..kk
    ....kEk....
    ....kEk....
    ....kEk....
    ....kDk....
    ....kCk....
    .....k.....

sprite.interface.materials:
  palette: palette.storybook
  pixels: |
    ...........
    ...kkkkk...
    ..kFFkDDk..
    ..kFEkCCk..
    .kkkkkkkkk.
    kFFkDkFFkDk
    kFEkCkFEkCk
    kkkkkkkkkkk
    kjjiikjiihk
    kiihhkihhhk
    .kkkkkkkkk.

sprite.interface.faith:
  palette: palette.storybook
  pixels: |
    ......kkkk.
    ....kkLLKk.
    ..kkLLKKJk.
    .kLLKKwJJk.
    .kLKKwJJIk.
    kLKKwJJIk..
    kKKwJJIIk..
    kKwJJIkk...
    .kDkkk.....
    kDk........
    kk.........

sprite.interface.influence:
  palette: palette.storybook
  pixels: |
    ...........
    kk.......kk
    kqkkkkkkkPk
    kqqqPPPPPPk
    kqkkkPkkkPk
    kqkYkPkYkpk
    kPPkPPPkPpk
    .kPPPkPPpk.
    ..kkk.kkk..
    ...........
    ...........

sprite.interface.heat:
  palette: palette.storybook
  pixels: |
    .....k.....
    ....kRk....
    ....kRRk...
    ..k.kRoRk..
    .kRkRooRk..
    .kRRoOoRRk.
    kRRoOOOoRRk
    kRoOOYOOoRk
    kRoOYwYOoRk
    .kRoYwYoRk.
    ..kkkkkkk..

sprite.interface.met:
  palette: palette.storybook
  pixels: |
    HHHHHHHH
    HJJJJJwH
    HJJJJwwH
    HwJJwwJH
    HwwwwJJH
    HJwwJJJH
    HJJJJJJH
    HHHHHHHH

sprite.interface.unmet:
  palette: palette.storybook
  pixels: |
    DDDDDDDD
    DwwwwwwD
    DwwwwwwD
    DwwwwwwD
    DwwwwwwD
    DwwwwwwD
    DwwwwwwD
    DDDDDDDD
