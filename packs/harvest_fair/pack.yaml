# yaml-language-server: $schema=../../schemas/json/pack.schema.json
pack_id: harvest_fair
version: 1.0
name: Harvest Fair
author: The Tree contributors
description: >-
  The fair comes to town, with a bonfire in want of a sponsor and an apple press for the inn.
license: MIT
thumbnail: thumbnail.png
language: en
dependencies:
  core: ">=1.0"
# Never looked for. If a player has it too, it loads first, and whatever says `if_pack: hard_times` counts.
optional_dependencies:
  hard_times: ">=1.0"
