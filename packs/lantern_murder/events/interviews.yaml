# yaml-language-server: $schema=../../../schemas/json/content.schema.json
# The second, third and fourth days. Only the alibi depends on who did it, and it counts as a clue either way.

event.murder.odile:
  title: Dame Odile grants an audience
  trigger: scheduled
  participants: {odile: {character: character.murder.odile}}
  script:
    - Dame Odile stoops under the lintel, takes your chair, and selects an aniseed comfit from a silver box.
    - label: questions
    - choices:
        alibi:
          text: Where were you at ten?
          once: true
          actions: [{add_counter: {name: murder_clues}}]
          script:
            - odile: In my room, with a pot of tea that your kitchen had just sent up. I mean to complain.
                It was {if person.murder_culprit == odile, so hot that I scalded my lip|as cold as a pond}.
        motive:
          text: What did {person.murder_victim} have on you?
          once: true
          script: [{odile: "My silk is {italic, not} cotton. It is merely silk that has had a plain upbringing."}]
        sign:
          text: Would you sign a statement?
          once: true
          result: She ungloves her right hand, and signs. The flourish takes up most of the page.
        leave: {text: That will be all, script: [{odile: I shall be the judge of that. Good morning.}, {goto: end}]}
    - goto: questions

event.murder.bram:
  title: Bram Cinder spares a word
  trigger: scheduled
  participants: {bram: {character: character.murder.bram}}
  script:
    - Bram climbs onto the bench, and his socks hang well clear of the floor. He chews aniseed in place of a pipe.
    - label: questions
    - choices:
        alibi:
          text: Where were you at ten?
          once: true
          actions: [{add_counter: {name: murder_clues}}]
          script:
            - bram: Yard. Had a crate of brass due on the night coach.
                {if person.murder_culprit == bram, Got it down, paid the driver|Stood an hour for nothing}. Came in.
        motive:
          text: What did {person.murder_victim} have on you?
          once: true
          script: [{bram: "Weighed my work. Said it was light. It's a {italic, lantern}."}]
        sign:
          text: Would you sign a statement?
          once: true
          result: He takes the pen in his left fist, and signs as though the paper might get away.
        leave: {text: That will be all, script: [{bram: Want my boots.}, {goto: end}]}
    - goto: questions

event.murder.sorrel:
  title: Sorrel is very sorry
  trigger: scheduled
  participants: {sorrel: {character: character.murder.sorrel}}
  script:
    - Sorrel is as tall as a ladder, and begs you to take away the aniseed cake. One crumb brings out a rash.
    - label: questions
    - choices:
        alibi:
          text: Where were you at ten?
          once: true
          actions: [{add_counter: {name: murder_clues}}]
          script:
            - sorrel: Out on the bough, sorry, airing the moths. I counted them home, all forty,
                {if person.murder_culprit == sorrel, against that lovely moon|by feel. I couldn't see a thing}.
        motive:
          text: What did {person.murder_victim} have on you?
          once: true
          script: [{sorrel: "Moths are livestock, apparently, and were to be taken away. They have {italic, names}."}]
        sign:
          text: Would you sign a statement?
          once: true
          result: Sorrel moves a moth from one sleeve to the other, signs left-handed, and apologises for the blot.
        leave: {text: That will be all, script: [{sorrel: Is it? Oh. Thank you. Sorry.}, {goto: end}]}
    - goto: questions

event.murder.over_the_dishes:
  title: Over the dishes
  trigger: anytime
  once_scope: per_day
  conditions:
    - happened(event.murder.odile) and not happened(event.murder.the_gathering)
    - time_in_window: [20:00, 21:00]
  participants: {mira: {character: character.mira}}
  script:
    - Mira washes and you dry. {random, A moth walks round the lamp.|The Tree creaks in its sleep.|Upstairs, somebody
      is pacing in socks.}
    - mira: >
        That's {counter.murder_clues, plural, =0 {not one clue} one {one clue} other {# clues}} so far.
        {sequence, Never mind {italic, why}. They've all got a why. Watch what they do with their hands.
        | Whoever it was wasn't where they say, so they've had to guess what kind of night it was there.
        | Holt comes tomorrow. I'd read the journal over, if I were you. He likes things to add up.}
