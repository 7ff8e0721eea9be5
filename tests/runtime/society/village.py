"""The town, with things to talk about and numbers that owe nothing to core's."""

import yaml

from tests.runtime.law_and_progress.town import MORE, Town
from tests.runtime.trade.small_inn import PACK
from tests.support import core_bundle
from thetree.state.story import Actor
from thetree.systems.social import rumours
from treeschema.commands import QueuePersonalAction, SetOwnerPresence

SOCIETY, CROWD = "balance.society", "balance.crowd"
DICE, PRAISE = "rumour.t.dice", "rumour.t.praise"
GAMBLER, PEDLAR = "guest.t.gambler", "guest.t.pedlar"

TALK = """
rumour.t.dice:
  display_name: Dice
  text: They throw dice in the {place}.
  starts_from: [{service: {illicit: true}}]
  evidence: 4
rumour.t.praise:
  display_name: Praise
  text: The {place} is good.
  starts_from: [{service: {tag: t_food, guest: guest.t.pedlar, satisfaction: {gte: 55}}}]
  demand_tenths: 40
rumour.t.wreck:
  {display_name: Wreck, text: It fell down., starts_from: [{incident: incident.t.clue}], demand_tenths: -50}
rumour.t.crush: {display_name: Crush, text: "{place} is crowded.", starts_from: [{jostle: {}}], demand_tenths: -20}

guest.t.gambler:
  {extends: guest.t.member, display_name: Gambler, legal_sensitivity: 0, preference_weights: {t_games: 100}}
guest.t.pedlar:
  extends: guest.t.diner
  display_name: Pedlar
  sells: {item.t.spoon: {price: 100, count: 4}}
  buys: {item.t.soup: {price: 20, count: 200}}
item.t.spoon: {display_name: Spoon}

annal.t.served: {text: "{who} was served in the {place}.", trigger: service_completed, weight: 10, most: 500}
annal.t.great: {text: "A great day, with {gold} gold.", weight: 90}
owner_action.t.greet:
  display_name: Greet
  intent: small_talk
  action_points: 0
  daily_limit: 100
  target_filter: {guests: true, staff: true}
  replies:
    plain: {text: "{target} nods.", mood: 8}
    warm: {conditions: [{kindness: {with: target, gte: 70}}], text: "{target} beams.", effects: {affinity: 50}}
    news:
      conditions: [{has_heard: {with: target}}]
      text: "{target} leans in."
      actions: [{pass_rumour: {from: target}}]
owner_action.t.hush:
  display_name: Hush
  intent: ask_help
  target_filter: {guests: true, staff: true}
  actions: [{hush_rumour: {with: target}}]
event.t.told:
  title: Told
  text: "{who} has heard."
  trigger: {rumour_heard: {rumour: rumour.t.dice}}
  foreground: false
  participants: {who: {guest: any, from: trigger}}
"""

BALANCE = yaml.safe_load("""
balance.society:
  personalities: {spread: 0, sway_percent: 50, need_axes: {leisure: curiosity}}
  chats: {chance: 100, minutes: 5, range_cells: 3, questioning_chance: 100, loyal_from: 75}
  rumours:
    {half_life_minutes: 1440, retold_percent: 80, weakest: 125, lasts_minutes: 4320, most_tellings: 16384,
     most_demand: 30}
  memories:
    {capacity: 64, kept_sights: 16, half_life_minutes: 1440, chat_mood: 2, kindness_percent: 20, incident_mood: -4,
     close_from: 20}
  haggling: {thrift_percent: 20, dislike_percent: 40, scarcity_percent: 20, lowest_price: 1, highest_price: 1000}
  annals: {capacity: 128, told_at_the_end: 3}
balance.crowd:
  rules: {keep_side: right, yield_ticks: 3, pressure_per_denial: 3, burst_at: 12, burst_bonus: 100, burst_ticks: 3}
  scores: {rescue: 99, guard: 95, owner: 90, vip: 40, ordinary: 10, laden: 10}
  loser_pace_percent: 50
  jostle_satisfaction: 3
  most_jostles: 3
""")


class Village(Town):
    pack = PACK + MORE + TALK

    def tunings(self):
        content = core_bundle().registry
        unsaid = {key: {"chance": 0} for key in content.rumours} | {key: {"trigger": None} for key in content.annals}
        return [*super().tunings(), BALANCE | unsaid]

    @property
    def talk(self):
        return self.state.talk

    def heard(self, person):
        return {it.rumour.definition_id: rumours.strength(self.sim, it) for it in rumours.known_to(self.sim, person.id)}

    def trace(self, person_id):
        (heard,) = rumours.known_to(self.sim, person_id)
        return [it.telling.hearer_id for it in rumours.trace(heard)]

    def witness(self, person, rumour=DICE, room=None):
        rumours.start(self.sim, rumour, person.id, room)

    def say(self, name, person_id):
        return self.game.submit(QueuePersonalAction(action=f"owner_action.t.{name}", target_id=person_id))

    def attend(self, room):
        self.order(SetOwnerPresence(facility_id=room.id))
        self.until(lambda: self.state.workforce.owner_present)

    def last_page(self):
        return list(self.game.history.pages()[-1].paragraphs)


def actor(unit):
    return Actor(unit.id, getattr(unit, "definition_id", None) or unit.role_id, unit.name_key)
