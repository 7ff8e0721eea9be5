role.host:
  display_name: Host
  permitted_task_tags: [serve, clean, haul, rescue, chore]
  base_wage: 70
  starting_skills: {hospitality: {min: 150, max: 450}, operation: {min: 50, max: 200}}
  uniform_tags: [welcome]
  legal_permissions: [spirits, gambling]
  hiring_weight: 4
  sprite: sprite.person.host

role.cook:
  display_name: Cook
  permitted_task_tags: [craft, serve, haul, rescue, chore]
  base_wage: 80
  starting_skills: {cooking: {min: 200, max: 500}, operation: {min: 50, max: 250}}
  hiring_weight: 2
  sprite: sprite.person.cook

role.porter:
  display_name: Porter
  permitted_task_tags: [haul, build, clean, rescue, chore, guard]
  base_wage: 55
  starting_skills: {operation: {min: 200, max: 500}}
  hiring_weight: 3
  sprite: sprite.person.porter

role.cleaner:
  display_name: Cleaner
  permitted_task_tags: [clean, haul, rescue, chore]
  base_wage: 45
  starting_skills: {operation: {min: 150, max: 400}}
  hiring_weight: 2
  sprite: sprite.person.cleaner

role.builder:
  display_name: Builder
  permitted_task_tags: [build, haul, rescue, chore, guard]
  base_wage: 85
  starting_skills: {operation: {min: 450, max: 800}}
  equipment_requirements: [item.tool.hammer]
  hiring_weight: 2
  sprite: sprite.person.builder

role.medic:
  display_name: Medic
  permitted_task_tags: [rescue, serve, chore]
  base_wage: 100
  starting_skills: {medicine: {min: 300, max: 650}, hospitality: {min: 50, max: 250}}
  sprite: sprite.person.medic

role.guard:
  display_name: Guard
  permitted_task_tags: [guard, rescue, haul, chore]
  base_wage: 75
  starting_skills: {security: {min: 350, max: 700}, operation: {min: 100, max: 300}}
  unlock_rank: 2
  sprite: sprite.person.guard

role.minstrel:
  display_name: Minstrel
  permitted_task_tags: [serve, rescue, chore]
  base_wage: 95
  starting_skills: {hospitality: {min: 400, max: 750}}
  uniform_tags: [music]
  legal_permissions: [spirits]
  unlock_rank: 2
  sprite: sprite.person.minstrel

race.human:
  display_name: Human
  hiring_weight: 5
  names: {a: Agnes, b: Piers, c: Hob, d: Edith, e: Rafe, f: Joan, g: Wat, h: Sibyl}
  genders: {Agnes: female, Piers: male, Hob: male, Edith: female, Rafe: male, Joan: female, Wat: male, Sibyl: female}

race.dwarf:
  display_name: Dwarf
  hiring_weight: 2
  work_speed_percent: 115
  walk_speed_percent: 90
  fatigue_percent: 90
  names: {a: Brokka, b: Durn, c: Helka, d: Torvi, e: Grimsa}
  genders: {Brokka: female, Durn: male, Helka: female, Torvi: female, Grimsa: female}

race.dryad:
  display_name: Dryad
  hiring_weight: 2
  walk_speed_percent: 110
  stress_percent: 120
  quality: 5
  names: {a: Sorrel, b: Rowan, c: Tansy, d: Alder, e: Bryony}
  genders: {Tansy: female, Alder: male, Bryony: female}

trait.night_owl:
  display_name: Night owl
  night_fatigue_percent: 60

trait.tireless:
  display_name: Tireless
  fatigue_percent: 75
  wage_percent: 115

trait.perfectionist:
  display_name: Perfectionist
  work_speed_percent: 85
  quality: 12
  clashes_with: [trait.highly_strung, trait.perfectionist]

trait.highly_strung:
  display_name: Highly strung
  stress_percent: 160
  wage_percent: 85
