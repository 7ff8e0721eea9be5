"""The small inn, with people to know, things to work towards, and a law whose numbers owe nothing to core's."""

from functools import reduce

import yaml
from pydantic import TypeAdapter

from tests.runtime.trade.small_inn import CAFE, PACK, SOUP, WAITER, Inn, tuned
from tests.support import bundle_with
from thetree.game import Game
from thetree.state.authority import InspectionState
from thetree.systems.records import standing
from thetree.systems.social import bonds
from thetree.systems.story import undertakings
from treeschema.actions import Actions
from treeschema.commands import QueuePersonalAction, ScheduleInspectionResponse

ANA, BEN, CY = (f"character.t.{name}" for name in ("ana", "ben", "cy"))
LAW, PEOPLE, LAYOUT = "balance.authority", "balance.relationship", "layout.t.row"

MORE = """
character.t.ana: {display_name: Ana, shield: {status: 30, wariness: 60, protection: 10}}
character.t.ben:
  display_name: Ben
  shield: {wariness: 10, resistance: 8}
  fighter: {speed: 0, skill: 0, defense: 0, damage: 0}
character.t.cy:
  display_name: Cy
  route_group: patron
  visiting_hours: [12:00, 13:00]
  fighter: {speed: 90, skill: 40, defense: 90, damage: 20}

owner_action.t.press: {display_name: Press, action_points: 0, base_damage: 20, effects: {trust: 30, affinity: -70}}
owner_action.t.treat:
  {display_name: Treat, action_points: 2, gold: 50, cooldown_minutes: 60, risk: 2, target_filter: {staff: true},
   effects: {affinity: 40}, result: "{target} is pleased."}
owner_action.t.blunder:
  {display_name: Blunder, success: {base: 0, fear_percent: 100}, base_damage: 20, max_damage: 7,
   failure_actions: [{set_flag: blundered}]}
owner_action.t.dine: {display_name: Dine, required_location: facility.t.cafe}
trait.t.loud: {display_name: Loud, clashes_with: [trait.t.loud]}

event.t.won: {title: Won, text: Won., trigger: scheduled, foreground: false}
event.t.lost: {title: Lost, text: Lost., trigger: scheduled, foreground: false}
event.t.swept: {title: Swept, text: Swept., trigger: scheduled, foreground: false}
owner_action.t.sweep: {display_name: Sweep, actions: [{create_task: {minutes: 30, then_event: event.t.swept}}]}
event.t.fond:
  title: Fond
  text: "{who} is fond of you."
  trigger: anytime
  foreground: false
  participants: {who: {staff: any}}
  conditions: [{affinity: {with: who, gte: 40}}]

research.t.first: {display_name: First, description: One., faith: 10, minutes: 60, actions: [{set_flag: learned}]}
research.t.second:
  {display_name: Second, description: Two., faith: 10, minutes: 60, research_requirements: [research.t.first]}
research.t.aside: {display_name: Aside, description: Three., faith: 10, minutes: 60}
investment.t.road:
  {display_name: Road, description: A road., gold: 300, days: 1, actions: [{add_ledger_entry: {gold: 500}}],
   result: The road is open.}
quest.t.errand:
  display_name: Errand
  description: Be quick.
  goals: [{has_flag: learned}]
  deadline_minutes: 90
  actions: [{add_value: {reputation: 5}}]
  failure_actions: [{add_value: {reputation: -5}}]
quest.t.calling:
  display_name: Calling
  description: It comes unasked.
  started_by: itself
  conditions: [{faith_lifetime: {gte: 77}}]
  goals: [{faith_lifetime: {gte: 999}}]
ending.t.fin:
  title: The end
  text: It is over.
  outcome: won
  epilogues:
    glad: {character: character.t.ana, conditions: [{trust: {with: character.t.ana, gte: 30}}], text: Ana stays.}
    gone: {character: character.t.ana, text: Ana goes.}
    inn: {text: The inn stands.}

response.t.papers: {display_name: Papers, description: Shown., effect: show_papers, power: 100}
response.t.remedy: {display_name: Remedy, description: Shut., effect: remedy, power: 50}
response.t.bribe: {display_name: Bribe, description: Paid., effect: bribe, power: 100, gold: 100}
response.t.botch:
  {display_name: Botch, description: Seen., effect: bribe, success_percent: 0, failure_heat: 15, failure_evidence: 15}
response.t.conceal: {display_name: Conceal, description: Hidden., effect: conceal, power: 100}
response.t.dismiss: {display_name: Dismiss, description: Gone., effect: ask_to_leave}
response.t.resist: {display_name: Resist, description: Out., effect: resist, power: 100}
response.t.pay: {display_name: Pay, description: Paid., effect: pay_off, gold: 100}
raid.t.gang:
  display_name: The gang
  waves: [{threat_strength: 40, raiders: 2}, {threat_strength: 40, raiders: 1}]
  objectives: [gold]
  max_duration_minutes: 90
  loot_percent: 10
  repelled_event: event.t.won
  succeeded_event: event.t.lost

role.t.guard: {display_name: Guard, permitted_task_tags: [guard, chore], base_wage: 0}
incident.t.clue: {display_name: A clue, evidence: 4, lasts_minutes: 5000}
fixture.t.screen: {display_name: Screen, function: partition, damping_percent: 0, build_gold: 0}
fixture.t.steps: {display_name: Steps, function: stairs, build_gold: 0}
facility.t.cellar:
  extends: facility.t.den
  display_name: Cellar
  allowed_zones: [underground]
  need_effects: {hunger: -50}
  base_price: 60
  heat_per_service: 10
"""

