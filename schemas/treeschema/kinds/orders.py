"""The player's commands, as a pack test writes them."""

from packschema.model import Keyed
from treeschema import commands
from treeschema.keyed import define


class BaseOrder(Keyed):
    """The base of them all."""


for _payload in commands.payloads():
    if _payload is not commands.ChooseEventOption:
        define(BaseOrder, _payload.command, _payload, _payload.__doc__)
