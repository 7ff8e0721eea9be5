# yaml-language-server: $schema=../../../schemas/json/content.schema.json
# The first of the five days.

# The draw has an event to itself, with no dialog, so that no portrait or name can give the culprit away.
event.murder.the_draw:
  title: A grudge
  text: Somebody has made up their mind.
  trigger: morning
  conditions: day >= 2
  foreground: false
  participants:
    culprit:
      character: [character.murder.odile, character.murder.bram, character.murder.sorrel]
      remember_as: murder_culprit

event.murder.the_landing:
  title: Ten o'clock on the landing
  picture: sprite.picture.murder_landing
  speaker: none
  trigger: anytime
  conditions:
    - happened(event.murder.the_draw)
    - time_in_window: [22:05, 23:00]
  participants:
    victim: {guest: any, remember_as: murder_victim}
    mira: {character: character.mira}
    odile: {character: character.murder.odile}
    bram: {character: character.murder.bram}
    sorrel: {character: character.murder.sorrel}
  missing_actor_policy: continue_without
  automatic_actions:
    - play_sound: sound.murder.bell_and_glass
    - send_away: victim
    - start_quest: quest.murder.the_case
    - schedule_event: {event: event.murder.odile, after_days: 1, at: 08:30}
    - schedule_event: {event: event.murder.bram, after_days: 2, at: 08:30}
    - schedule_event: {event: event.murder.sorrel, after_days: 3, at: 08:30}
    - schedule_event: {event: event.murder.the_gathering, after_days: 4, at: 16:00}
  script:
    - >
      On the last stroke of ten, something made of glass comes down the stairs, a step at a time. You find {victim} on
      the top landing, quite dead, beside what is left of the big brass lantern.
    - mira: That was no fall. That lantern was {italic, swung}. And look what {victim.they} had in {victim.their} coat.
    - It is the badge of a Guild Assayer. They travel unannounced, and a word from one can close a workshop.
    - mira: And only three other people on this landing, lantern-makers all, come for the Lantern Night order.
    - odile: If this is the entertainment, I shall want it taken off my bill.
    - bram: Good lantern, that. Was.
    - sorrel: Oh no. Oh, no, no. I'm going to sit down. Sorry. Is this anyone's floor?
    - mira: >
        Inspector Holt can't take a case for four days, so it's us. Of all the nights! Fog since dusk, so thick you
        can't see the next bough. No sign of the night coach. And the stove out since eight, and not a drop of hot
        water in the house.
    - label: search
    - choices:
        hook:
          text: Look at the lantern's hook
          once: true
          actions: [{set_flag: murder_saw_hook}, {add_counter: {name: murder_clues}}]
          script:
            - if: person.murder_culprit == bram
              then:
                - The hook is bent. Somebody brought the lantern down by its cord, and anyone can reach the cord.
              else:
                - >
                  The hook is seven feet up, and the lantern was lifted off it cleanly. The only stool has a week's dust
                  on it. Somebody simply reached.
        cups:
          text: Look at the two cups on the sill
          once: true
          actions: [{set_flag: murder_saw_cups}, {add_counter: {name: murder_clues}}]
          script:
            - >
              {victim} shared a jug of cider with somebody. {victim.Their} own cup is still full. The other
              {if person.murder_culprit == sorrel, has been rinsed and wiped, and tells you nothing.|is empty,
              and its rim smells strongly of aniseed.}
        note:
          text: Look at the paper in {victim.their} hand
          once: true
          actions: [{set_flag: murder_saw_note}, {add_counter: {name: murder_clues}}]
          script:
            - '"THE LANDING, AT TEN. I CAN EXPLAIN EVERYTHING." It is not signed.'
            - if: person.murder_culprit == odile
              then: [The letters were drawn in pencil against a ruler. They could be anybody's.]
              else:
                - Every word is smeared. The writer's hand came along behind the pen, as a left hand does.
        enough:
          text: Let Mira fetch a sheet
          script: [{goto: close}]
    - if: counter.murder_clues != 2
      then: [{goto: search}]
    - mira: There's a crowd on the stairs, wanting a look. Once they're up here there'll be nothing left to find.
    - choices:
        round:
          text: Stand them a round, and keep looking
          cost: {gold: "min(10 + 2 * guests, 60)"}
          script:
            - The stairs empty like a bath.
            - goto: search
        let_up: {text: You have seen enough}
    - label: close
    - mira: I'll send you one of them each morning. They won't run. I've taken their boots to be cleaned.
