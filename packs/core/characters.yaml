character.mira:
  display_name: Mira
  description: The housekeeper. She knows where everything is, including the things that you are about to lose.
  adult_verified: true
  feelings: {affinity: 10, trust: 20}
  shield: {wariness: 40}
  portrait: sprite.portrait.mira

character.inspector_holt:
  display_name: Inspector Holt
  description: Thirty-one years a Road Warden. He has never taken a bribe or, so far as anyone knows, a holiday.
  adult_verified: true
  visiting_hours: [09:00, 17:00]
  conditions: [{happened: event.ch01.first_inspection}]
  feelings: {trust: 5}
  shield: {status: 20, wariness: 20, protection: 10, resistance: 2}
  portrait: sprite.portrait.inspector_holt

character.pike:
  display_name: Auberon Pike
  description: Keeper of the Gilded Stag, who wants your lease. Most of the gilt is on credit.
  adult_verified: true
  visiting_hours: [11:00, 20:00]
  conditions: [{happened: event.pike.a_basket_of_fruit}]
  feelings: {affinity: -15, jealousy: 40}
  shield: {status: 25, wariness: 20, resistance: 1}
  fighter: {speed: 6, skill: 5, equipment: 2, defense: 7, damage: 14, yields_at: 50}
  portrait: sprite.portrait.pike

character.nettle:
  display_name: Mother Nettle
  description: She knits, and nothing moves among the roots without her leave. She comes up after dark.
  adult_verified: true
  visiting_hours: [18:00, 03:00]
  conditions: [{happened: event.nettle.a_knock_from_below}]
  shield: {status: 10, wariness: 25, protection: 15, resistance: 2}
  portrait: sprite.portrait.nettle

character.linden:
  display_name: Linden
  description: A dryad who listens to the Tree, and passes on what it says without improving it.
  adult_verified: true
  conditions: [{happened: event.linden.the_listener}]
  shield: {status: 15, wariness: 20}
  portrait: sprite.portrait.linden
