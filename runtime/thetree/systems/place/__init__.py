"""Systems of the building itself."""
