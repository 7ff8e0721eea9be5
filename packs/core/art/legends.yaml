legends.overlays:
  tones: {good: "3fc9a0", fair: "ffd23f", bad: "f0443c", plain: "6aa8ff"}
  crowding: {title: Crowding, good: Room to spare, fair: Busy, bad: Overcrowded}
  dirt: {title: Dirt, good: Clean, fair: Grubby, bad: Filthy}
  mana: {title: Mana, good: Fully supplied, fair: Running short, bad: Cut off, plain: Carries Mana}
  support: {title: Support, good: Sound, fair: Near its limit, bad: Not held up, plain: The tree holds anything}
  heat: {title: Heat, good: Well hidden, fair: Draws some Heat, bad: Draws Heat in plain sight, plain: Lawful}
  paths: {title: Path graph, good: Front way, fair: Back way, plain: Between the layers}
  unreachable: {title: Reach, good: Guests can reach it, fair: Only staff can, bad: Nobody can}
  zones: {title: Zones, good: Above ground, fair: Boundary, bad: Underground, plain: Footprint}
  support_graph: {title: Support graph, good: Sound, fair: Near its limit, bad: Not held up, plain: Tree}
  mana_networks: {title: Mana networks, good: Fully supplied, fair: Brownout, bad: Cut off, plain: Network}
  queues: {title: Queues and slots, good: A slot is free, fair: Every slot is taken, bad: The queue is full}
  reservations: {title: Reservations, good: Nothing reserved, fair: Partly reserved, bad: All reserved}
  utility: {title: Guests' choices, good: Best, fair: Second, plain: Third}
  tasks: {title: Tasks, good: In hand, fair: On the way, bad: Blocked, plain: Unassigned}
  scrutiny: {title: Exposure, good: Concealed, fair: Exposed, bad: Worth inspecting}
  locks: {title: Locks, bad: In the open event, fair: In a waiting event}
