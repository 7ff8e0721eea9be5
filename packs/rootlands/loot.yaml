loot.sand: {always: {it: {gear: gear.sand}}}
loot.dirt: {always: {it: {gear: gear.dirt}}}
loot.cobble: {always: {it: {gear: gear.cobble}}}
loot.wood: {always: {it: {gear: gear.wood}}}
loot.plank: {always: {it: {gear: gear.plank}}}
loot.coal: {always: {it: {gear: gear.coal}}}
loot.iron_ore: {always: {it: {gear: gear.iron_ore}}}
loot.gold_ore: {always: {it: {gear: gear.gold_ore}}}
loot.torch: {always: {it: {gear: gear.torch}}}
loot.door: {always: {it: {gear: gear.door}}}
loot.bed: {always: {it: {gear: gear.bed}}}
loot.table: {always: {it: {gear: gear.table}}}
loot.campfire: {always: {it: {gear: gear.campfire}}}
loot.furnace: {always: {it: {gear: gear.furnace}}}

loot.windfall: {always: {apple: {gear: gear.apple, chance: 8}}}

# A snare that could be picked up whole would never wear out.
loot.broken_snare: {always: {sticks: {gear: gear.stick, count: {min: 2, max: 2}}}}

loot.snared:
  one_of:
    rabbit: {weight: 6, gear: gear.raw_meat}
    hare: {weight: 2, gear: gear.raw_meat, count: {min: 2, max: 2}}
    sprung: {weight: 2}

loot.fleece: {always: {wool: {gear: gear.wool, count: {min: 2, max: 3}}}}

loot.sheep:
  always:
    meat: {gear: gear.raw_meat}
    wool: {gear: gear.wool}

loot.wight:
  always:
    meat: {gear: gear.raw_meat}
    more: {gear: gear.raw_meat, chance: 40}

loot.chest:
  draws: {min: 3, max: 4}
  no_repeats: true
  one_of:
    iron: {gear: gear.iron_ore, count: {min: 1, max: 2}}
    coal: {gear: gear.coal, count: {min: 2, max: 4}}
    planks: {gear: gear.plank, count: {min: 3, max: 7}}
    cobble: {gear: gear.cobble, count: {min: 4, max: 9}}

loot.miners_chest: {always: {twice: {loot: loot.chest, count: {min: 2, max: 2}}}}
