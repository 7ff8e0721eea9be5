"""Linking turns trees into typed definitions: pack order, templates, overrides and patches."""
