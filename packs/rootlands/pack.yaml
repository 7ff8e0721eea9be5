# yaml-language-server: $schema=../../schemas/json/pack.schema.json
pack_id: rootlands
version: 1.0.0
name: The Rootlands
author: The Tree contributors
description: >-
  Leave the inn for an island. Gather, craft and last the night, then bring what you find back home.
license: MIT
thumbnail: thumbnail.png
language: en
dependencies:
  core: ">=1.0"
# The built-in game has this pack, and its saves must open with a bundle that was built without it.
removable: true
