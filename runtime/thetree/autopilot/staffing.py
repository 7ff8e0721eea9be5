"""Fills a strategy's posts."""

from collections.abc import Callable

from thetree.autopilot.turn_context import TurnContext
from thetree.projections.observations import Worker
from treeschema.commands import AssignStaff, HireStaff, SetShiftTemplate
from treeschema.kinds.strategy import Post
from treeschema.scalars import MINUTES_PER_DAY


def fill_posts(turn: TurnContext) -> None:
    """Fills the posts. Those who already hold one are matched first, so that nobody is moved to and fro."""
    kinds = {room.id: room.definition_id for room in turn.affairs.rooms}
    posts = [it for it in turn.holding(turn.strategy.posts) if it.works_at is None or it.works_at in kinds.values()]
    unmatched = list(turn.affairs.staff)

    def is_placed(worker: Worker, post: Post) -> bool:
        return kinds.get(worker.facility_id) == post.works_at

    tests: tuple[Callable[[Worker, Post], bool], ...] = (
        lambda worker, post: is_placed(worker, post) and _keeps_hours(worker, post),
        lambda worker, post: not worker.facility_id and _keeps_hours(worker, post),
        lambda worker, post: is_placed(worker, post) or not worker.facility_id,
    )
    for fits in tests:
        for post in posts.copy() if unmatched else ():
            if worker := next((it for it in unmatched if it.role_id in post.roles and fits(it, post)), None):
                posts.remove(post)
                unmatched.remove(worker)
                _settle_in(turn, worker, post)
    any(_hire(turn, post) for post in posts)


def _keeps_hours(worker: Worker, post: Post) -> bool:
    if post.shift.hours is None:
        return worker.shift == post.shift.kind
    start, minutes = worker.hours
    return bool(minutes) and (start, (start + minutes) % MINUTES_PER_DAY) == post.shift.hours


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
