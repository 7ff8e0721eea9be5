"""A facility's policy. Some of a change applies at once, and the rest waits for its moment."""

from msgspec.structs import asdict, replace

from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.facilities import Facility, Policy
from thetree.systems.place.facilities import status
from treeschema.kinds.facility import Facility as Definition
from treeschema.kinds.policy import PolicyOption

_HALF_HOUR = 30


def wanted(facility: Facility) -> Policy:
    return facility.pending_policy or facility.policy


def refusal_of(sim: Simulation, definition: Definition, level: int, policy: Policy) -> Refusal | None:
    schema = definition.policy_schema
    options: dict[str, PolicyOption | None] = {
        "price_percent": schema.price,
        "admit_only": schema.admit_only,
        "mode": schema.modes.get(policy.mode),
        "high_risk": schema.high_risk,
        "serve_expired": schema.serve_expired,
        "safeguards": schema.safeguards,
        "compensation": schema.compensation,
    }
    for name, usual in asdict(Policy()).items():
        if getattr(policy, name) != usual:
            if (option := options[name]) is None:
                return Refusal(ResultCode.INVALID_PAYLOAD, sim.phrase("refusal.no_such_policy"))
            if option.unlock_level > level:
                return Refusal(ResultCode.NOT_UNLOCKED, sim.phrase("refusal.needs_level", level=option.unlock_level))
    if not schema.price.min_percent <= policy.price_percent <= schema.price.max_percent:
        reason = sim.phrase("refusal.price_out_of_range", min=schema.price.min_percent, max=schema.price.max_percent)
        return Refusal(ResultCode.INVALID_PAYLOAD, reason)
    return None


def change(sim: Simulation, facility: Facility, policy: Policy) -> None:
    sim.journal.edit(facility).pending_policy = policy
    facility.revision += 1
    _settle(sim, facility, on_the_half_hour=False)


def withdraw_pending(sim: Simulation, facility: Facility, earlier: Policy | None) -> None:
    """Takes back a change of policy, but only the part that is still waiting."""
    earlier = earlier or facility.policy
    waiting = {name: getattr(earlier, name) for name in ("mode", "high_risk", "serve_expired")}
    change(sim, facility, replace(facility.policy, **waiting))


def settle_pending(sim: Simulation) -> None:
    waiting = [facility for facility in sim.state.facilities.values() if facility.pending_policy]
    for facility in waiting:
        _settle(sim, facility, on_the_half_hour=sim.now % _HALF_HOUR == 0)
    if not waiting:
        sim.naps.sleep(settle_pending)


def _settle(sim: Simulation, facility: Facility, *, on_the_half_hour: bool) -> None:
    current = facility.policy
    policy = pending = wanted(facility)
    if facility.services:
        policy = replace(policy, mode=current.mode)
    if not on_the_half_hour:
        policy = replace(policy, high_risk=current.high_risk, serve_expired=current.serve_expired)
    sim.journal.edit(facility).pending_policy = None if policy == pending else pending
    if policy != current:
        facility.policy = policy
        status.refresh(sim, facility)
