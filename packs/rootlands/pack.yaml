# yaml-language-server: $schema=../../schemas/json/pack.schema.json
pack_id: rootlands
version: 1.0.0
name: The Rootlands
language: en
dependencies:
  core: ">=1.0"
# The built-in game has this pack, and its saves must open with a bundle that was built without it.
removable: true
