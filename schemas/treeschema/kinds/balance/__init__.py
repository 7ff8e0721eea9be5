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
