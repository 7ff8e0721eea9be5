# yaml-language-server: $schema=../../../schemas/json/content.schema.json

sprite.picture.murder_landing:
  image: art/landing.png
