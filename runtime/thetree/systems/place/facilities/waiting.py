"""Which facilities have a queue. Few do, and it is asked twice in every minute."""

from thetree.engine.shortlist import Shortlist

WITH_QUEUES = Shortlist(lambda sim: sim.state.facilities.values(), "queue")
