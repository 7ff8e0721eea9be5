"""A finding, the catalogue of rules, and the output formats."""
