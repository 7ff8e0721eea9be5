sound.island.rock: {voice: wood, notes: D3, ring_ms: 110, volume_percent: 55}
sound.island.soft: {voice: wood, notes: A4, ring_ms: 70, volume_percent: 35}
sound.island.place: {voice: wood, notes: E4, ring_ms: 90, volume_percent: 45}
sound.island.swing: {voice: flute, notes: A5 E5, step_ms: 30, ring_ms: 60, volume_percent: 18}
sound.island.hit: {voice: harp, notes: G3 D3 G2, step_ms: 30, ring_ms: 120, volume_percent: 55}
sound.island.pickup: {voice: bell, notes: E5 B5, step_ms: 55, ring_ms: 160, volume_percent: 28}
sound.island.eat: {voice: wood, notes: C4 A3 C4, step_ms: 90, ring_ms: 70, volume_percent: 35}
sound.island.hurt: {voice: harp, notes: Eb3 D3, step_ms: 60, ring_ms: 200, volume_percent: 50}
sound.island.groan: {voice: flute, notes: F2 E2, step_ms: 160, ring_ms: 420, volume_percent: 70}
sound.island.nightfall: {voice: bell, notes: A3 C4 E4, step_ms: 40, ring_ms: 1600, volume_percent: 45}
