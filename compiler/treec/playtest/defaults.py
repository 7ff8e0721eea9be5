"""The length of a playtest's games."""

CAMPAIGN_DAYS = 14
MOST_DAYS = 365
