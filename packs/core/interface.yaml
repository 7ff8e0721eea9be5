interface.window:
  title: The Tree
  person: "{name} · {kind}"
  bar:
    day: Day {day}
    speed: ×{speed}
    debt: Owes {gold}
    paused: Paused. Press Space to carry on.
  dialog:
    carry_on: Continue
    cost: Costs {cost}
    next_day: Open the doors
  room:
    serving: Serving {count} of {capacity}
    waiting: "{count} waiting"
    price: "{gold} gold a visit"
    free: Free of charge
    open: Open this room
    close: Close this room
  halt:
    bankrupt: The doors are shut
    unsettled: The day will not close
    retry: Recount the books
    look_around: Look around
    quit: Leave the game
