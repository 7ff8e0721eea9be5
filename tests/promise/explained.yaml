# Packs that misbehave in play with no finding, each with words of the report on it.
--- # a recipe needs more than is ever given: needs 5 of `item.x.gem`, and its station held at most 2
item.x.gem: {display_name: Gem}
item.x.crown: {display_name: Crown, base_sell_price: 100}
event.x.find: {title: A find, text: Two gems., trigger: morning, automatic_actions: [{add_or_remove_item: {item: item.x.gem, count: 2}}]}
recipe.x.crown: {inputs: {item.x.gem: 5}, outputs: {item.x.crown: 1}, station: facility.work.kitchen, minutes: 20}
--- # a room to build is too dear for anyone: gold, and it costs 900
facility.x.palace: {display_name: Palace, footprint: {width: 3}, build_gold: 100, base_price: 900, base_quality: 90, need_effects: {leisure: -60, hunger: -40}, capacity: 2}
