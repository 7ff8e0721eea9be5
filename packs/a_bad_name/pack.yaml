# yaml-language-server: $schema=../../schemas/json/pack.schema.json
pack_id: a_bad_name
version: 1.0
name: A Bad Name
author: The Tree contributors
description: >-
  A short scenario for New game: six days in which to make a gambling house respectable.
license: MIT
dependencies:
  core: ">=1.0"
removable: true
