"""Brings the story to an ending."""

from functools import partial

from thetree.engine.simulation import Simulation
from thetree.state.clock import Halt
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.state.progress import Ending
from thetree.systems.records import notices
from thetree.systems.story import conditions, readers, score


def end_game(sim: Simulation, ending_id: str) -> None:
    if sim.state.progress.ending:
        return
    ending, tell = sim.content.endings[ending_id], partial(readers.story_text, sim, is_shown=True)
    epilogues: list[tuple[str, Message]] = []
    for epilogue in ending.epilogues.values():
        told = any(character == epilogue.character for character, _ in epilogues)
        if not told and conditions.all_hold(sim, epilogue.conditions):
            epilogues.append((epilogue.character or "", tell(epilogue.text)))
    title, text = tell(ending.title), tell(ending.text)
    reached = Ending(ending_id, ending.outcome, sim.now, title, text, epilogues, score.itemise(sim, ending.outcome))
    sim.journal.edit(sim.state.progress).ending = reached
    notices.notify(sim, Severity.CRITICAL, "ending", title)


def end_if_bankrupt(sim: Simulation) -> None:
    ending_id = sim.content.economy_balance.bankruptcy_ending
    if ending_id and sim.state.clock.halt is Halt.BANKRUPT:
        end_game(sim, ending_id)
