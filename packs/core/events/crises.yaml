# The gale and the drought of the fortnight. Pike's crisis is told with him, and the others in hazards.yaml.

event.storm.the_warning:
  title: The rooks are leaving
  text: |
    "The Tree is taking hold of the ground with both hands," says {linden}. "It does that before a gale. Tomorrow,
    about teatime. It will be quite all right, but it wonders whether you were fond of the roof."

    The highest rooms take the worst, and worn ones will break: repair them first. A Pillar within three cells takes
    off more than a third, and shutters nearly as much. Rooms underground will flood, unless there is Shoring near.
  trigger: anytime
  conditions:
    - day: {in_range: [6, 8]}
    - time_in_window: [15:00, 18:00]
    - day == 7 + counter.storm_shift
  participants:
    linden: {character: character.linden}
  automatic_actions:
    - set_flag: gale_coming
    - start_quest: quest.hazard.gale
  choices:
    shutters:
      text: Buy rope and shutters
      cost: {gold: 160}
      result: By dark the inn is trussed like a goose.
      actions:
        - set_flag: battened_down
    timber:
      text: Board up with your own timber
      cost: {materials: 15}
      result: It is not pretty, but neither is a gale.
      actions:
        - set_flag: battened_down
    chance_it:
      text: It has stood for a thousand years
      result: '"The Tree has," agrees {linden}.'

event.storm.the_gale:
  title: The great gale
  text: |
    The gale takes a shutter, a chimney pot and, from somewhere overhead, a whole wardrobe. Rain comes down the
    stairs, and anything like a bath is full of twigs. Then {mira} shouts that the roots are flooding: there are forty
    families under the floor, and they are knocking.
  variants:
    ready:
      conditions: [{has_flag: battened_down}]
      text: |
        The gale leans on the inn with all its weight, and the shutters hold. You are just feeling pleased when {mira}
        shouts that the roots are flooding: there are forty families under the floor, and they are knocking.
  trigger: anytime
  conditions:
    - day: {in_range: [7, 9]}
    - time_in_window: [16:00, 19:00]
    - day == 8 + counter.storm_shift
  priority: 80
  category: crisis
  participants:
    mira: {character: character.mira}
  automatic_actions:
    - add_modifier: {target: arrivals, percent: 60, for_minutes: 480}
    - schedule_event: {event: event.storm.the_morning_after, at: 06:45}
    - set_counter: {name: gale_force, value: 100 + counter.hardship}
    - if: {conditions: flag.battened_down, then: [{add_counter: {name: gale_force, amount: -30}}]}
    - strike_rooms: {incident: incident.gale, zone: above_ground, first: highest, count: 5, force: counter.gale_force}
    - strike_rooms: {incident: incident.flood, zone: underground, count: 3, force: 60 + counter.hardship}
    - if:
        conditions: [{not_has_flag: battened_down}, {entity_exists: facility.hygiene.bath}]
        then: [{set_facility_state: {facility: facility.hygiene.bath, state: closed, for_minutes: 900}}]
  choices:
    open_up:
      text: Pull up the boards and bring them all in
      cost: {gold: 140}
      result: |
        Pilgrims and smugglers sleep in rows, sharing blankets. Nettle counts heads twice, and then sits down rather
        suddenly.
      actions:
        - set_flag: sheltered_the_roots
        - clear_flag: crossed_nettle
        - add_value: {faith: 3}
        - add_relationship_value: {with: character.nettle, affinity: 20, trust: 18, obligation: 30}
        - damage_shield: {with: character.nettle, amount: 12}
        - write_annal: annal.storm.sheltered
    barrels:
      text: Bring up the people, and the barrels too, for a cut
      result: Everyone is saved, and so is a good deal that a number of guests can now describe.
      actions:
        - add_ledger_entry: {gold: 220}
        - add_value: {influence: 5, heat: 8}
        - add_relationship_value: {with: character.nettle, trust: 10}
        - write_annal: annal.storm.barrels
    wardens:
      text: Send them to the Wardens' barn
      result: It is a mile, in that. They all get there, and the Wardens take their names.
      actions:
        - add_value: {suspicion: -8}
        - add_relationship_value: {with: character.nettle, affinity: -25, trust: -20}
        - write_annal: annal.storm.the_barn

event.storm.the_morning_after:
  title: The morning after
  text: |
    The sky is rinsed and innocent. The yard is full of fallen timber, which is yours to keep, and of slates, which
    cost 260 gold to put back. The wardrobe is found in the next parish.
  variants:
    ready:
      conditions: [{has_flag: battened_down}]
      text: |
        The sky is rinsed and innocent, and yours is the only whole roof on the north road. The yard is full of fallen
        timber, which is yours to keep.
    carters:
      conditions: [{has_flag: wiped_the_slate}]
      text: |
        You wake to hammering. A dozen carters are on your roof, putting back the slates. "Twenty years of suppers,"
        says one, through a mouthful of nails. They stack the fallen timber too, and will not take a penny.
  trigger: scheduled
  automatic_actions:
    - clear_flag: gale_coming
    - add_value: {materials: 12}
    - if:
        conditions: [{not_has_flag: battened_down}, {not_has_flag: wiped_the_slate}]
        then: [{add_ledger_entry: {gold: -260, category: maintenance}}]

