"""The game's own numbers, and those about a person. Each is also a condition of the same name."""

from typing import NamedTuple

from treeschema.scalars import Axis

ENDLESS = 2**62


class ValueRange(NamedTuple):
    lowest: int = 0
    highest: int = ENDLESS

    def clamp(self, number: int) -> int:
        return max(self.lowest, min(self.highest, number))


class Measure(NamedTuple):
    description: str
    range: ValueRange = ValueRange()
    only_rises: bool = False


_PERCENT = ValueRange(0, 100)
_EITHER_WAY = ValueRange(-100, 100)
ANY_NUMBER = ValueRange(-ENDLESS)

VALUES = {
    "day": Measure("The calendar day, from 1. It turns at midnight.", ValueRange(1), only_rises=True),
    "gold": Measure("The inn's cash."),
    "materials": Measure("Building Materials in store."),
    "reputation": Measure("Reputation, from 0 to 100.", _PERCENT),
    "faith": Measure("Faith in hand."),
    "influence": Measure("Influence, from 0 to 100.", _PERCENT),
    "heat": Measure("Heat, from 0 to 100.", _PERCENT),
    "suspicion": Measure("Suspicion, from 0 to 100.", _PERCENT),
    "rank": Measure("The tree's rank, from 1 to 7.", ValueRange(1, 7), only_rises=True),
    "guests": Measure("How many guests are in the inn."),
    "staff_count": Measure("How many are on the payroll."),
    "assets": Measure("Cash and a share of what is built, less debts.", ANY_NUMBER),
    "debt": Measure("What the inn owes, the loan included."),
    "faith_lifetime": Measure("All the Faith ever gained, spent or not.", only_rises=True),
    "guests_lifetime": Measure("All the guests who have ever come.", only_rises=True),
    "convictions": Measure("How many inspections have ended in a fine or worse.", only_rises=True),
    "last_satisfaction": Measure("The mean satisfaction of the last day's guests; neutral if none left.", _PERCENT),
    "broken_rooms": Measure("How many facilities have no durability left."),
    "lowest_durability": Measure("The durability of the most worn facility, from 0 to 100.", _PERCENT),
    "evidence_points": Measure("The points of evidence that stand against the inn."),
    "fine_at_stake": Measure("The fine, if an inspector found all that there is to find now."),
    "raid_strength": Measure("The strongest wave still to come of a raid; 0 with no raid."),
    "raid_defense": Measure("The defence that the inn can expect to have against that raid."),
    "raid_loss": Measure("The gold that the raid is likely to cost, as things stand."),
    "raid_hour": Measure("The hour of the day in which it comes.", ValueRange(0, 23)),
}

FEELINGS = {
    "affinity": Measure("How much someone likes the owner, from -100 to 100.", _EITHER_WAY),
    "trust": Measure("How much someone trusts the owner, from 0 to 100.", _PERCENT),
    "fear": Measure("How much someone fears the owner, from 0 to 100.", _PERCENT),
    "obligation": Measure("How much someone feels that they owe the owner, from -100 to 100.", _EITHER_WAY),
    "jealousy": Measure("How jealous someone is, from 0 to 100.", _PERCENT),
}

PERSON_NUMBERS = {
    **FEELINGS,
    "shield": Measure("What is left of someone's reserve."),
    **{it.value: Measure(f"Someone's {it}, from 0 to 100.", _PERCENT) for it in Axis},
    "mood": Measure(
        "What a character's recent memories of the owner add up to. It fades, and is 0 for anyone else.", ANY_NUMBER
    ),
    "grievances": Measure("How often a guest has been jostled or let down."),
    "wares": Measure("How many kinds of goods a guest will still buy or sell."),
}

VALUE_RANGES = {name: it.range for name, it in VALUES.items()}
FEELING_RANGES = {name: it.range for name, it in FEELINGS.items()}
