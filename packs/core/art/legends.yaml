legends.overlays:
  tones: {good: "3fc9a0", fair: "ffd23f", bad: "f0443c", plain: "6aa8ff"}
  # How full the ways and the queues are.
  crowding: {title: Crowding, good: Room to spare, fair: Busy, bad: Overcrowded}
  # How clean the rooms and ways are.
  dirt: {title: Dirt, good: Clean, fair: Grubby, bad: Filthy}
  # Where Mana flows, and who goes short.
  mana: {title: Mana, good: Fully supplied, fair: Running short, bad: Cut off, plain: Carries Mana}
  # What holds the inn up.
  support: {title: Support, good: Sound, fair: Near its limit, bad: Not held up, plain: The tree holds anything}
  # Where Heat comes from, and what is hidden.
  heat: {title: Heat, good: Well hidden, fair: Draws some Heat, bad: Draws Heat in plain sight, plain: Lawful}
  # For debugging: the graph of ways.
  paths: {title: Path graph, good: Front way, fair: Back way, plain: Between the layers}
  # For debugging: who can get where from the entrance.
  unreachable: {title: Reach, good: Guests can reach it, fair: Only staff can, bad: Nobody can}
  # For debugging: zones and footprints.
  zones: {title: Zones, good: Above ground, fair: Boundary, bad: Underground, plain: Footprint}
  # For debugging: the weight and capacity of each stretch of floor.
  support_graph: {title: Support graph, good: Sound, fair: Near its limit, bad: Not held up, plain: Tree}
  # For debugging: each network and its supply.
  mana_networks: {title: Mana networks, good: Fully supplied, fair: Brownout, bad: Cut off, plain: Network}
  # For debugging: queues and service slots.
  queues: {title: Queues and slots, good: A slot is free, fair: Every slot is taken, bad: The queue is full}
  # For debugging: goods that are set aside.
  reservations: {title: Reservations, good: Nothing reserved, fair: Partly reserved, bad: All reserved}
  # For debugging: each guest's best choices.
  utility: {title: Guests' choices, good: Best, fair: Second, plain: Third}
  # For debugging: who has which task.
  tasks: {title: Tasks, good: In hand, fair: On the way, bad: Blocked, plain: Unassigned}
  # For debugging: exposure, and what an inspector would look at.
  scrutiny: {title: Exposure, good: Concealed, fair: Exposed, bad: Worth inspecting}
  # For debugging: who is held by an event.
  locks: {title: Locks, bad: In the open event, fair: In a waiting event}
