soundscape.inn:
  cues:
    click: sound.ui.click
    open: sound.ui.open
    close: sound.ui.close
    confirm: sound.ui.confirm
    refuse: sound.ui.refuse
    place: sound.ui.place
    page: sound.ui.page
    notice: sound.ui.notice
    alarm: sound.ui.alarm
    arrival: sound.inn.door_bell
    coins: sound.inn.coins
    hammer: sound.inn.hammer
    built: sound.inn.built
    rank: sound.inn.fanfare
    dawn: sound.inn.dawn
    dusk: sound.inn.dusk
  ambience:
    day: [sound.air.stroll, sound.air.wren, sound.air.meadow, sound.air.thrush, sound.air.homeward]
    night: [sound.air.lullaby, sound.air.owl, sound.air.embers]
    every_seconds: 11

sound.ui.click: {voice: wood, notes: A5, ring_ms: 50, volume_percent: 30}
sound.ui.open: {voice: wood, notes: D5 A5, step_ms: 50, ring_ms: 90, volume_percent: 30}
sound.ui.close: {voice: wood, notes: A5 D5, step_ms: 50, ring_ms: 90, volume_percent: 25}
sound.ui.confirm: {voice: harp, notes: D5 A5, step_ms: 70, ring_ms: 300, volume_percent: 40}
sound.ui.refuse: {voice: wood, notes: E4 D4, step_ms: 100, ring_ms: 160}
sound.ui.place: {voice: wood, notes: D4 A4, step_ms: 60, ring_ms: 130}
sound.ui.page: {voice: harp, notes: D4 A4 E5, step_ms: 60, ring_ms: 600, volume_percent: 35}
sound.ui.notice: {voice: bell, notes: A5, ring_ms: 600, volume_percent: 25}
sound.ui.alarm: {voice: bell, notes: F5 D5 F5 D5, step_ms: 170, ring_ms: 500, volume_percent: 45}

sound.inn.door_bell: {voice: bell, notes: "F#6 D6", step_ms: 110, ring_ms: 400, volume_percent: 12}
sound.inn.coins: {voice: bell, notes: B6 E7, step_ms: 50, ring_ms: 160, volume_percent: 10}
sound.inn.hammer: {voice: wood, notes: B3 B3 - B3, step_ms: 130, ring_ms: 70, volume_percent: 25}
sound.inn.built: {voice: harp, notes: "D5 F#5 A5", step_ms: 90, ring_ms: 600, volume_percent: 35}
sound.inn.fanfare: {voice: bell, notes: "D5 F#5 A5 D6 - A5 D6", step_ms: 140, ring_ms: 1000}
sound.inn.dawn: {voice: flute, notes: "A4 D5 E5 F#5 A5", step_ms: 240, ring_ms: 500, volume_percent: 25}
sound.inn.dusk: {voice: bell, notes: A4 - E4 - D4, step_ms: 300, ring_ms: 1400, volume_percent: 30}

sound.air.stroll: {voice: harp, notes: "D4 A4 F#5 E5 - D5 B4 - A4", step_ms: 340, ring_ms: 1000, volume_percent: 18}
sound.air.meadow: {voice: harp, notes: "G3 D4 B4 D5 - E5 F#5 - E5", step_ms: 340, ring_ms: 1000, volume_percent: 18}
sound.air.homeward: {voice: harp, notes: "A3 E4 A4 B4 - F#4 E4 - D4", step_ms: 340, ring_ms: 1000, volume_percent: 18}
sound.air.wren: {voice: flute, notes: "E7 F#7 E7 - - B6 E7", step_ms: 70, ring_ms: 80, volume_percent: 6}
sound.air.thrush: {voice: flute, notes: A6 D7 - A6 D7 - - B6, step_ms: 90, ring_ms: 110, volume_percent: 6}
sound.air.lullaby: {voice: harp, notes: "B3 F#4 D5 - B4 - A4 - F#4", step_ms: 460, ring_ms: 1200, volume_percent: 15}
sound.air.embers: {voice: harp, notes: "G3 D4 A4 - F#4 - E4 - D4", step_ms: 460, ring_ms: 1200, volume_percent: 15}
sound.air.owl: {voice: flute, notes: A4 - - G4 G4, step_ms: 220, ring_ms: 300, volume_percent: 12}
