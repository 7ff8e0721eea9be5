character.mira:
  display_name: Mira
  gender: female
  description: The housekeeper. She knows where everything is, including the things that you are about to lose.
  adult_verified: true
  feelings: {affinity: 10, trust: 20}
  shield: {wariness: 40}
  personality: {sociability: 55, kindness: 70, boldness: 55, thrift: 80, curiosity: 45}
  haunts: [facility.service.reception, facility.food.cafeteria]
  portrait: sprite.portrait.mira

character.inspector_holt:
  display_name: Inspector Holt
  gender: male
  description: Thirty-one years a Road Warden. He has never taken a bribe or, so far as anyone knows, a holiday.
  adult_verified: true
  visiting_hours: [09:00, 17:00]
  conditions: [{happened: event.ch01.first_inspection}]
  feelings: {trust: 5}
  shield: {status: 20, wariness: 20, protection: 10, resistance: 2}
  personality: {sociability: 30, kindness: 55, boldness: 45, thrift: 70, curiosity: 80}
  haunts: [facility.food.cafeteria, facility.leisure.library]
  portrait: sprite.portrait.inspector_holt

character.pike:
  display_name: Auberon Pike
  gender: male
  description: Keeper of the Gilded Stag, who wants your lease. Most of the gilt is on credit.
  adult_verified: true
  visiting_hours: [11:00, 20:00]
  conditions: [{happened: event.pike.a_basket_of_fruit}]
  feelings: {affinity: -15, jealousy: 40}
  shield: {status: 25, wariness: 20, resistance: 1}
  fighter: {speed: 6, skill: 5, equipment: 2, defense: 7, damage: 14, yields_at: 50}
  personality: {sociability: 85, kindness: 20, boldness: 70, thrift: 15, curiosity: 55}
  haunts: [facility.service.reception, facility.leisure.taproom]
  portrait: sprite.portrait.pike

character.nettle:
  display_name: Mother Nettle
  gender: female
  description: She knits, and nothing moves among the roots without her leave. She comes up after dark.
  adult_verified: true
  visiting_hours: [18:00, 03:00]
  conditions: [{happened: event.nettle.a_knock_from_below}]
  shield: {status: 10, wariness: 25, protection: 15, resistance: 2}
  personality: {sociability: 45, kindness: 40, boldness: 60, thrift: 90, curiosity: 70}
  haunts: [facility.food.cafeteria, facility.leisure.dice_den]
  portrait: sprite.portrait.nettle

character.linden:
  display_name: Linden
  gender: other
  description: A dryad who listens to the Tree, and passes on what it says without improving it.
  adult_verified: true
  conditions: [{happened: event.linden.the_listener}]
  shield: {status: 15, wariness: 20}
  personality: {sociability: 25, kindness: 75, boldness: 30, thrift: 40, curiosity: 90}
  haunts: [facility.faith.shrine, facility.food.tea_terrace]
  portrait: sprite.portrait.linden
