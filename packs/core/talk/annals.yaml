# The inn's history. The weightiest lines are read out at the ending. Those with no trigger are written by events.

# The house.

annal.inn.first_guest:
  text: The first guest was {who}, who asked whether you were open.
  trigger: guest_entered
  weight: 86

annal.inn.built:
  text: "The first thing that you built stayed up: {place}."
  trigger: construction_completed
  weight: 40

annal.inn.shrine:
  text: A shrine went up among the leaves. The first prayer was for the ladder to hold.
  trigger: {construction_completed: {facility: facility.faith.shrine}}
  weight: 30

annal.inn.bath:
  text: The inn got a bath, and several regulars turned out to be a different colour.
  trigger: {construction_completed: {facility: facility.hygiene.bath}}
  weight: 25

annal.inn.library:
  text: A reading room opened, with eleven books and a notice about crumbs.
  trigger: {construction_completed: {facility: facility.leisure.library}}
  weight: 30

annal.inn.bell:
  text: A bell was hung in the boughs, and the rooks gave notice.
  trigger: {construction_completed: {facility: facility.faith.bell_loft}}
  weight: 45

annal.inn.taproom:
  text: The taproom opened, and had a regular by teatime.
  trigger: {construction_completed: {facility: facility.leisure.taproom}}
  weight: 30

annal.inn.stars:
  text: You built a deck for looking at the stars, some of which were below it.
  trigger: {construction_completed: {facility: facility.faith.observatory}}
  weight: 45

annal.inn.dice:
  text: You opened a dice den, and entered it in the books as a linen room.
  trigger: {construction_completed: {facility: facility.leisure.dice_den}}
  weight: 83

annal.inn.market:
  text: A market opened in the roots, for things that had fallen off carts.
  trigger: {construction_completed: {facility: facility.trade.black_market}}
  weight: 62

annal.inn.pit:
  text: You dug a pit for people to fight in, and they thanked you for it.
  trigger: {construction_completed: {facility: facility.leisure.fighting_pit}}
  weight: 58

annal.inn.second_ring:
  text: The Tree grew to rank 2, and every door had to be rehung.
  trigger: {world_tree_rank_advanced: {rank: 2}}
  weight: 72

annal.inn.buds:
  text: The Tree grew to rank 3, and came into bud.
  trigger: {world_tree_rank_advanced: {rank: 3}}
  weight: 95

annal.inn.rank:
  text: The Tree reached rank {rank}, and the maps were corrected.
  trigger: world_tree_rank_advanced
  conditions: [{rank: {gte: 4}}]
  most: 4
  weight: 90

annal.inn.first_trade:
  text: "You struck your first bargain, with {who}: {what}."
  trigger: goods_traded
  weight: 45

annal.inn.fire:
  text: "There was a fire, in a building made entirely of firewood: {place}."
  trigger: {incident_created: {incident: incident.fire}}
  most: 2
  weight: 65

# The law.

annal.law.testimony:
  text: "{who} told an inspector what people were saying: “{what}”."
  trigger: testimony_given
  weight: 83

annal.law.cleared:
  text: An inspector went through the house, and found nothing but the house.
  trigger: {inspection_resolved: {verdict: no_action}}
  weight: 66

annal.law.fined:
  text: The Wardens fined the house, and charged for the receipt.
  trigger: {inspection_resolved: {verdict: fine}}
  weight: 60

annal.law.convicted:
  text: The Wardens convicted the house, and the road heard of it by nightfall.
  trigger: inspection_resolved
  conditions: [{convictions: {eq: 1}}]
  weight: 88

annal.law.convicted_again:
  text: The Wardens convicted the house again. They had kept the ink wet.
  trigger: inspection_resolved
  conditions: [{convictions: {gte: 2}}]
  weight: 80

# Mira.

annal.mira.wiped_the_slate:
  text: You wiped twenty years of suppers off Tolliver's slate.
  weight: 75

annal.mira.called_in:
  text: You called in Tolliver's slate, and the carters paid in pennies.
  weight: 75

annal.mira.a_door:
  text: Mira was given a room with a door.
  weight: 64

annal.mira.asked:
  text: Somebody asked Mira what she thought, for the first time in eleven years.
  weight: 70

annal.mira.let_go:
  text: Mira packed her bag, and you wished her a good journey.
  weight: 82

annal.mira.the_top:
  text: Mira saw the top of the Tree. You burnt the stew.
  weight: 80

# Pike.

annal.pike.fleas:
  text: Pike turned the signposts, so you gave the Stag fleas.
  weight: 68

