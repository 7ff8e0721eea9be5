# yaml-language-server: $schema=../../schemas/json/pack.schema.json
pack_id: lantern_murder
version: 1.0
name: The Lantern Murder
language: en
dependencies:
  core: ">=1.0"