event.drought.the_tree_thirsts:
  title: The Tree thirsts
  text: |
    Leaves are coming down like a bill from every creditor at once, and travellers who see the bare crown are walking
    on. {linden} can barely whisper. "The old spring. Behind the seal. It cannot flower dry, and Lantern Night is {if
    day > 12, tomorrow|in two days}." Until it drinks, it has little Mana to give.
  trigger: anytime
  conditions:
    - day: {in_range: [12, 13]}
    - time_in_window: [08:00, 11:00]
    - day == 12 + counter.drought_shift
  priority: 80
  category: crisis
  participants:
    linden: {character: character.linden}
  automatic_actions:
    - add_modifier: {target: arrivals, percent: 80, for_minutes: 600}
    - schedule_event: {event: event.hazard.dew, at: 06:00}
  choices:
    carts:
      text: Have water carted up from the river
      cost: {gold: 350}
      result: It is lawful, slow and dear. The first barrels go in at noon.
      actions:
        - add_modifier: {target: mana, percent: 40 - counter.hardship / 3, for_minutes: 1200}
        - schedule_event: {event: event.drought.the_bucket_line, after_minutes: 600}
        - write_annal: annal.drought.carts
    together:
      text: Ask Holt for his key, and Nettle for the way
      cost: {gold: 40}
      conditions:
        - trust: {with: character.inspector_holt, gte: 40}
        - trust: {with: character.nettle, gte: 40}
      result: You buy two lamps, and tell neither of them who the other is for.
      actions:
        - add_modifier: {target: mana, percent: 25, for_minutes: 360}
        - schedule_event: {event: event.drought.the_seal, after_minutes: 360}
    break_in:
      text: Have the seal broken, quietly
      result: |
        Men with muffled picks go down at dusk. By midnight the Tree is drinking, and a Warden's seal is being used as
        a doorstop.
      actions:
        - set_flag: broke_the_seal
        - add_modifier: {target: mana, percent: 25, for_minutes: 900}
        - add_value: {influence: 6, heat: 12}
        - add_relationship_value: {with: character.inspector_holt, trust: -20}
        - write_annal: annal.drought.the_seal
    sing:
      text: Gather the pilgrims, and sing for rain
      cost: {faith: 40}
      result: It rains for six hours, on the Tree and nowhere else. People come a long way to stand just outside it.
      actions:
        - add_modifier: {target: mana, percent: 25, for_minutes: 180}
        - add_modifier: {target: arrivals, percent: 125, for_days: 1}
        - add_relationship_value: {with: character.linden, affinity: 15, trust: 15}
        - write_annal: annal.drought.sang

event.drought.the_bucket_line:
  title: The bucket line
  text: |
    The carts go up and down until the horses know the way. At dusk the Tree lets out a long creak, and the leaves
    stop falling. It will do for this year.
  variants:
    helped:
      conditions: [{any: [{has_flag: wiped_the_slate}, {has_flag: sheltered_the_roots}]}]
      text: |
        You paid for six carts, and nineteen came. Behind them a line of people you have fed stretches all the way to
        the river, passing buckets, kettles and one boot. At dusk the leaves stop falling.
  trigger: scheduled
  automatic_actions:
    - if:
        conditions: [{any: [{has_flag: wiped_the_slate}, {has_flag: sheltered_the_roots}]}]
        then: [{add_value: {reputation: 2, faith: 3}}]

event.drought.the_seal:
  title: Two lamps
  text: |
    "Nettle." "Edmund." They walk the old tunnel without another word, she in front. The key still turns. Water comes
    round the door, over his boots and away into the dark, and overhead the whole Tree sighs. {if flag.carried_the_socks,
    "You've got them wet," she says. "They dry very well," he says. "They always have."}

    {holt} takes out his ledger. "I shall have to record who was present," he says, and looks at you.
  trigger: scheduled
  priority: 80
  participants:
    holt: {character: character.inspector_holt}
  automatic_actions:
    - add_value: {faith: 5}
  choices:
    village:
      text: '"Put: the mayor of the village below."'
      result: |
        He writes it, and blots it. What is in a Warden's ledger exists. Forty families are now a village, with the
        right to a market, and Nettle has dropped a stitch.
      actions:
        - set_flag: boughs_and_roots_at_peace
        - add_value: {heat: -15}
        - add_relationship_value: {with: character.inspector_holt, affinity: 15}
        - add_relationship_value: {with: character.nettle, affinity: 15}
        - write_annal: annal.drought.a_village
    keeper:
      text: '"Put: the keeper, unassisted."'
      result: It makes a fine story, and you are the hero of it. They go home by different tunnels.
      actions:
        - add_value: {reputation: 4}
        - write_annal: annal.drought.unassisted
