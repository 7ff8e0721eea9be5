"""A player who keeps the inn by a strategy, but first does whatever would bring a pack's content into play."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from thetree.autopilot import MINUTES_BETWEEN_MOVES, building, dealings, follow, outfitting, siting
from thetree.autopilot.turn_context import SOURCE, TurnContext
from thetree.game import Game
from thetree.projections import building as palette
from thetree.projections.reports import Receipt
from thetree.projections.why_unused import Hitch, Holdup
from treec.analysis.effects import EffectIndex
from treec.playtest.objectives import Dealing, Objectives
from treec.playtest.records import Coverage
from treec.playtest.targets import Target
from treec.playtest.usage import Usage, UsageWatch
from treeschema import commands
from treeschema.kinds import kind_of
from treeschema.kinds.strategy import Strategy
from treeschema.space import Zone

_MINUTES_BETWEEN_PLANS = 60
_MINUTES_BETWEEN_APPROACHES = 5
_DEALINGS_BETWEEN_MOVES = 3
_WORTH_SAVING_FOR = 4
"""It stops the strategy's own building for something that costs up to so many times the most gold that it has had."""
_RESERVE_PERCENT_PER_OUTLAY = 50
"""Each outlay adds so much of the strategy's reserve to the cash that it keeps, or a large pack would ruin the inn."""
_OUTLAYS_SAVED_FOR = 6
_FIXTURES_TRIED = 60
_TOO_POOR, _BUSY = "INSUFFICIENT_RESOURCE", "CONFLICT"
_FOR_WANT = (_TOO_POOR, "NOT_UNLOCKED")
_FOR_THE_MOMENT = ("INVALID_LOCATION", "OCCUPIED")


