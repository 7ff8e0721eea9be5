# Packs that misbehave in play with no finding, each with words of the report on it.
--- # a quest needs both sides of one choice: not finished
event.x.feud:
  title: A feud
  text: Pick a side.
  trigger: morning
  choices:
    millers: {text: The millers, actions: [{set_flag: x_millers}]}
    bakers: {text: The bakers, actions: [{set_flag: x_bakers}]}
quest.x.peace: {display_name: Peace, description: Befriend both., started_by: itself, goals: [flag.x_millers, flag.x_bakers]}
--- # a recipe needs more than is ever given: needs 5 of `item.x.gem`, and its station held at most 2
item.x.gem: {display_name: Gem}
item.x.crown: {display_name: Crown, base_sell_price: 100}
event.x.find: {title: A find, text: Two gems., trigger: morning, automatic_actions: [{add_or_remove_item: {item: item.x.gem, count: 2}}]}
recipe.x.crown: {inputs: {item.x.gem: 5}, outputs: {item.x.crown: 1}, station: facility.work.kitchen, minutes: 20}
--- # a recipe needs research that needs its goods: it needs the flag `x_tasted`
item.x.jam: {display_name: Jam, base_sell_price: 2}
recipe.x.jam: {inputs: {item.food.root_vegetables: 2}, outputs: {item.x.jam: 1}, station: facility.work.kitchen, minutes: 20, research_requirements: [research.x.jam]}
research.x.jam: {display_name: Jam, description: Sticky., faith: 0, minutes: 10, conditions: flag.x_tasted}
event.x.tasting: {title: A tasting, text: Try it., trigger: morning, once_scope: per_day, choices: {taste: {text: Taste, cost: {items: {item.x.jam: 1}}, actions: [{set_flag: x_tasted}]}, pass: {text: Pass}}}
--- # a room to build is too dear for anyone: gold, and it costs 900
facility.x.palace: {display_name: Palace, footprint: {width: 3}, build_gold: 100, base_price: 900, base_quality: 90, need_effects: {leisure: -60, hunger: -40}, capacity: 2}
--- # two dialogs lead only to each other: dialogs on day 1
event.x.start: {title: A maze, text: In you go., trigger: morning, priority: 100, choices: {go: {text: Go, actions: [{schedule_event: {event: event.x.left}}]}}}
event.x.left: {title: Left, text: A hedge., trigger: scheduled, choices: {on: {text: On, actions: [{schedule_event: {event: event.x.right}}]}, out: {text: Out, conditions: day > 1}}}
event.x.right: {title: Right, text: A hedge., trigger: scheduled, choices: {back: {text: Back, actions: [{schedule_event: {event: event.x.left, repeat: true}}]}}}
--- # two events hand a flag back and forth: dialogs on day
event.x.rain: {title: Rain, text: It rains., trigger: anytime, once_scope: none, conditions: not flag.x_wet, automatic_actions: [{set_flag: x_wet}]}
event.x.sun: {title: Sun, text: It clears., trigger: anytime, once_scope: none, conditions: flag.x_wet, automatic_actions: [{clear_flag: x_wet}]}
