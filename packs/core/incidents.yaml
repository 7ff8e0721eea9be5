incident.accident:
  display_name: A guest has been hurt.
  notice: "{name} has been hurt."
  heat: 1
  injury: 35
  staff_stress: 4

incident.work_accident:
  display_name: One of the staff has been hurt at work.
  notice: "{name} has been hurt at work."
  injury: 45
  staff_stress: 10

incident.collapse:
  display_name: Someone has collapsed, and needs first aid.
  notice: "{name} has collapsed, and needs first aid."
  heat: 1
  staff_stress: 8

incident.food_poisoning:
  display_name: A guest has been taken ill after eating.
  notice: "{name} has been taken ill after eating."
  heat: 3
  evidence: 4
  injury: 15
  illness: 60

incident.unpaid_bill:
  display_name: A guest could not pay the bill.
  notice: "{name} could not pay the bill."
  staff_stress: 3

incident.pickpocket:
  display_name: A guest's purse has been cut.
  notice: "{name}'s purse has been cut."
  heat: 1
  stolen_gold: 60
  environment_sources: [{aspect: security, strength: -30, radius: 2}]
  lasts_minutes: 240

# Left alone, it burns a room out in an hour and a quarter.
incident.fire:
  display_name: Fire!
  sprite: sprite.trouble.fire
  heat: 1
  injury: 90
  harms_everyone: true
  facility_damage: 30
  goods_lost_percent: 20
  staff_stress: 25
  evacuation_minutes: 60
  environment_sources: [{aspect: security, strength: -50, radius: 2}, {aspect: cleanliness, strength: -40, radius: 2}]
  lasts_minutes: 240
  exposure: {at_full_dirt: 60}
  protections:
    water: {by: facility.work.cistern, within_cells: 10, percent: 45}
  spread: {round_minutes: 15, rounds: 8, chance: 25, force_percent: 85, work_minutes: 25}

incident.gale:
  display_name: The wind has got into a room.
  sprite: sprite.trouble.wind
  injury: 30
  harms_everyone: true
  facility_damage: 34
  staff_stress: 8
  evacuation_minutes: 60
  lasts_minutes: 240
  exposure: {per_floor: 15, most_floors: 5}
  protections:
    pillar: {by: fixture.frame.pillar, within_cells: 3, percent: 40}
    strong_floor: {by: fixture.frame.strong_floor, within_cells: 0, percent: 30}

incident.flood:
  display_name: Water is pouring into a room.
  sprite: sprite.trouble.flood
  facility_damage: 35
  goods_lost_percent: 60
  staff_stress: 8
  evacuation_minutes: 300
  environment_sources: [{aspect: cleanliness, strength: -40, radius: 2}]
  lasts_minutes: 720
  exposure: {per_floor: 12, most_floors: 5}
  protections:
    shoring: {by: fixture.frame.shoring, within_cells: 4, percent: 55}

incident.fever:
  display_name: Bark fever has broken out in a room.
  sprite: sprite.trouble.fumes
  injury: 34
  illness: 40
  harms_everyone: true
  staff_stress: 6
  environment_sources: [{aspect: cleanliness, strength: -30, radius: 1}]
  lasts_minutes: 720
  exposure: {at_full_dirt: 200}
  protections:
    infirmary: {by: facility.care.infirmary, within_cells: 40, percent: 50}
    bath: {by: facility.hygiene.bath, within_cells: 8, percent: 15}
  spread: {round_minutes: 60, rounds: 5, harm_percent: 70, chance: 15, work_minutes: 30, priority: 92}

incident.brawl:
  display_name: Fighting has broken out.
  heat: 3
  evidence: 3
  staff_stress: 10
  environment_sources: [{aspect: security, strength: -40, radius: 2}]
  lasts_minutes: 720

incident.duel:
  display_name: A duel has been fought at the inn.
  heat: 5
  evidence: 4
