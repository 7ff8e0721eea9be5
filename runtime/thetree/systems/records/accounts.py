"""The chart of accounts. An account that belongs to someone is its family, a colon and their ID."""

from functools import lru_cache

from treeschema.scalars import LedgerCategory

PLAYER_CASH = "PLAYER_CASH"
GUEST_WALLET = "GUEST_WALLET"
GUEST_SPENDING = "GUEST_SPENDING"
FACILITY_REVENUE = "FACILITY_REVENUE"
OTHER_REVENUE = "OTHER_REVENUE"
EXPENSE = "EXPENSE"
SUPPLIER_PAYABLE = "SUPPLIER_PAYABLE"
TAX_PAYABLE = "TAX_PAYABLE"
STAFF_PAYABLE = "STAFF_PAYABLE"
STAFF_WALLET = "STAFF_WALLET"
EARNINGS = "EARNINGS"
"""What the inn has paid into wallets. It balances their holders' books, as `GUEST_SPENDING` does when they pay."""
DEBT_RECEIVABLE = "DEBT_RECEIVABLE"
LOAN_PAYABLE = "LOAN_PAYABLE"
SYSTEM_SOURCE = "SYSTEM_SOURCE"
SYSTEM_SINK = "SYSTEM_SINK"
"""These two are only for gold that enters or leaves the game, never for trade."""

PAYABLES = (STAFF_PAYABLE, TAX_PAYABLE, SUPPLIER_PAYABLE)
"""What the inn should have paid already, in the order in which it pays."""
RESULTS = (FACILITY_REVENUE, OTHER_REVENUE, EXPENSE)
"""A credit to one of these is a gain, and a debit a cost."""
MAY_BE_NEGATIVE = frozenset({*PAYABLES, *RESULTS, LOAN_PAYABLE, EARNINGS, SYSTEM_SOURCE})
FAMILIES = frozenset(
    {*MAY_BE_NEGATIVE, PLAYER_CASH, GUEST_WALLET, GUEST_SPENDING, STAFF_WALLET, DEBT_RECEIVABLE, SYSTEM_SINK}
)

TRANSFER = "transfer"
"""The category of an entry that is neither gain nor cost."""
UNDECLARED = "undeclared"
"""The memo of illicit takings."""

_remembered = lru_cache(maxsize=1024)
"""A name that is made afresh must be hashed and compared afresh."""


@_remembered
def family_of(account: str) -> str:
    return account.partition(":")[0]


@_remembered
def guest_wallet(guest_id: str) -> str:
    return f"{GUEST_WALLET}:{guest_id}"


@_remembered
def debt_receivable(guest_id: str) -> str:
    return f"{DEBT_RECEIVABLE}:{guest_id}"


def staff_payable(staff_id: str) -> str:
    return f"{STAFF_PAYABLE}:{staff_id}"


def staff_wallet(staff_id: str) -> str:
    return f"{STAFF_WALLET}:{staff_id}"


@_remembered
def facility_revenue(facility_id: str) -> str:
    return f"{FACILITY_REVENUE}:{facility_id}"


def result_account(category: LedgerCategory) -> str:
    return OTHER_REVENUE if category is LedgerCategory.REVENUE else f"{EXPENSE}:{category}"
