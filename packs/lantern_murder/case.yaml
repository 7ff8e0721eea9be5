# yaml-language-server: $schema=../../schemas/json/content.schema.json

quest.murder.the_case:
  display_name: The lantern murder
  description: >
    One of three lantern-makers killed {person.murder_victim}. Find out which before Inspector Holt comes.
    The journal keeps every word that is said.
  started_by: action
  goals:
    - text: Gather four clues (you have {counter.murder_clues})
      conditions: counter.murder_clues >= 4
    - text: Name the killer to Inspector Holt
      conditions: flag.murder_solved
  deadline_minutes: 5760
  result: Within the week there is a ballad. It gets your name wrong, and the way to the inn exactly right.
  actions:
    - add_value: {reputation: 4}
    - spawn_guest: {guest: guest.scholar}
    - write_annal: annal.murder.solved
  failure_result: The Wardens' file on {person.murder_victim} stays open. Mira hangs a new lantern on the landing.

annal.murder.solved:
  text: You found out that {person.murder_culprit} had killed {person.murder_victim}.
  weight: 80

ending.murder.the_grey_coat:
  title: The grey coat
  outcome: won
  text: |
    You kept the Tree for {day, plural, one {# day} other {# days}}, and the peace of the north road for thirty years.
    Wherever a guest failed to come down to breakfast, somebody sent for the Warden who asks about the hot water.
  epilogues:
    culprit:
      text: >
        {person.murder_culprit} was given twenty years, and {person.murder_culprit.their} cell is said to be the best
        lit in the kingdom.
    mira:
      character: character.mira
      text: Mira has the keys now. She keeps your room aired, and charges you for it.
