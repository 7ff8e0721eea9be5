pack_id: quiet_core
version: 1.0
name: Core without its story and its guests
dependencies:
  core: ">=1.0"
