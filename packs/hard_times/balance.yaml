# yaml-language-server: $schema=../../schemas/json/content.schema.json
# A harder game, with no new content. Edits that start from what is there still fit when core is retuned.

balance.economy:
  override: true
  balance_version: {add: 1}          # a loaded game tells the player that the table has changed
  starting_gold: {percent: 50}
  tax_percent: {add: 5}
  bankrupt_after_settlements: 2      # a plain value replaces the old one

balance.guest:
  override: true
  balance_version: {add: 1}
  arrivals:
    base_percent: {percent: 85}
  utility:
    price_burden: {percent: 140}     # maps merge by key, so the other weights stay

# A patch edits every match in the set, even in packs that this one has never heard of.
patch.hard_times.dear_upkeep:
  select: facility.*
  edit:
    maintenance_gold: {percent: 125}

patch.hard_times.thin_purses:
  select: guest.*
  edit:
    wealth_min: {percent: 80}
    wealth_max: {percent: 80}