class Pursuit:
    """It gives only ordinary commands, and notes why each was refused."""

    def __init__(
        self,
        effects: EffectIndex,
        strategy: Strategy,
        goals: tuple[Sequence[str], Sequence[Target]],
        records: tuple[Coverage, Usage, UsageWatch],
    ) -> None:
        self._effects, self._strategy, (self._keys, self._targets) = effects, strategy, goals
        self._coverage, self._usage, self._watch = records
        self._outlays = 0
        """The rooms, hires and investments so far."""
        self._objectives: Objectives | None = None
        self._unsold: dict[str, int] = {}
        self._costs: dict[tuple[str, Zone, int], int | None] = {}
        """What each room would cost at each rank, or None if there was no place for it. Finding one is slow."""
        self._most_gold = 0

    def move(self, game: Game, answer: Callable[[], None]) -> None:
        """Makes this minute's moves, and leaves the clock alone. `answer` sees to any dialog that they open."""
        if self._objectives is None or game.minute % _MINUTES_BETWEEN_PLANS == 0:
            keys = [it for it in self._keys if it not in self._usage.first_days]
            targets = [it for it in self._targets if not self._coverage.times(it)]
            self._objectives, self._unsold = Objectives(self._effects, game, keys, targets, self._unsold), {}
        objectives, strategy = self._objectives, self._strategy
        if is_a_move := game.minute % MINUTES_BETWEEN_MOVES == 0:
            if game.is_away:
                game.submit(commands.EndExpedition(), source=SOURCE)
            strategy = strategy.model_copy(update=self._manage(game, objectives))
        if game.minute % _MINUTES_BETWEEN_APPROACHES == 0 and not game.is_away:
            for dealing in [*islice(objectives.dealings, None if is_a_move else _DEALINGS_BETWEEN_MOVES)]:
                if not self._is_still_to_do(game, dealing):
                    del objectives.dealings[dealing]
            answer()
        follow(game, strategy)
        for island in [*objectives.islands] if is_a_move else ():
            if self._order(game, island, commands.StartExpedition(island=island)):
                del objectives.islands[island]
                break

    def _manage(self, game: Game, objectives: Objectives) -> dict[str, object]:
        """Returns the parts of the strategy that must stand aside."""
        reserve = self._strategy.reserve_gold * self._outlays * _RESERVE_PERCENT_PER_OUTLAY // 100
        turn = TurnContext(game, self._strategy.model_copy(update={"reserve_gold": reserve}))
        self._most_gold = max(self._most_gold, game.top_bar().gold)
        aside, is_saving = dict[str, object](), False
        for key in [*objectives.undertakings]:
            investment = self._effects.content.investments.get(key)
            if investment and investment.gold > turn.spare_gold:
                is_saving |= self._is_worth_saving_for(investment.gold)
            elif (receipt := game.submit(_start(key), source=SOURCE)).ok:
                self._outlays += bool(investment)
                del objectives.undertakings[key]
            elif kind_of(key) == "research" and receipt.code in (_TOO_POOR, _BUSY):
                aside["research"] = {}
        if is_saving | self._build(turn, objectives):
            remedies = {key: it for key, it in self._strategy.remedies.items() if not (it.build or it.upgrade)}
            aside |= {"build_order": {}, "investments": {}, "remedies": remedies}
        for roles in [it for it in objectives.roles if outfitting.hire(turn, it)]:
            self._outlays += 1
            del objectives.roles[roles]
        for item_id, count in objectives.goods.items() if turn.spare_gold > 0 else ():
            outfitting.buy(turn, item_id, count)
        objectives.goods = {}
        if self._tend(turn, objectives) or objectives.dealings:
            aside["owner_at"] = {}
        if any(it.facility in objectives.tended for it in self._strategy.policies.values()):
            aside["policies"] = {
                k: it for k, it in self._strategy.policies.items() if it.facility not in objectives.tended
            }
        return aside

    def _is_worth_saving_for(self, gold: int) -> bool:
        return self._outlays < _OUTLAYS_SAVED_FOR and gold <= _WORTH_SAVING_FOR * self._most_gold

    def _tend(self, turn: TurnContext, objectives: Objectives) -> bool:
        """Staffs and supplies the rooms, and says whether the owner stands in for someone who could not be hired."""
        stands_in = False
        for room in (it for key in objectives.tended for it in turn.rooms(key)[:1]):
            self._unsold |= outfitting.supply_room(turn, room)
            if outfitting.staff_room(turn, room) == 1 and not stands_in and not objectives.dealings:
                turn.order(commands.SetOwnerPresence(facility_id=room.id))
                stands_in = True
        return stands_in

    def _build(self, turn: TurnContext, objectives: Objectives) -> bool:
        """Orders one piece of work, and says whether the strategy's own should wait."""
        if not (objectives.rooms or objectives.levels or objectives.fixtures) or turn.affairs.builders_busy:
            return False
        unlocked = {it.definition_id for it in turn.game.project(palette.palette) if it.unlocked}
        is_saving = False
        for key, zone in [*objectives.rooms.items()]:
            if key in unlocked and key not in turn.affairs.planned_rooms:
                if self._build_room(turn, key, zone):
                    self._outlays += 1
                    del objectives.rooms[key]
                    return True
                cost = self._costs[key, zone, turn.game.top_bar().rank]
                is_saving |= cost is not None and cost > turn.spare_gold and self._is_worth_saving_for(cost)
        for key, level in objectives.levels.items():
            low = [it for it in turn.rooms(key) if it.level < level]
            if low and building.work_on(turn, commands.UpgradeFacility(facility_id=low[0].id)):
                return True
        for key in [it for it in objectives.fixtures if it in unlocked]:
            self._lay_fixtures(turn, key, objectives.fixtures.pop(key))
        return is_saving

    def _build_room(self, turn: TurnContext, key: str, zone: Zone) -> bool:
        known, spare = (key, zone, turn.game.top_bar().rank), max(0, turn.spare_gold)
        cost, site = self._costs.get(known, 0), None
        if cost is not None and cost <= spare:
            site = siting.find_site(turn.game, key, zone)
            cost = self._costs[known] = building.price_of(turn.game, site.gold, site.materials) if site else None
            if site is None:
                self._usage.note(key, Holdup(Hitch.NO_SITE, had=known[2]))
        if cost is None:
            return False
        if not (site and building.provide(turn, site.gold, site.materials)):
            self._usage.note(key, Holdup(Hitch.TOO_DEAR_TO_BUILD, needs=cost, had=spare))
            return False
        if not (is_ordered := all(self._order(turn.game, key, it) for it in site.orders)):
            self._costs[known] = None
        return is_ordered

    def _lay_fixtures(self, turn: TurnContext, key: str, count: int) -> None:
        piece = self._effects.content.fixtures[key]
        for order in islice(siting.places_for_fixture(turn.game, key), _FIXTURES_TRIED):
            if count > 0 and building.provide(turn, piece.build_gold, piece.build_materials):
                count -= turn.order(order)

    def _is_still_to_do(self, game: Game, dealing: Dealing) -> bool:
        """Tries it, and says whether it is worth another try before the next plan."""
        action = self._effects.content.owner_actions.get(dealing.action)
        if action and action.gold and self._outlays and game.top_bar().gold < self._strategy.reserve_gold:
            return False
        if not action:
            receipts = dealings.trade(game, dealing.party, dealing.item)
        elif receipts := dealings.act_on(game, dealing.action, dealing.party):
            self._note(game, dealing.action, receipts)
        else:
            self._usage.note(dealing.action, Holdup(Hitch.NO_TARGET))
        return not receipts or (not receipts[-1].ok and any(it.code in _FOR_THE_MOMENT for it in receipts))

    def _order(self, game: Game, key: str, order: commands.Payload) -> bool:
        receipt = game.submit(order, source=SOURCE)
        self._note(game, key, [] if receipt.ok else [receipt])
        return receipt.ok

    def _note(self, game: Game, key: str, receipts: Iterable[Receipt]) -> None:
        for it in receipts:
            if it.ok:
                self._watch.use(game.minute, key)
            else:
                hitch = Hitch.REFUSED_FOR_WANT if it.code in _FOR_WANT else Hitch.REFUSED
                self._usage.note(key, Holdup(hitch, it.code.lower(), words=it.reason))


def _start(key: str) -> commands.Payload:
    if kind_of(key) == "research":
        return commands.StartResearch(research=key)
    return commands.StartQuest(quest=key) if kind_of(key) == "quest" else commands.StartInvestment(investment=key)
