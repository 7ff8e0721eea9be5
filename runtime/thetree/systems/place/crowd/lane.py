"""The auction where all want the same place. It rules as the arbiter does, without the cost of its geometry."""

from collections.abc import Mapping

from thetree.state.crowd import Strain
from thetree.systems.place.crowd.pressure import AT_EASE, bear, rank_in_burst
from treeschema.kinds.balance.crowd import CrowdRules


def contend(scores: Mapping[str, int], strains: dict[str, Strain], rules: CrowdRules) -> tuple[str, list[str]]:
    """Brings the strains up to date. Gives who gets through, if anyone, and those whom their burst pushed aside."""
    bids, ranks = [], {}
    for unit_id, score in scores.items():
        if (strain := strains.get(unit_id)) is None:
            strain = strains[unit_id] = Strain()
        rank = ranks[unit_id] = rank_in_burst(score, strain, rules) if strain.burst_left else score
        bids.append((-rank, -strain.pressure, unit_id, strain))
    bids.sort()
    winner, was_yielding, outbid, yield_ticks = "", False, [], rules.yield_ticks
    for _, _, unit_id, strain in bids:
        cause = strain.yields_to
        if cause not in ranks or (strain.burst_left and ranks[unit_id] > ranks[cause]):
            if not winner:
                winner, was_yielding, strain.yields_to, strain.yield_left = unit_id, cause != "", "", 0
                continue
            outbid.append(unit_id)
            strain.yields_to, strain.yield_left = winner, yield_ticks
        bear(strain, rules, granted=False)
        if not strain.pressure and strain == AT_EASE:
            del strains[unit_id]
    if not winner:
        return "", []
    strain = strains[winner]
    pushed = outbid if strain.burst_left else []
    for unit_id in pushed:
        strain.burst_age += ranks[unit_id] == ranks[winner]
    bear(strain, rules, granted=True, prevails=bool(outbid), was_yielding=was_yielding)
    if strain == AT_EASE:
        del strains[winner]
    return winner, pushed
