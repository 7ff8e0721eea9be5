item.food.monster_meat:
  display_name: Monster meat
  purchase_price: 7

item.supply.soap:
  display_name: Soap
  purchase_price: 2
