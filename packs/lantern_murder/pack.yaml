# yaml-language-server: $schema=../../schemas/json/pack.schema.json
pack_id: lantern_murder
version: 1.0
name: The Lantern Murder
author: The Tree contributors
description: >-
  A body lies on the landing on the second night. Question three suspects, then gather them and name the killer.
license: MIT
thumbnail: thumbnail.png
language: en
dependencies:
  core: ">=1.0"