annal.pike.signs:
  text: Pike turned the signposts, so you set them in stone.
  weight: 68

annal.pike.beaten:
  text: You beat Pike in the yard, and the carters made a song of it.
  weight: 70

annal.pike.triumphant:
  text: Pike beat you in the yard. There were handbills.
  weight: 70

annal.pike.sheltered:
  text: The river took the Stag, and you took in its keeper.
  weight: 84

annal.pike.storm_rates:
  text: The river took the Stag, and you took its guests, at storm rates.
  weight: 84

# Nettle.

annal.nettle.an_understanding:
  text: A barrel went by under the floor, and you looked at something else.
  weight: 78

annal.nettle.tea:
  text: Mother Nettle came up through the floor, and got tea and nothing else.
  weight: 67

annal.nettle.reported:
  text: You reported a hatbox to the Wardens.
  weight: 72

annal.nettle.hat:
  text: A salamander named Hat moved into the stove.
  weight: 77

annal.nettle.sold_the_hat:
  text: You sold a duke a salamander who thought that you were its mother.
  weight: 63

# Holt.

annal.holt.returned:
  text: You found out Holt's secret, and gave it back to him wrapped.
  weight: 71

annal.holt.kept:
  text: You found out Holt's secret, and kept it where he could see it.
  weight: 79

annal.holt.lied:
  text: You made an honest man write one false page.
  weight: 89

# The Tree, the gale and the drought.

annal.tree.planted:
  text: The Tree made its one seed of the century, and you found it a pot.
  weight: 69

annal.tree.sold:
  text: The Tree made its one seed of the century, and you got three hundred for it.
  weight: 81

annal.storm.sheltered:
  text: In the great gale you pulled up the floor, and forty families slept dry.
  weight: 87

annal.storm.barrels:
  text: In the great gale you saved forty families and their barrels, for a cut.
  weight: 87

annal.storm.the_barn:
  text: In the great gale forty families knocked, and you sent them to a barn.
  weight: 87

annal.drought.carts:
  text: When the Tree was dry you brought it the river, a barrel at a time.
  weight: 85

annal.drought.the_seal:
  text: When the Tree was dry you broke a Warden's seal to water it.
  weight: 85

annal.drought.sang:
  text: When the Tree was dry the pilgrims sang, and it rained on nothing else.
  weight: 85

annal.drought.a_village:
  text: Holt and Nettle opened the old spring, and a village was written into the ledger.
  weight: 96

annal.drought.unassisted:
  text: The old spring was opened by the keeper, unassisted. It says so.
  weight: 85

# The last days.

annal.lease.mira:
  text: You wrote Mira's name under your own on the lease.
  weight: 97

annal.lease.nettle:
  text: You wrote Nettle's name on the lease, very small.
  weight: 97

annal.lease.pike:
  text: You wrote Pike's name on the lease that he had come to take.
  weight: 97

annal.lantern.crown:
  text: On Lantern Night you hung the first light in the crown, for the whole road.
  weight: 100

annal.lantern.roots:
  text: On Lantern Night you hung the first light in the roots, and the hill glowed.
  weight: 100

annal.lantern.door:
  text: On Lantern Night you hung the first light at the front door, and everyone came in by it.
  weight: 100

# Gossip.

annal.gossip.came_for_a_light:
  text: "Asked what you had come for, you said: to keep a light on."
  weight: 92

annal.gossip.came_for_a_fortune:
  text: "Asked what you had come for, you said: to make a fortune."
  weight: 92

annal.gossip.only_stew:
  text: The sick came for a miracle, and you gave them lunch.
  weight: 55

annal.gossip.the_jars:
  text: You sold stew as medicine, by the jar.
  weight: 61

annal.gossip.the_cuff:
  text: You shook Pike's hand until the sawdust came out.
  weight: 50

annal.gossip.told_holt:
  text: Holt asked for the truth over lunch, and got it.
  weight: 60

annal.gossip.no_blame:
  text: Somebody talked to the Wardens, and you did not ask who.
  weight: 57

annal.gossip.the_silence:
  text: Somebody talked to the Wardens, and after that nobody talked at all.
  weight: 73

annal.gossip.the_nephews:
  text: Nettle's nephews went round, and people forgot things.
  weight: 59

annal.gossip.the_stairs:
  text: The stairs became a place of interest.
  weight: 35

annal.gossip.the_joke:
  text: Pike stole your best joke, and you let him keep it.
  weight: 56
