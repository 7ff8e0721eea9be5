# Heartroot: the living tip of the Tree's root. Nobody sells it, and the Tree takes five grafts of it.

tile.heartroot:
  extends: tile.stone
  display_name: Heartroot
  colour: "93c457"
  sprite: sprite.object.heartroot
  mining: {ms: 6000, needs: {tier: 2}, drops: loot.heartroot}

loot.heartroot: {always: {it: {gear: gear.heartroot}}}

gear.heartroot:
  display_name: Heartroot
  sprite: sprite.item.heartroot
  at_the_inn: {item: item.rootlands.heartroot}

item.rootlands.heartroot: {display_name: Heartroot}

quest.rootlands.heartroot:
  display_name: The living root
  description: >-
    Here and there in the island's rock, the Tree's root is still green. Cut a piece with a stone pick and bring it
    home: grafted on, it gives the inn more Mana, or better trade, for a year. No gold can buy it.
  started_by: itself
  conditions: [{deeds: {deed: crafted, what: gear.stone_pick, gte: 1}}]
  goals: [{deeds: {deed: brought_home, what: gear.heartroot, gte: 1}}]

# A root is no `cost`, since it could not be paid while a porter had it. It leaves the store a little later.
event.rootlands.a_graft:
  title: A graft
  trigger: anytime
  once_scope: none
  cooldown_minutes: 5
  conditions:
    - any:
        - all: [{deeds: {deed: brought_home, what: gear.heartroot, gte: 1}}, counter.heartroot_grafts < 1]
        - all: [{deeds: {deed: brought_home, what: gear.heartroot, gte: 2}}, counter.heartroot_grafts < 2]
        - all: [{deeds: {deed: brought_home, what: gear.heartroot, gte: 3}}, counter.heartroot_grafts < 3]
        - all: [{deeds: {deed: brought_home, what: gear.heartroot, gte: 4}}, counter.heartroot_grafts < 4]
        - all: [{deeds: {deed: brought_home, what: gear.heartroot, gte: 5}}, counter.heartroot_grafts < 5]
  text: >-
    The heartroot is still warm, and the nearest bough has leant down to look. The Tree has room for
    {5 - counter.heartroot_grafts} more. Where shall it go?
  automatic_actions: [{schedule_event: {event: event.rootlands.the_graft_takes, after_minutes: 180}}]
  choices:
    trunk:
      text: "In the trunk: a quarter more Mana, for a year"
      actions:
        - add_modifier: {target: mana, percent: 125, for_days: 365}
        - &grafted {add_counter: {name: heartroot_grafts}}
      result: The bark closes over it, and every lamp in the inn burns a little whiter.
    boughs:
      text: "In the boughs: beds fetch a tenth more, for a year"
      actions: [{add_modifier: {target: prices, tag: lodging, percent: 110, for_days: 365}}, *grafted]
      result: By evening the bedrooms smell of lime blossom, and nobody can remember a bad dream.
    door:
      text: "By the door: a tenth more guests, for a year"
      actions: [{add_modifier: {target: arrivals, percent: 110, for_days: 365}}, *grafted]
      result: It puts out a branch that points at the inn, and can be seen from the north road.

event.rootlands.the_graft_takes:
  title: The graft takes
  text: A green shoot has come out where the heartroot went in.
  trigger: scheduled
  foreground: false
  transaction_policy: skip_failed
  automatic_actions: [{add_or_remove_item: {item: item.rootlands.heartroot, count: -1}}]

sprite.object.heartroot:
  palette: palette.storybook
  pixels: |
    ....gggggKLg....
    ..ggjjjjjJKLKg..
    .gjjjjjjiiJIJhg.
    gijjjjiiiEDiihhg
    gjjjiiiiEDCiihhg
    gjjiiiiEFDCiihhg
    gjKLiiELLDCihhhg
    giIJDEDLWLCiihhg
    giiiCDDKLKCiihhg
    giiiiCCDKDDEihhg
    ghiiiiiEDCCDEhgg
    ghjjiiEDCijCDEgg
    ghhhjEDCjihhCDgg
    ghhhEDChhhhhhCgg
    ghihDCghhhhhgggg
    ghhDChghhhhhghgg
    ghhChghhhhhgghgg
    kghhgggghhgggggk
    kggggggggggggggk
    .kkkkkkkkkkkkkk.

sprite.item.heartroot:
  palette: palette.storybook
  pixels: |
    .......kk.kk.
    ......kKLkKLk
    .......kJKJk.
    .....kkEDIk..
    ....kEFLDk...
    ...kELWLCk...
    ...kEKLKCk...
    ..kEDDKCk....
    .kEDCkDCk....
    kEDCk.kDCk...
    kDkk...kCk...
    .k......k....
