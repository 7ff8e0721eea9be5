# `event.finale.the_reckoning` picks one, but for the last. Of a character's epilogues, the first that holds is told.

ending.won:
  abstract: true
  outcome: won
  epilogues:
    mira_partner:
      character: character.mira
      conditions: [{route: {with: character.mira, is: exclusive_locked}}]
      text: |
        Mira's name is on the sign. When something goes wrong she says "That's half my fault," with every appearance
        of enjoyment.
    mira_gone:
      character: character.mira
      conditions: [{has_flag: mira_overlooked}]
      text: Mira took the morning coach, and keeps a small, perfect inn by the sea. You are still finding her labels.
    mira_top:
      character: character.mira
      conditions: [{has_flag: mira_saw_the_top}]
      text: Mira takes Thursdays off, and spends them at the top of the Tree. On Thursdays the regulars eat elsewhere.
    mira:
      character: character.mira
      text: Mira stayed. She has stopped calling you "the new keeper", except when you deserve it.
    holt_lied:
      character: character.inspector_holt
      conditions: [{has_flag: holt_lied}]
      text: Holt reported his own false page, and handed in his coat. There has been no new Plain Traveller since.
    holt_peace:
      character: character.inspector_holt
      conditions: [{has_flag: boughs_and_roots_at_peace}]
      text: |
        Holt retired, and inspects the weights at the cress market for nothing. He has closed the inquiry into the
        socks.
    holt_friend:
      character: character.inspector_holt
      conditions: [{trust: {with: character.inspector_holt, gte: 40}}]
      text: Holt retired to a room on your second bough. The latest Plain Traveller lists it under "Home".
    holt:
      character: character.inspector_holt
      text: Holt still calls, without knocking. He has started a second ledger just for you.
    pike_partner:
      character: character.pike
      conditions: [{route: {with: character.pike, is: exclusive_locked}}]
      text: Pike greets every guest as though they had been lost at sea. You have let him gild one doorknob.
    pike_rebuilt:
      character: character.pike
      conditions: [{has_flag: stag_rebuilt}]
      text: The Stag reopened, on stilts. Pike undercuts you shamelessly, and comes to supper on Sundays to say so.
    pike_fork:
      character: character.pike
      conditions: [{has_flag: pikes_fork}]
      text: On wet evenings Pike can be found wedged in a fork of the Tree. It still moves a branch for him.
    pike_sheltered:
      character: character.pike
      conditions: [{has_flag: sheltered_pike}]
      text: Pike is leaving your linen cupboard any day now. The sheets have never looked better.
    pike:
      character: character.pike
      text: |
        Pike works the ferry where the Stag used to be. He tells his passengers that the Tree has woodworm, but he
        takes them there.
    nettle_peace:
      character: character.nettle
      conditions: [{has_flag: boughs_and_roots_at_peace}]
      text: Nettle is mayor of Underbough, and finds that it is much the same work with a chain on.
    nettle_partner:
      character: character.nettle
      conditions: [{route: {with: character.nettle, is: exclusive_locked}}]
      text: Nettle has left you her needles, her nephews, and a pattern for socks that is really a map.
    nettle_friend:
      character: character.nettle
      conditions: [{trust: {with: character.nettle, gte: 30}}]
      text: Each autumn a pair of socks comes up through the floor. They fit exactly.
    nettle:
      character: character.nettle
      text: Nettle has moved her barrels to another tunnel. Some nights you miss the rumbling.
    linden_sapling:
      character: character.linden
      conditions: [{has_flag: the_seed_sprouted}]
      text: Linden listens to the seedling now, too. It talks much faster, and believes that it is a fern.
    linden_cup:
      character: character.linden
      conditions: [{has_flag: lindens_cup}]
      text: Linden comes down every evening to be asked. It is always water, but lately there has been some hesitation.
    linden_sold:
      character: character.linden
      conditions: [{has_flag: sold_the_seed}]
      text: Linden has heard that a merchant in the south has a tree coming up through his bank, and sends no sympathy.
    linden:
      character: character.linden
      text: Linden reports that the Tree has begun another remark. It is expected by spring.
    seal:
      conditions: [{has_flag: broke_the_seal}]
      text: The Wardens never found their seal. It is holding the kitchen door open.
    salamander:
      conditions: [{has_flag: salamander_in_the_stove}]
      text: Hat is now as long as the stove, and still thinks that you are his mother.

