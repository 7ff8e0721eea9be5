"""The balance tables: every number that tunes the simulation."""

from packschema.kinds.balance.authority import AuthorityBalance
from packschema.kinds.balance.construction import ConstructionBalance
from packschema.kinds.balance.crowd import CrowdBalance
from packschema.kinds.balance.economy import EconomyBalance
from packschema.kinds.balance.guest import GuestBalance
from packschema.kinds.balance.relationship import RelationshipBalance
from packschema.kinds.balance.society import SocietyBalance
from packschema.kinds.balance.staff import StaffBalance
from packschema.kinds.balance.table import BalanceTable, TimeBalance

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
