# The tutorial. Each lesson sets a quest, and the quest brings the next lesson whether it is done or lapses.
# The roots wait for rank 2, when there is ground to dig.

event.lesson.building:
  title: Four beds
  text: |
    "Four beds," says {mira}, "and a whole road of tired feet. Open Build ({key.build}), pick the Twin room, and move it
    along a bough until it says it can go there. Its door must meet a corridor; you can drag more of those from Ways.
    The staff do the hammering."
  trigger: scheduled
  category: lesson
  participants:
    mira: {character: character.mira}
  automatic_actions:
    - start_quest: quest.lesson.another_room

event.lesson.hiring:
  title: Another pair of hands
  text: |
    "Whoever is building isn't hauling, and whoever is hauling isn't sweeping." {mira} nods at the gate. "Three people
    come asking for work each morning. Open Staff ({key.staff}), look under Hire, and take one on. Signing costs a day's
    wage. Mind their shift: guests don't stop at dusk."
  trigger: scheduled
  category: lesson
  participants:
    mira: {character: character.mira}
  automatic_actions:
    - start_quest: quest.lesson.another_pair_of_hands

event.lesson.front_and_back:
  title: Behind the panelling
  text: |
    {mira} leans on a panel, and it swings open on a passage that smells of onions. "Every inn is two inns. Guests get
    the front. We get the back, where staff and goods go faster and nobody asks the way to the bath."

    "Press {key.layer} to look. Then build something back here, along the back corridor. Staff quarters, I'd say, but I
    would."
  trigger: scheduled
  category: lesson
  participants:
    mira: {character: character.mira}
  automatic_actions:
    - start_quest: quest.lesson.the_back_of_the_house

event.lesson.the_boughs:
  title: Up among the leaves
  text: |
    {mira} takes you up to where the floor sways. "That was front and back. This is up and down. The boughs are the
    honest half: guests who leave happy give us Reputation and Faith, and a shrine up here gives more Faith still.
    That's what the Tree grows on. Build a Leaf shrine, and let them use it. Goals ({key.goals}) shows what the next
    rank needs."
  trigger: scheduled
  category: lesson
  participants:
    mira: {character: character.mira}
  automatic_actions:
    - start_quest: quest.lesson.a_prayer_in_the_boughs

event.lesson.the_roots:
  title: Down among the roots
  text: |
    {mira} stamps on the floor, and it sounds hollow. "And this is down. Choose Dig under Build, start beneath a
    corridor, run stairs into the hole, and put a room there."

    "A storeroom troubles nobody. A dice den pays far better and earns Influence, but it gives off Heat, and Heat
    brings inspectors. I'm not telling you which. I'm only looking at you."
  trigger: anytime
  conditions: [{happened: event.lesson.the_boughs}, {rank: {gte: 2}}, {time_in_window: [10:00, 18:00]}]
  category: lesson
  participants:
    mira: {character: character.mira}
  automatic_actions:
    - start_quest: quest.lesson.a_room_in_the_roots

event.lesson.people:
  title: The keeper's own time
  text: |
    "Tolliver did half his work leaning on that gatepost," says {mira}. "You've three action points a day. Open People
    ({key.people}) and spend them on someone. Everybody keeps a bit of reserve; wear it away and they'll tell you what
    they really want. You may need a friend or two before Lantern Night."
  trigger: anytime
  conditions:
    - day: {eq: 3}
    - time_in_window: [16:00, 19:00]
    - has_flag: wants_lessons
  category: lesson
  participants:
    mira: {character: character.mira}

event.lesson.heat:
  title: People are talking
  text: |
    "A carter just winked at me," says {mira}. "That's Heat, and ours is {heat}. It fades a little each day if we give
    it nothing to feed on. Law ({key.law}) shows the odds of a visit. If one comes, close the doors you'd rather not
    explain."
  trigger: anytime
  conditions: [{heat: {gte: 15}}, {has_flag: wants_lessons}]
  category: lesson
  participants:
    mira: {character: character.mira}

event.lesson.a_thin_purse:
  title: The bottom of the cash box
  text: |
    {mira} shows you the bottom of the cash box. It has a picture of a duck on it. "I'd never seen that before. Wages
    and upkeep come out at 06:00, and three mornings in arrears will shut us. Stop building for a day, or see the
    Ledger ({key.ledger}) about the loan."
  trigger: anytime
  conditions: [{gold: {lt: 200}}, {day: {gte: 2}}, {has_flag: wants_lessons}]
  category: lesson
  participants:
    mira: {character: character.mira}

event.lesson.rumours:
  title: It gets about
  text: |
    "{hearer} has just been told something about us," says {mira}. "It goes from table to table, and then up the road,
    and it fills beds or empties them. People ({key.people}), under Rumours, shows who told whom. Inspectors ask around
    too, so mind what there is to tell."
  trigger: rumour_heard
  conditions: [{day: {gte: 4}}, {time_in_window: [12:00, 21:00]}, {has_flag: wants_lessons}]
  category: lesson
  participants:
    mira: {character: character.mira}
    hearer: {guest: any, from: trigger}

event.lesson.a_word:
  title: Have a word
  text: |
    "{sore} has had a bad day of it," says {mira}. "Click on a guest and Talk; you'll need to be in the same
    room. An apology costs an action point, and small talk is free. Look at what they're like before you try the one
    about the woodpecker."
  trigger: service_started
  conditions: [{day: {gte: 5}}, {has_flag: wants_lessons}, {grievances: {with: sore, gte: 1}}]
  category: lesson
  participants:
    mira: {character: character.mira}
    sore: {guest: any, from: trigger}

event.lesson.trade:
  title: What is in the pack
  text: |
    {mira} nods at {trader}, who has given the pack a chair of its own. "Merchants sell out of that, and buy too, and
    there's no waiting for the cart. Press Talk, and look under Trade. Talk business first: they're cheaper when they
    like you."
  trigger: {service_started: {facility: facility.food.cafeteria, guest: guest.merchant}}
  conditions: [{day: {gte: 6}}, {has_flag: wants_lessons}]
  category: lesson
  participants:
    mira: {character: character.mira}
    trader: {guest: guest.merchant, from: trigger}