ending.house_of_lanterns:
  extends: ending.won
  title: The House of Lanterns
  picture: sprite.ending.house_of_lanterns
  text: |
    As the sun clears the hills the boughs break into flower, white from the eaves to the clouds. The clerk seals the
    lease with petals in his hair.

    In time the north road bends a little, to pass your door. Mothers tell children who are setting out that if all
    else fails they should make for the Tree, and they do, and there is stew.

ending.keeper_of_the_roots:
  extends: ending.won
  title: Keeper of the Roots
  picture: sprite.ending.keeper_of_the_roots
  text: |
    Not a bud opens, and the clerk is reaching for his pen when he notices the light coming up between the
    floorboards. The Tree has flowered underground, miles of it, pale gold. He seals the lease and asks no questions.

    Nobody does, now. You keep a modest inn that is on few maps, and nothing moves between the mountains and the sea
    unless you happen to be looking at something else.

ending.the_whole_tree:
  extends: ending.won
  title: The Whole Tree
  picture: sprite.ending.the_whole_tree
  text: |
    It flowers from the crown to the deepest root, which it has not done since before there was a road. The clerk has
    no column for this. He seals the lease, and takes off his hat.

    There is one front door now, and everybody uses it. Bishops pass the salt to retired smugglers, and there is cress
    with everything. A card comes from Tolliver. It says only: "Saw it from here."

ending.lost:
  abstract: true
  outcome: lost
  epilogues:
    mira_gone:
      character: character.mira
      conditions: [{has_flag: mira_overlooked}]
      text: Mira is on the same coach as you. After some miles she passes you half of her sandwich.
    mira:
      character: character.mira
      text: Mira packs you a lunch. "Tolliver lost it twice before he kept it," she says. "He'd want you to know."
    holt:
      character: character.inspector_holt
      text: Holt has mislaid the papers for the sale. He expects it to take him about a year to find them.
    pike:
      character: character.pike
      text: Pike had a speech ready for this day, and finds that he does not want to give it.
    nettle:
      character: character.nettle
      text: There is a pair of socks in your bag that you did not pack.
    linden:
      character: character.linden
      text: '"It says: back soon?" says Linden. "It means within the century. But I would not leave it so long."'

ending.not_this_year:
  extends: ending.lost
  title: Not This Year
  picture: sprite.ending.not_this_year
  text: |
    The sun comes up on a fine, green, flowerless tree. It needed to reach rank 3, and stands at {rank}. The clerk is
    sorry; he had a very good breakfast here.

    You hang the keys on their nail. More beds, shorter queues and happier guests would have done it, and you think
    about them all the way down the hill.

ending.under_seal:
  extends: ending.lost
  title: Under Seal
  picture: sprite.ending.under_seal
  text: |
    The Tree stands at rank {rank}, and the Wardens' ledger at {convictions, plural, one {# conviction} other
    {# convictions}}. A tree cannot grow on a bad name. The clerk has brought a great deal of red wax, and uses all of it.

    It paid very well, while it paid. Next time you might let the Heat die down now and then.

ending.the_duck:
  extends: ending.lost
  title: The Bottom of the Box
  picture: sprite.ending.the_duck
  text: |
    The clerk opens the cash box, and looks for some time at the picture of a duck on the bottom. The inn owes {debt}
    gold. However tall the Tree, the lease cannot go to a keeper who cannot pay.

    The creditors take the beds, the pots and the sign. They leave you the box.

# `balance.economy` names this one, for a bankruptcy on any day.
ending.the_keys:
  extends: ending.lost
  title: The Keys on the Table
  picture: sprite.ending.the_keys
  text: |
    On the morning of day {day} the creditors arrive in one cart, to save the fare. The inn owes {debt} gold. They wipe
    their feet, which somehow makes it worse, and wait while you work the keys off their ring.

    Wages and upkeep fall due every morning, whether or not anyone has come. Another time you might build a little
    less, a little later.
