# The inn's history. The weightiest lines are read out at the ending.

annal.inn.first_guest:
  text: The first guest was {who}, who asked whether you were open.
  trigger: guest_entered
  weight: 80

annal.inn.built:
  text: "The builders finished, and most of them left: {place}."
  trigger: construction_completed
  weight: 20
  most: 40

annal.inn.rank:
  text: The Tree grew to rank {rank}, and every door had to be rehung.
  trigger: world_tree_rank_advanced
  weight: 90
  most: 6

annal.inn.first_trade:
  text: "You struck your first bargain, with {who}: {what}."
  trigger: goods_traded
  weight: 45

annal.inn.fire:
  text: "There was a fire, in a building made entirely of firewood: {place}."
  trigger: {incident_created: {incident: incident.fire}}
  weight: 65
  most: 10

annal.law.testimony:
  text: "{who} told an inspector what people were saying: “{what}”."
  trigger: testimony_given
  weight: 55
  most: 6

annal.law.cleared:
  text: An inspector went through the house and found nothing, twice.
  trigger: {inspection_resolved: {verdict: no_action}}
  weight: 50

annal.law.convicted:
  text: The Wardens convicted the house, and the road heard of it by nightfall.
  trigger: inspection_resolved
  conditions: [{convictions: {eq: 1}}]
  weight: 85

annal.law.convicted_again:
  text: The Wardens convicted the house again. They had kept the ink wet.
  trigger: inspection_resolved
  conditions: [{convictions: {gte: 2}}]
  weight: 80
