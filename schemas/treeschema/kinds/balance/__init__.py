"""The balance tables: every number that tunes the simulation."""

from treeschema.kinds.balance.authority import AuthorityBalance
from treeschema.kinds.balance.construction import ConstructionBalance
from treeschema.kinds.balance.crowd import CrowdBalance
from treeschema.kinds.balance.economy import EconomyBalance
from treeschema.kinds.balance.guest import GuestBalance
from treeschema.kinds.balance.relationship import RelationshipBalance
from treeschema.kinds.balance.society import SocietyBalance
from treeschema.kinds.balance.staff import StaffBalance
from treeschema.kinds.balance.table import BalanceTable, TimeBalance

__all__ = [
    "BALANCE_TABLES",
    "AuthorityBalance",
    "BalanceTable",
    "ConstructionBalance",
    "CrowdBalance",
    "EconomyBalance",
    "GuestBalance",
    "RelationshipBalance",
    "SocietyBalance",
    "StaffBalance",
    "TimeBalance",
]

BALANCE_TABLES: dict[str, type[BalanceTable]] = {
    "balance.time": TimeBalance,
    "balance.economy": EconomyBalance,
    "balance.guest": GuestBalance,
    "balance.staff": StaffBalance,
    "balance.authority": AuthorityBalance,
    "balance.relationship": RelationshipBalance,
    "balance.construction": ConstructionBalance,
    "balance.society": SocietyBalance,
    "balance.crowd": CrowdBalance,
}
