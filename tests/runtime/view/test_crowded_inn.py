import pygame

from tests.benchmarks.frame_speed import FRAME_MS, MIDDLE, Sitting
from tests.runtime.trade.test_bench_load import bench_bundle
from thetree.view.display import unseen_display
from thetree.view.navigation import Panel


def test_mvp_ac_07_the_real_window_draws_a_crowded_inn_at_full_speed_and_changes_nothing():
    """MVP-AC-07. How long its frames take is for `tests.benchmarks.frame_speed` to say."""
    with unseen_display():
        sitting = Sitting(bench_bundle())
        game, screen, undrawn = sitting.game, sitting.screen, sitting.game.fork()
        screen.camera.zoom = 1
        screen.scene.look_at(MIDDLE)
        screen.ctx.nav.open(Panel.STAFF, "")
        for _ in range(120):
            sitting.window.frame(FRAME_MS)
        window = pygame.Rect((0, 0), sitting.window.native.size)
        areas = [screen.scene.screen_area(person.id) for person in game.snapshot().people]
    assert sum(area is not None and window.colliderect(area) for area in areas) >= 100 + 30
    assert game.minute > undrawn.minute + 4
    while undrawn.minute < game.minute:
        undrawn.step()
    assert game.digest() == undrawn.digest()
