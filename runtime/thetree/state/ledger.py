"""The double-entry books."""

from msgspec import Struct


class LedgerEntry(Struct, frozen=True, array_like=True, gc=False):
    transaction_id: int
    absolute_minute: int
    business_day: int
    debit_account: str
    credit_account: str
    amount: int
    category: str
    source_entity_id: str
    related_transaction_id: int
    """The transaction that this one reverses, or 0."""
    memo: str


class Ledger(Struct):
    balances: dict[str, int] = {}
    """Debits less credits. An account that stands at 0 is left out."""
    opening_balances: dict[str, int] = {}
    """The sum of the entries that are no longer kept."""
