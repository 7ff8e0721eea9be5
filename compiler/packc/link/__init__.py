"""From trees to typed definitions: pack order, templates, overrides and patches."""
