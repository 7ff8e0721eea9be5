layout.first_boughs:
  entrance: {x: -11, y: 0}
  walkways:
    ground: {y: 0, from_x: -11, to_x: 10}
    first_bough: {y: 1, from_x: -7, to_x: 8}
    second_bough: {y: 2, from_x: -4, to_x: 6}
  stairs:
    trunk: {x: 0, from_y: 0, to_y: 2}
  rooms:
    reception: {facility: facility.service.reception, x: -5, y: 0}
    cafeteria: {facility: facility.food.cafeteria, x: 2, y: 0}
    west_bedroom: {facility: facility.lodging.twin_room, x: -7, y: 1}
    inner_bedroom: {facility: facility.lodging.twin_room, x: -4, y: 1}
    bath: {facility: facility.hygiene.bath, x: 2, y: 1}
    shrine: {facility: facility.faith.shrine, x: -3, y: 2}
    dice_den: {facility: facility.leisure.dice_den, x: 2, y: 2}
  stock:
    item.food.monster_meat: 60
    item.supply.soap: 30
