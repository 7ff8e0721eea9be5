"""The chart of accounts. An account that belongs to someone is its family, a colon and their ID."""

from packschema.scalars import LedgerCategory

PLAYER_CASH = "PLAYER_CASH"
GUEST_WALLET = "GUEST_WALLET"
GUEST_SPENDING = "GUEST_SPENDING"
FACILITY_REVENUE = "FACILITY_REVENUE"
OTHER_REVENUE = "OTHER_REVENUE"
EXPENSE = "EXPENSE"
SUPPLIER_PAYABLE = "SUPPLIER_PAYABLE"
TAX_PAYABLE = "TAX_PAYABLE"
SYSTEM_SOURCE = "SYSTEM_SOURCE"
SYSTEM_SINK = "SYSTEM_SINK"

PAYABLES = (TAX_PAYABLE, SUPPLIER_PAYABLE)
"""What the inn owes, in the order in which it pays."""
RESULTS = frozenset({FACILITY_REVENUE, OTHER_REVENUE, EXPENSE})
"""A credit to one of these is a gain, and a debit a cost."""
MAY_BE_NEGATIVE = frozenset({*PAYABLES, *RESULTS, SYSTEM_SOURCE})
FAMILIES = frozenset({*MAY_BE_NEGATIVE, PLAYER_CASH, GUEST_WALLET, GUEST_SPENDING, SYSTEM_SINK})

TRANSFER = "transfer"
"""The category of an entry that is neither gain nor cost."""


def family_of(account: str) -> str:
    return account.partition(":")[0]


def guest_wallet(guest_id: str) -> str:
    return f"{GUEST_WALLET}:{guest_id}"


def facility_revenue(facility_id: str) -> str:
    return f"{FACILITY_REVENUE}:{facility_id}"


def result_account(category: LedgerCategory) -> str:
    return OTHER_REVENUE if category is LedgerCategory.REVENUE else f"{EXPENSE}:{category}"
