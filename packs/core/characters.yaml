character.mira:
  display_name: Mira
  adult_verified: true
  portrait: sprite.portrait.mira

character.inspector_holt:
  display_name: Inspector Holt
  adult_verified: true
  visiting_hours: [09:00, 17:00]
  portrait: sprite.portrait.inspector_holt
