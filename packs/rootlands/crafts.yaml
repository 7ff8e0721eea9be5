# By hand, anywhere

craft.plank: {inputs: {gear.wood: 1}, output: gear.plank, count: 4}
craft.stick: {inputs: {gear.plank: 2}, output: gear.stick, count: 4}
craft.torch: {inputs: {gear.stick: 1, gear.coal: 1}, output: gear.torch, count: 4}
craft.table: {inputs: {gear.plank: 4}, output: gear.table}
craft.door: {inputs: {gear.plank: 6}, output: gear.door}
craft.campfire: {inputs: {gear.cobble: 3, gear.stick: 2, gear.coal: 1}, output: gear.campfire}
craft.bed: {inputs: {gear.wool: 3, gear.plank: 3}, output: gear.bed}
craft.furnace: {inputs: {gear.cobble: 8}, output: gear.furnace}
craft.cooked_meat: {inputs: {gear.raw_meat: 1, gear.coal: 1}, output: gear.cooked_meat}

craft.wood_pick: {inputs: {gear.plank: 3, gear.stick: 2}, output: gear.wood_pick}
craft.stone_pick: {inputs: {gear.cobble: 3, gear.stick: 2}, output: gear.stone_pick}
craft.iron_pick: {inputs: {gear.iron_ingot: 3, gear.stick: 2}, output: gear.iron_pick}
craft.wood_axe: {inputs: {gear.plank: 3, gear.stick: 2}, output: gear.wood_axe}
craft.stone_axe: {inputs: {gear.cobble: 3, gear.stick: 2}, output: gear.stone_axe}
craft.iron_axe: {inputs: {gear.iron_ingot: 3, gear.stick: 2}, output: gear.iron_axe}
craft.wood_sword: {inputs: {gear.plank: 2, gear.stick: 1}, output: gear.wood_sword}
craft.stone_sword: {inputs: {gear.cobble: 2, gear.stick: 1}, output: gear.stone_sword}
craft.iron_sword: {inputs: {gear.iron_ingot: 2, gear.stick: 1}, output: gear.iron_sword}

# At a station

craft.roast: {inputs: {gear.raw_meat: 1}, output: gear.cooked_meat, station: tile.campfire}
craft.snare: {inputs: {gear.stick: 4, gear.wool: 1}, output: gear.snare, station: tile.table}
craft.iron_ingot: {inputs: {gear.iron_ore: 1, gear.coal: 1}, output: gear.iron_ingot, station: tile.furnace, ms: 2500}
craft.gold_ingot: {inputs: {gear.gold_ore: 1, gear.coal: 1}, output: gear.gold_ingot, station: tile.furnace, ms: 3500}
