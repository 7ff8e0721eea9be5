"""The commands that The Tree adds to `packc`."""
