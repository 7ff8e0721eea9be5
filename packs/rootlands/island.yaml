island.rootlands:
  display_name: The Rootlands
  description: >-
    One of the Tree's roots goes under the lake and comes up as an island. There is timber on it, stone, ore and mutton,
    and living heartroot, which gives the Tree more Mana and which no gold can buy. After dark there are other things.
    The inn will have to do without you.
  action_points: 2

  terrain:
    width: 160
    height: 100
    hill_tiles: 32
    octaves: 4
    bands:
      lake: {share: 4, ground: tile.water}
      shore: {share: 3, ground: tile.sand}
      meadow: {share: 64, ground: tile.grass}
      scree: {share: 5, ground: tile.dirt}
      rock: {share: 24, ground: tile.dirt, object: tile.stone}
    coast: {water: tile.water, sea_tiles: 14, ragged_tiles: 3, sand: tile.sand, beach_tiles: 4, boat: tile.boat}
    rivers: {count: 4, length: 450, turn_percent: 45}
    ponds: {count: 10, radius_x: {min: 2, max: 5}, radius_y: {min: 2, max: 4}}
    ores:
      coal: {tile: tile.coal, within: tile.stone, per_thousand: 40}
      iron: {tile: tile.iron, within: tile.stone, per_thousand: 30}
      gold: {tile: tile.gold, within: tile.stone, per_thousand: 5, deepest_percent: 70}
      heartroot: {tile: tile.heartroot, within: tile.stone, per_thousand: 4}
    woods:
      apple:
        tree: tile.tree
        leaves: tile.leaves
        on: tile.grass
        percent: 3
        spacing: 6
        forests: {count: 3, radius: 7, spacing: 2, percent: 45}
    ruins:
      mine:
        count: 1
        among: [tile.stone, tile.coal]
        least_among: 28
        width: {min: 11, max: 11}
        height: {min: 7, max: 7}
        floor: tile.dirt
        walls: [tile.cobble]
        contents:
          chest: {tile: tile.miners_chest, at: centre}
          torches: {tile: tile.torch, at: sides}
          props: {tile: tile.planks, tries: 4, chance: 60}
          rubble: {tile: tile.cobble, tries: 4, chance: 60}
      village:
        count: 2
        among: [tile.grass]
        least_among: 24
        buildings: {min: 2, max: 3}
        width: {min: 5, max: 7}
        height: {min: 5, max: 6}
        walls: [tile.planks, tile.cobble]
        fallen_percent: 70
        contents:
          chest: {tile: tile.chest, chance: 70}
          table: {tile: tile.table, chance: 50}

  explorer:
    figure: {down: sprite.figure.owner.down, up: sprite.figure.owner.up, side: sprite.figure.owner.side}
    body: {width: 20, height: 28, speed: 110, score: 90}
    slots: 36
    hotbar: 10
    reach: 96
    use_range: 52
    punch_range: 64
    fist: {damage: 1, cooldown_ms: 1000}
    stroke_ms: 450
    largest_house: 300
    danger_range: 256
    calm_ms: 3000
    vitals:
      health: 20
      food: 20
      air: 10
      hunger: {every_ms: 25000}
      hungry_at: 4
      starving: {every_ms: 5000}
      well_fed_from: 16
      fed_healing: {every_ms: 4000}
      sheltered_healing: {every_ms: 5000}
      breath: {every_ms: 1000}
      recovery: {every_ms: 250}
      drowning: {points: 3, every_ms: 1000}
      sleep_health: 5
      sleep_food: 4
      grace_ms: 1500
      defeat_ms: 3000
      defeat_loss_percent: 50

  spawns:
    sheep: {creature: creature.sheep, most: 4, on: [tile.grass], tiles_away: {min: 6, max: 24}}
    wights:
      creature: creature.wight
      most: 6
      on: [tile.grass]
      tiles_away: {min: 17, max: 22}
      by_night_every_ms: 8000

  crowd: {keep_side: right, yield_ticks: 10, pressure_per_denial: 1, burst_at: 12, burst_bonus: 100, burst_ticks: 20}
  diffusion_reach: 64

  words:
    # Why something cannot be done.
    refusal:
      away: You are away in the Rootlands.
      helpless: You are in no state to.
      too_far: That is out of reach.
      in_the_way: Something is in the way.
      wrong_ground: "That will not stand on this: {name}."
      nothing_to_place: What you are holding cannot be put down.
      nothing_to_do: There is nothing here to use.
      not_hungry: You could not eat another bite.
      not_night: It is too light to sleep.
      not_ready: "{name}: nothing yet."
      needs_station: "You must be beside this: {name}."
      station_busy: Something else is being made.
      needs_tool: "This is too hard. It needs at least: {name}."
      pack_full: Your pack is full.
      far_from_boat: You are not at the boat.
    # What the player is told as it happens.
    news:
      nightfall: Night is falling. Find a light, a sword or a door.
      dawn: The sun is up.
      defeated: Everything goes dark.
      hungry: You are very hungry.
      came_home: "You are back from the Rootlands, with: {goods}."
      empty_handed: You are back from the Rootlands, with a good appetite.
    # What a defeat is told in: what happened, and what it cost.
    defeat:
      title: You wake by the boat
      struck: "You were struck down by the {name}."
      drowned: You ran out of air.
      starved: You fainted from hunger.
      lost: "{cause} You lost: {goods}."
      lost_nothing: "{cause} You lost nothing."
    # What the key for using things would do.
    prompt:
      turn: "Use: {name}"
      bed: Sleep until dawn
      chest: "Open: {name}"
      boat: Row home
      collect: "Empty: {name}"
      cook: "Make: {name}"
      station: "Work at: {name}"
      eat: "Eat: {name}"
    # What a condition counts.
    deed:
      mined: "to break {name}:"
      placed: "to put down {name}:"
      crafted: "to make {name}:"
      defeated: "to defeat {name}:"
      brought_home: "to bring home {name}:"
      nights: "nights on the island:"
      trips: "expeditions:"
      carrying: "to carry {name}:"
      anything: anything

  screen:
    # On the inn's dock, where there is room for about eight letters.
    expedition: Island
    # So many of something.
    counted: "{name} ×{count}"
    # Explains the health bar.
    health: Health. It comes back while you are well fed, and indoors at night.
    # Explains the food bar.
    food: Food. Hold something to eat, and press {key.use}.
    # Explains the air bar.
    air: Air. Reach land before it runs out.
    # Shown while food is low.
    hungry: Hungry. Eat soon.
    # Shown while the owner is in a house.
    indoors: Indoors
    # What is in hand when nothing is.
    bare_hands: Bare hands
    # Heads what a chest held.
    chest: In the chest
    # The inn's panel of destinations, and the crossing.
    setting_out:
      title: Expeditions
      nowhere: You know of nowhere to go yet.
      cost: It takes {points, plural, one {# action point} other {# action points}}, and you have {left}.
      go: Set out
      crossing: "{name}, ahead…"
    # What a piece of gear is good for.
    gear:
      tool: Tier {tier}, speed ×{speed}
      weapon: Damage {damage}, every {seconds} s
      food: Food +{points} ({key.use} to eat)
      places: Right-click to put down
      light: Gives light while held
      at_the_inn: "At the inn, every {per}: {goods}"
    # The window of the pack.
    pack:
      title: Pack
      hotbar: Only what is in this row can be held.
      how: Drag a stack, or click it and then where it should go.
      empty: Nothing yet. Whatever the inn has no use for stays here for the next trip.
      throw_nothing: Throw away
      throw_away: "Throw away: {goods}"
    # The window of crafts.
    crafts:
      title: Craft
      how: Click to make. Point at anything to see what it needs and does.
      batches: ×{count}
      all: All
      needs: "Needs: {goods}"
      at: "Beside: {name}"
      takes: Takes {seconds} s
      making: "Making: {goods}"
    # The window of going home.
    homecoming:
      title: Go home
      cargo: What the inn gets
      nothing: You have nothing that the inn can use. It wants timber, stone, ore, wool and raw meat.
      keep: Keep
      kept: Stays in the pack
      rest: Everything else stays in your pack, and the island stays as you leave it.
      go: Row home
      abandon: Abandon the expedition
      warning: >-
        You are not at the boat. If you leave from here, you lose {percent}% of each thing that you carry. The boat is
        marked on the map.
    # The list of controls.
    controls:
      title: On the island
      walk: Walk
      walk_how: "{key.up} {key.left} {key.down} {key.right}, or hold the middle button."
      work: Work
      work_how: Hold the left button to mine, strike or shear.
      place: Build
      place_how: The right button puts down what you hold.
      use: Use
      use_how: "{key.use} opens, sleeps, cooks, eats and takes the boat."
      hold: Hold
      hold_how: "{key.slot_1} to {key.slot_10}, or the wheel."
      windows: Windows
      windows_how: "{key.pack} for the pack, {key.craft} to craft, {key.go_home} to go home."
      game: Game
      game_how: "{key.pause} pauses, {key.save} saves, and Esc opens the menu."

  signs:
    dock: sprite.sign.expedition
    health: sprite.sign.heart
    food: sprite.sign.food
    air: sprite.sign.air
    house: sprite.sign.house
    cracks: sprite.sign.cracks
    tile: sprite.object.unknown
    gear: sprite.item.sack
    night: "3a4478"

  sounds:
    place: sound.island.place
    swing: sound.island.swing
    hit: sound.island.hit
    pickup: sound.island.pickup
    eat: sound.island.eat
    hurt: sound.island.hurt
    nightfall: sound.island.nightfall
