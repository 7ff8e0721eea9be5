# yaml-language-server: $schema=../../../schemas/json/test.schema.json
# The first test lets its seed draw the culprit. The others skip the draw, and say who it is.

test.murder.odile_is_caught_by_every_clue:
  seed: 1
  given: {day: 2}
  steps:
    - wait_for: {event: event.murder.the_landing}
    - expect: [person.murder_culprit == character.murder.odile]
    - expect_text: {contains: not a drop of hot water}
    - choose: hook
    - expect_text: {contains: Somebody simply reached}
    - expect_choices: {available: [cups, note, enough], hidden: [hook]}
    - choose: cups
    - expect_text: {contains: smells strongly of aniseed}
    - choose: round
    - choose: note
    - expect_text: {contains: could be anybody's, not_contains: left hand}
    - choose: enough
    - wait_for: {event: event.murder.odile}
    - choose: alibi
    - expect_text: {contains: I scalded my lip}
    - save_and_load: true
    - expect_choices: {available: [motive, sign, leave], hidden: [alibi]}
    - choose: leave
    - wait_for: {event: event.murder.bram}
    - choose: alibi
    - expect_text: {contains: Stood an hour for nothing}
    - choose: leave
    - wait_for: {event: event.murder.sorrel}
    - choose: alibi
    - expect_text: {contains: I couldn't see a thing}
    - choose: leave
    - wait_for: {event: event.murder.the_gathering}
    - choose: accuse
    - choose: odile
    - choose: stove
    - expect_text: {contains: "madam. Keeper, the Guild pays by the clue. For 7 clues that is 350 gold."}
    - wait_for: {event: event.murder.the_offer}
    - choose: ask
    - expect_text: {contains: ends your story here}
    - choose: go
    - expect_ending: ending.murder.the_grey_coat
    - expect_text: {contains: "Dame Odile was given twenty years, and her cell"}

test.murder.bram_is_named_without_the_lie:
  given:
    day: 2
    happened: [event.murder.the_draw]
    remembered: {murder_culprit: character.murder.bram}
  steps:
    - wait_for: {event: event.murder.the_landing}
    - choose: cups
    - expect_text: {contains: smells strongly of aniseed}
    - choose: note
    - expect_text: {contains: as a left hand does}
    - choose: let_up
    - wait_for: {event: event.murder.odile}
    - choose: alibi
    - expect_text: {contains: as cold as a pond}
    - choose: leave
    - wait_for: {event: event.murder.bram}
    - choose: alibi
    - expect_text: {contains: paid the driver}
    - choose: leave
    - wait_for: {event: event.murder.sorrel}
    - choose: leave
    - wait_for: {event: event.murder.the_gathering}
    - choose: notes
    - expect_text: {contains: There was aniseed on the cup. A left hand wrote the note., not_contains: Somebody tall}
    - expect_choices: {available: [accuse, notes, give_up]}
    - choose: accuse
    - choose: bram
    - choose: fog
    - expect_text: {contains: "sir. Keeper, the Guild pays by the clue. For 4 clues that is 200 gold."}
    - wait_for: {event: event.murder.the_offer}
    - choose: ask
    - choose: go
    - expect_ending: ending.murder.the_grey_coat
    - expect_text: {contains: "Bram Cinder was given twenty years, and his cell"}

test.murder.sorrel_is_caught_in_japanese:
  given:
    day: 2
    happened: [event.murder.the_draw]
    remembered: {murder_culprit: character.murder.sorrel}
  steps:
    - wait_for: {event: event.murder.the_landing}
    - choose: hook
    - expect_text: {lang: ja, contains: ただ手を伸ばした}
    - choose: note
    - expect_text: {lang: ja, contains: 左手で書くと}
    - choose: let_up
    - wait_for: {event: event.murder.odile}
    - choose: leave
    - wait_for: {event: event.murder.bram}
    - choose: alibi
    - choose: leave
    - wait_for: {event: event.murder.sorrel}
    - choose: alibi
    - expect_text: {lang: ja, contains: お月さま}
    - choose: leave
    - wait_for: {event: event.murder.the_gathering}
    - choose: accuse
    - expect_choices: {available: [odile, bram, sorrel]}
    - choose: sorrel
    - choose: fog
    - expect_text: {lang: ja, contains: 5つですから、250ゴールド}
    - wait_for: {event: event.murder.the_offer}
    - choose: ask
    - choose: go
    - expect_ending: ending.murder.the_grey_coat
    - expect_text: {lang: ja, contains: ソレルには二十年}

test.murder.nobody_is_accused_on_three_clues:
  given:
    day: 2
    happened: [event.murder.the_draw]
    remembered: {murder_culprit: character.murder.bram}
    counters: {murder_clues: 3}
  steps:
    - wait_for: {event: event.murder.the_landing}
    - choose: enough
    - wait_for: {event: event.murder.odile}
    - choose: leave
    - wait_for: {event: event.murder.bram}
    - choose: leave
    - wait_for: {event: event.murder.sorrel}
    - choose: leave
    - wait_for: {event: event.murder.the_gathering}
    - expect_choices: {available: [notes, give_up], unavailable: [accuse]}
    - expect_text: {contains: "Holt wants four clues, and you have only 3."}
    - choose: give_up
    - expect_text: {contains: without his boots}

test.murder.a_wrong_name_lets_the_culprit_go:
  given:
    day: 2
    happened: [event.murder.the_draw]
    remembered: {murder_culprit: character.murder.sorrel}
  steps:
    - wait_for: {event: event.murder.the_gathering}
    - choose: accuse
    - choose: bram
    - expect_text: {contains: Sorrel asks to be excused}
    - wait_minutes: 480
    - expect:
        - not flag.murder_solved and not happened(event.murder.the_offer)
        - not quest_active(quest.murder.the_case) and not quest_done(quest.murder.the_case)

test.murder.the_keeper_may_keep_the_inn:
  given:
    day: 2
    happened: [event.murder.the_draw]
    remembered: {murder_culprit: character.murder.odile}
  steps:
    - wait_for: {event: event.murder.the_gathering}
    - choose: accuse
    - choose: odile
    - choose: stove
    - wait_for: {event: event.murder.the_offer}
    - expect: [quest_done(quest.murder.the_case)]
    - choose: ask
    - choose: stay
    - expect_text: {contains: I would not leave it either, not_contains: twenty years}
