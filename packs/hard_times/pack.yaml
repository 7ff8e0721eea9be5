# yaml-language-server: $schema=../../schemas/json/pack.schema.json
pack_id: hard_times
version: 1.0
name: Hard Times
author: The Tree contributors
description: >-
  A harder game: half the starting gold, higher tax and upkeep, and fewer guests with thinner purses.
license: MIT
thumbnail: thumbnail.png
dependencies:
  core: ">=1.0"
# If an unrelated pack writes one of the same numbers, the higher load order wins.
load_order: 10
