"""Answers from real play: scenario tests, exploring, reaching an event, and comparing two bundles."""
