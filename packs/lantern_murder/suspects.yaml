# yaml-language-server: $schema=../../schemas/json/content.schema.json
# The puzzle. Each trace on the landing fits two suspects. The culprit leaves two, and so is the only one to fit both.
# The culprit's alibi also goes against one thing that Mira says of the night, which is enough by itself.
#
#            tall    aniseed    left-handed    lies about
#   Odile    yes     yes        no             the stove
#   Bram     no      yes        yes            the coach
#   Sorrel   yes     no         yes            the fog

character.murder.odile:
  display_name: Dame Odile
  description: A maker of silk lanterns, by appointment to several people who have since died.
  gender: female
  conditions: &in_the_house quest_active(quest.murder.the_case)
  portrait: sprite.portrait.murder_odile

character.murder.bram:
  display_name: Bram Cinder
  description: A maker of brass lanterns. He spends words as though they were rivets.
  gender: male
  conditions: *in_the_house
  portrait: sprite.portrait.murder_bram

character.murder.sorrel:
  display_name: Sorrel
  description: A breeder of glow-moths, who apologises to doors.
  gender: other
  conditions: *in_the_house
  portrait: sprite.portrait.murder_sorrel
