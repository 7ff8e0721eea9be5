balance.relationship:
  balance_version: 1
  owner_quality: 10