BALANCE = yaml.safe_load("""
balance.relationship:
  {action_points: 3, shield_per_rank: 3, shield_recovery: 3, guarded_recovery_percent: 20, owner_stat_percent: 0,
   intel_percent: 0, repeat_penalties: [0, 25, 50, 75], route_jealousy: 30, colleague_affinity: 3,
   clash_affinity: -15, rivalry_at: -25, rivalry_stress: 10,
   duels: {owner: {speed: 6, skill: 7, defense: 8, damage: 18, yields_at: 10}, max_rounds: 8, move_minutes: 10,
     flee_percent: 100, fear_on_defeat: 20, recovery_per_day: 40}}
balance.authority:
  heat_decay_per_day: 5
  suspicion_follow_percent: 20
  noise_heat_tenths: 0
  odds: {base: 5, heat_percent: 50, suspicion_percent: 25, overdue_case: 25, reputation_percent: 10, highest: 95,
    first_day: 99, days_between: 2}
  patrol: {check_in_minutes: 10, budget_minutes: 150, warrant_level: 2, search_minutes: 12, review_minutes: 20,
    sight_cells: 6, hidden_at_concealment: 70, hunch_at_suspicion: 20, hunch_error_cells: 0}
  evidence: {illicit_room: 12, shut_illicit_room: 5, per_guest_caught: 2, testimony: 3,
    undeclared_gold_per_point: 300, most_from_books: 20, lasts_days: 7}
  penalties: {thresholds: [1, 10, 25, 40, 60, 80], fine_per_point: 30, closure_minutes: 1440, arrest_percent: 100,
    reputation: [10, 20], case_days: 3, case_heat: 20, raid: raid.t.gang, raid_after_minutes: 360}
  defense: {round_minutes: 5, defenders: 4, guard_strength: 8, terrain_percent: 0, command: 0, hit_percent: 40,
    harm_percent: 25, luck_percent: 0, door_integrity: 60}
""")


class Town(Inn):
    """The entrance is at column 0. `layout` adds to the one corridor."""

    pack = PACK + MORE

    def __init__(self, rooms=None, changes=None, *, staff=(), layout=None, seed=1, **options):
        built = {
            f"r{n}": {"facility": key, "x": x, "y": 0, "stock": {SOUP: 900} if key == CAFE else {}}
            for n, (x, key) in enumerate((rooms or {-3: CAFE}).items())
        }
        team = {f"w{n}": {**WAITER, **fields} for n, fields in enumerate(staff)}
        edits = [*self.tunings(), {LAYOUT: {"rooms": built, "staff": team}}, {LAYOUT: layout} if layout else {}]
        self.game = Game.new(reduce(tuned, [*edits, changes or {}], bundle_with(self.pack)), seed, **options)

    def tunings(self):
        return [BALANCE]

    @property
    def staff(self):
        return [*self.state.workforce.staff.values()]

    @property
    def law(self):
        return self.state.authority

    def value(self, name):
        return standing.value(self.sim, name)

    def feeling(self, person, name):
        return bonds.feeling(self.sim, person, name)

    def apply(self, actions, **roles):
        """Actions as a writer would type them. One that fails is skipped."""
        steps = TypeAdapter(Actions).validate_python(yaml.safe_load(f"[{actions}]"))
        undertakings.play_out(self.sim, "quest.t.errand", steps, roles=roles)
        self.game._driver.kernel.deliver()
        self.wait(0)

    def act(self, name, target):
        return self.game.submit(QueuePersonalAction(action=f"owner_action.t.{name}", target_id=target))

    def respond(self, name):
        return self.game.submit(ScheduleInspectionResponse(response=f"response.t.{name}"))

    def inspected_until(self, state):
        if not self.law.inspection or self.law.inspection.state is InspectionState.CLOSED:
            self.apply("start_inspection: {}")
        self.until(lambda: self.law.inspection.state is state)

    def inspect(self):
        self.inspected_until(InspectionState.CLOSED)
        return self.law.resolutions[-1]

    def findings(self):
        return [it.finding for it in self.law.evidence.values()]

    def happened(self):
        return [key.removeprefix("event.t.") for key in self.game.history.events_happened()]
