# A room goes by the first of its own tags that is here, or else by its sort.

build_category.beds:
  display_name: Beds
  order: 10
  tags: [lodging]
  sorts: [lodging]

build_category.food:
  display_name: Food
  order: 20
  tags: [food, tea]
  facilities: [facility.work.kitchen, facility.leisure.taproom]

build_category.care:
  display_name: Care
  order: 30
  tags: [bath, care, welcome]

build_category.leisure:
  display_name: Leisure
  order: 40
  sorts: [for_guests]

build_category.faith:
  display_name: Faith
  order: 50
  tags: [faith]

build_category.shady:
  display_name: Shady
  order: 60
  tags: [shady, games]
  facilities:
    - facility.lodging.bolthole
    - facility.work.still

build_category.work:
  display_name: Work
  order: 70
  sorts: [for_work]

build_category.mana:
  display_name: Mana
  order: 80
  sorts: [mana]
