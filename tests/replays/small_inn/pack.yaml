pack_id: small_inn
version: 1.0
name: An inn that does not change when core does
dependencies:
  core: ">=1.0"
