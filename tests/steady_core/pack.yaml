pack_id: steady_core
version: "1.0"
dependencies: {core: ">=1.0"}
