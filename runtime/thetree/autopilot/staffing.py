"""Fills a strategy's posts."""

from collections.abc import Callable

from thetree.autopilot.turn_context import TurnContext
from thetree.projections.observations import Worker
from treeschema.commands import AssignStaff, HireStaff, SetShiftTemplate
from treeschema.kinds.strategy import Post
from treeschema.scalars import MINUTES_PER_DAY

_FITS: tuple[Callable[[Worker, Post, bool], bool], ...] = (
    lambda worker, post, is_placed: is_placed and _keeps_hours(worker, post),
    lambda worker, post, _: not worker.facility_id and _keeps_hours(worker, post),
    lambda worker, _, is_placed: is_placed or not worker.facility_id,
)
"""How well someone suits a post, the best first."""


def fill_posts(turn: TurnContext) -> None:
    """Fills the posts. Those who already hold one are matched first, so that nobody is moved to and fro."""
    kinds = {room.id: room.definition_id for room in turn.affairs.rooms}
    posts = [it for it in turn.holding(turn.strategy.posts) if it.works_at is None or it.works_at in kinds.values()]
    unmatched = list(turn.affairs.staff)
    for fits in _FITS:
        for post in posts.copy() if unmatched else ():
            roles, works_at = post.roles, post.works_at
            for worker in unmatched:
                if worker.role_id in roles and fits(worker, post, kinds.get(worker.facility_id) == works_at):
                    posts.remove(post)
                    unmatched.remove(worker)
                    _settle_in(turn, worker, post)
                    break
    any(_hire(turn, post) for post in posts)


def _keeps_hours(worker: Worker, post: Post) -> bool:
    if (hours := (shift := post.shift).hours) is None:
        return worker.shift == shift.kind
    start, minutes = worker.hours
    return bool(minutes) and (start, (start + minutes) % MINUTES_PER_DAY) == hours


def _settle_in(turn: TurnContext, worker: Worker, post: Post) -> None:
    if not _keeps_hours(worker, post):
        turn.order(SetShiftTemplate(staff_id=worker.id, shift=post.shift))
    if post.works_at and not worker.facility_id:
        any(turn.order(AssignStaff(staff_id=worker.id, facility_id=it.id)) for it in turn.rooms(post.works_at))


def _hire(turn: TurnContext, post: Post) -> bool:
    """Hires the best candidate for a post. They are given their room at the next move."""
    willing = [it for it in turn.affairs.candidates if it.role_id in post.roles]
    best = min(willing, key=lambda it: (post.roles.index(it.role_id), it.wage), default=None)
    return bool(best and best.wage <= turn.spare_gold and turn.order(HireStaff(candidate_id=best.id, shift=post.shift)))
