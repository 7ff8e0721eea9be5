"""The economy, read from the definitions: what `packc balance` reports, and what `validate` checks of it."""
