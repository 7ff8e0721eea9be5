"""Relationships, duels, talk and trade."""

from tests.balance.stage import scene
from thetree.projections import hearsay, relationships
from thetree.systems.social import chats
from treeschema import commands

ANA, BEN = "character.b.ana", "character.b.ben"
LOUD = "works_at: shed, traits: [trait.b.loud]"


@scene("shed@0", [LOUD, LOUD, "works_at: shed"], layout="rank: 2")
def courting_and_colleagues(it):
    for _ in range(2):
        it.order(commands.QueuePersonalAction(action="owner_action.b.press", target_id=ANA))
    it.show(relationships.acquaintances)
    it.apply("add_relationship_value: {with: who, affinity: 90}", it.staff[0])
    it.apply(f"set_route_lock: {{with: {BEN}, lock: soft}}")
    it.apply(f"set_route_lock: {{with: {ANA}, lock: exclusive_locked, irreversible: true}}")
    it.settle()
    it.settle()


@scene(tuning="balance.relationship: {duels: {wounded_below: 100, flee_percent: 100}}")
def duels(it):
    it.apply(f"start_duel: {{with: {ANA}}}")
    for number, move in enumerate(("guard", "strike", "strike", "strike", "flee"), 1):
        it.order(commands.DuelMove(round=number, move=move))
    it.settle()


@scene(
    "stall@-3",
    tuning="balance.society: {chats: {chance: 100}}, facility.b.stall: {capacity: 4, base_service_minutes: 3}",
)
def gossip(it):
    it.admit(4, stays=3)
    it.wait(4)
    it.admit(2, stays=3)
    it.wait(10)
    it.skip_to(12, 59)
    it.wait(1)
    it.show(hearsay.relations)


@scene(
    "stall@-3",
    tuning="balance.society: {memories: {capacity: 3, kept_sights: 1}, chats: {chance: 0}}",
)
def dealings(it):
    it.apply("write_annal: annal.b.line, write_annal: annal.b.line")
    it.show(hearsay.annals_at_the_end)
    (guest,) = it.admit()
    it.wait(3)
    it.apply("add_relationship_value: {with: who, affinity: -50}", guest)
    it.order(commands.TradeGoods(buyer_id="owner", seller_id=guest.id, item="item.b.leek", quantity=3))
    it.order(commands.QueuePersonalAction(action="owner_action.b.greet", target_id=ANA))
    chats.chat(it.sim, ANA, guest.id)
    for _ in range(3):
        it.apply("create_incident: {incident: incident.b.bruise, facility: facility.b.stall}")
    it.skip_to(12)
    it.show(hearsay.relations)
