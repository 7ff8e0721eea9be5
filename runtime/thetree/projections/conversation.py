"""One person as the owner's partner in talk and trade."""

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.guests import Guest
from thetree.state.message import Message
from thetree.state.staff import OWNER_ID
from thetree.systems.records import inventory, personality
from thetree.systems.social import dialogue, memories, presence, rumours, trade
from thetree.systems.story import owner_actions, readers
from treeschema.scalars import Intent

__all__ = ["OWNER_ID", "TalkOption", "TalkView", "Ware", "conversation", "quote"]
_MENU_ORDER = (*Intent, None)


class TalkOption(Struct, frozen=True):
    action_id: str
    name: str
    action_points: int
    gold: int


class Ware(Struct, frozen=True):
    item_id: str
    name: str
    they_sell: bool
    left: int
    """How many more they will sell, or buy."""
    in_stock: int
    """The quantity that the inn holds."""


class TalkView(Struct, frozen=True):
    name: str
    definition_id: str
    obstacle: str
    """Why the owner cannot speak to them now, if so."""
    room_to_go_to: str
    """Theirs, if they are out of earshot."""
    lines: tuple[TalkOption, ...]
    wares: tuple[Ware, ...]
    personality: tuple[tuple[str, int], ...]
    mood: int
    heard: tuple[tuple[str, bool], ...]
    """The rumours that they have, each with whether they keep it to themselves."""
    memories: tuple[tuple[int, str, int], ...] | None
    """The minute, words and mood of each memory, the latest first, or None for someone who keeps none."""


def conversation(sim: Simulation, words: Translator, person_id: str) -> TalkView | None:
    if (actor := owner_actions.acquaintance(sim, person_id)) is None:
        return None
    guest, room = sim.state.guests.get(person_id), presence.room_of(sim, person_id)
    refusal = dialogue.refusal_of(sim, person_id)
    # What else can be done with a character or one of the staff is in `relationships`, with its odds.
    lines = [
        it for it in sim.content.owner_actions.items() if owner_actions.suits(it[1], actor) and (it[1].intent or guest)
    ]
    remembered = tuple(
        (
            it.minute,
            words.phrase(f"memory.{it.kind}", name=Message(it.name_key), what=Message(it.name_key)),
            it.mood,
        )
        for it in reversed(memories.of(sim, person_id))
    )
    heard = (
        (words.say(readers.rumour_text(sim, it.rumour)), it.telling.hushed) for it in rumours.known_to(sim, person_id)
    )
    return TalkView(
        name=words.text(actor.name_key),
        definition_id=actor.definition_id,
        obstacle=words.say(refusal.reason) if refusal else "",
        room_to_go_to=room.id if room and not dialogue.is_in_earshot(sim, person_id) else "",
        lines=tuple(
            TalkOption(key, words.text(it.display_name), it.action_points, it.gold)
            for key, it in sorted(lines, key=lambda line: _MENU_ORDER.index(line[1].intent))
        ),
        wares=_wares(sim, words, guest) if guest else (),
        personality=tuple(
            (words.phrase(f"feeling.{axis}"), level) for axis, level in personality.of(sim, person_id).items()
        ),
        mood=memories.mood(sim, person_id),
        heard=tuple(dict.fromkeys(heard)),
        memories=remembered if person_id in sim.content.characters else None,
    )


def quote(sim: Simulation, _: Translator, guest_id: str, item_id: str, quantity: int) -> int | None:
    """The price of them all. None if there is no such guest, or they do not deal in so many of that."""
    merchant = sim.state.guests.get(guest_id)
    for selling in (True, False):
        if merchant and 0 < quantity <= trade.left(sim, merchant, item_id, selling=selling):
            return trade.quote(sim, merchant, item_id, quantity, selling=selling)
    return None


def _wares(sim: Simulation, words: Translator, merchant: Guest) -> tuple[Ware, ...]:
    return tuple(
        Ware(key, words.text(sim.content.items[key].display_name), selling, left, inventory.total_available(sim, key))
        for selling in (True, False)
        for key in trade.deals(sim, merchant, selling=selling)
        if (left := trade.left(sim, merchant, key, selling=selling))
    )
