# yaml-language-server: $schema=../../../schemas/json/content.schema.json

sprite.picture.murder_landing:
  image: art/landing.png

sound.murder.bell_and_glass:
  file: art/bell_and_glass.wav
