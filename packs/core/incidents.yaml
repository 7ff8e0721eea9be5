incident.accident:
  display_name: A guest has been hurt.
  heat: 1
  injury: 35
  staff_stress: 4

incident.work_accident:
  display_name: One of the staff has been hurt at work.
  injury: 45
  staff_stress: 10

incident.collapse:
  display_name: Someone has collapsed, and needs first aid.
  heat: 2
  staff_stress: 8

incident.food_poisoning:
  display_name: A guest has been taken ill after eating.
  heat: 3
  evidence: 4
  injury: 15
  illness: 60

incident.unpaid_bill:
  display_name: A guest could not pay the bill.
  staff_stress: 3

incident.pickpocket:
  display_name: A guest's purse has been cut.
  heat: 1
  stolen_gold: 60
  environment_sources: [{aspect: security, strength: -30, radius: 2}]
  lasts_minutes: 240

incident.fire:
  display_name: Fire!
  heat: 4
  facility_damage: 45
  staff_stress: 25
  evacuation_minutes: 90
  environment_sources: [{aspect: security, strength: -50, radius: 2}, {aspect: cleanliness, strength: -40, radius: 2}]
  lasts_minutes: 240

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
