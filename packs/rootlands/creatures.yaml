creature.sheep:
  display_name: Sheep
  figure: {down: sprite.figure.sheep.down, up: sprite.figure.sheep.up, side: sprite.figure.sheep.side}
  colour: "fff6dc"
  body: {width: 24, height: 20, speed: 14, score: 5}
  health: 5
  drops: loot.sheep
  fleece:
    gives: loot.fleece
    shear_ms: 1000
    regrow_ms: 60000
    shorn_figure:
      down: sprite.figure.sheep_shorn.down
      up: sprite.figure.sheep_shorn.up
      side: sprite.figure.sheep_shorn.side

creature.wight:
  display_name: Rootwight
  figure: {down: sprite.figure.wight.down, up: sprite.figure.wight.up, side: sprite.figure.wight.side}
  colour: "3f7d45"
  body: {width: 20, height: 24, speed: 55, score: 10}
  health: 20
  attack: {damage: 6, every_ms: 1500, range: 32, sound: sound.island.groan}
  drops: loot.wight
  adult_content: true
  content_tags: [violence]
  content_replacement_id: creature.wisp

# For players who filter violence out. It chills, no blow touches it, and any flame puts it out.
creature.wisp:
  display_name: Wisp
  figure: {down: sprite.figure.wisp}
  colour: "d8f1ee"
  body: {width: 16, height: 16, speed: 45, score: 10}
  attack: {damage: 2, every_ms: 1500, range: 32}
  dispelled_by_light: true
