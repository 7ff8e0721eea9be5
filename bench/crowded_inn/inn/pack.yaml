pack_id: crowded_inn
version: 1.0
name: The crowded inn that `thetree bench` times
dependencies:
  core: ">=1.0"
  quiet_core: ">=1.0"
