# yaml-language-server: $schema=../../../schemas/json/content.schema.json
# The fifth day. The names on offer look alike, since every consequence is in a `do` step, which has no preview.

event.murder.the_gathering:
  title: Three chairs in a row
  trigger: scheduled
  participants:
    holt: {character: character.inspector_holt}
    mira: {character: character.mira}
    odile: {character: character.murder.odile}
    bram: {character: character.murder.bram}
    sorrel: {character: character.murder.sorrel}
  script:
    - Inspector Holt has set out three chairs. The lantern-makers sit in them, in their socks.
    - holt: I am told that you have been doing my work. I may take one name from you, and I do not rub things out.
    - label: floor
    - holt: "{cycle, Well, keeper?|My pencil is ready when you are.}"
    - choices:
        accuse:
          text: Name the killer
          conditions: counter.murder_clues >= 4
          unavailable_text: >
            Holt wants four clues, and you have {counter.murder_clues, plural, =0 {none} one {only one} other {only #}}.
          script: [{goto: names}]
        notes:
          text: Go over it with Mira
          script:
            - mira: >
                Thick fog, no coach, no hot water.
                {if flag.murder_saw_hook and person.murder_culprit != bram, Somebody tall took the lantern down.}
                {if flag.murder_saw_cups and person.murder_culprit != sorrel, There was aniseed on the cup.}
                {if flag.murder_saw_note and person.murder_culprit != odile, A left hand wrote the note.}
                The rest is what they told you themselves.
            - goto: floor
        give_up:
          text: Admit that you do not know
          script:
            - holt: That is the rarest statement that I take. I shall sit up with the evidence myself.
            - goto: escape

    - label: names
    - Three faces turn to you. Somewhere a moth bumps against a lamp.
    - choices:
        odile:
          text: Dame Odile
          script:
            - if: person.murder_culprit == odile
              then: [{goto: proof}]
            - odile: I have been called many things, but never by an {italic, innkeeper}.
        bram:
          text: Bram Cinder
          script:
            - if: person.murder_culprit == bram
              then: [{goto: proof}]
            - bram: Me? Break a lantern?
        sorrel:
          text: Sorrel
          script:
            - if: person.murder_culprit == sorrel
              then: [{goto: proof}]
            - sorrel: Did I? I'm so sorry. No, wait. I didn't!
    - holt: I checked that alibi on my way in, and it is the one sound thing in this house. We shall stop there.
    - do: [{add_value: {reputation: -3}}]
    - label: escape
    - >
      While Holt is sharpening his pencil, {person.murder_culprit} asks to be excused, and leaves by the pantry window
      without {person.murder_culprit.their} boots.
    - goto: solution

    - label: proof
    - holt: I have an alibi here that says otherwise. What is wrong with it?
    - choices:
        stove:
          text: The stove was out
          script: [{if: person.murder_culprit == odile, then: [{goto: caught}]}]
        coach:
          text: The coach never came
          script: [{if: person.murder_culprit == bram, then: [{goto: caught}]}]
        fog:
          text: The fog hid everything
          script: [{if: person.murder_culprit == sorrel, then: [{goto: caught}]}]
    - holt: True, and beside the point. Happily, there is lantern glass in that cuff.
    - goto: confession
    - label: caught
    - do: [{add_counter: {name: murder_clues}}]
    - holt: Just so. I shall count that as a clue, and underline it.

    - label: confession
    - if: person.murder_culprit == odile
      then:
        - odile: Forty years I have been silk. That person said {italic, cotton}, and was going to say it in print.
    - if: person.murder_culprit == bram
      then:
        - bram: Grandfather's shop. Going to shut it, over two ounces. Wasn't thinking. Am now.
    - if: person.murder_culprit == sorrel
      then:
        - sorrel: They were going to be {italic, pinned}. All forty. I'm not sorry. Oh. I've never said that before.
    - holt: >
        Come along, {person.murder_culprit.gender, select, female {madam} male {sir} other {my friend}}. Keeper, the
        Guild pays by the clue. For {counter.murder_clues, plural, one {# clue} other {# clues}} that is
        {bold, {50 * counter.murder_clues} gold}.
    - do:
        - set_flag: murder_solved
        - add_ledger_entry: {gold: 50 * counter.murder_clues}
        - schedule_event: {event: event.murder.the_offer, after_minutes: 60}

    - label: solution
    - if: person.murder_culprit == odile
      then:
        - mira: Tall, and reeking of aniseed. And scalded by my tea, with the stove out! I should have known then.
    - if: person.murder_culprit == bram
      then:
        - mira: Aniseed, and a left hand. And he paid the driver of a coach that never came. Him, pay!
    - if: person.murder_culprit == sorrel
      then:
        - mira: Tall, and left-handed. And a lovely moon, in that fog! Somebody will have to feed those moths.

# A game has one ending, so this one would take the place of core's. The player is told so, and is asked twice.
event.murder.the_offer:
  title: A coat in your size
  trigger: scheduled
  conditions: not happened(event.finale.the_reckoning)
  participants: {holt: {character: character.inspector_holt}}
  script:
    - Holt comes back for a pencil that is plainly behind his ear.
    - holt: The Wardens have a spare grey coat, and nobody who notices things. You would have to give up the inn.
    - choices:
        stay: {text: I have an inn to keep}
        ask:
          text: Tell me about the coat
          script:
            - >
              {bold, Taking the coat ends your story here.} You may play on afterwards, but Lantern Night will bring no
              ending of its own.
            - choices:
                stay: {text: Keep the inn}
                go:
                  text: Take the coat, and end the story
                  actions: [{end_game: ending.murder.the_grey_coat}]
                  script:
                    - holt: It lets in the rain at the left shoulder. You will grow fond of that.
                    - goto: end
    - holt: No. I would not leave it either. I shall think of {person.murder_victim} whenever I take your stairs.
