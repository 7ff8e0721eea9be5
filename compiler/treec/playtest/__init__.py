"""Answers from real play: pack tests, exploring, reaching an event, and comparing two bundles."""
