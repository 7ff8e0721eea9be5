"""Thoughts, troubles and marks. No light falls on these, so they can be read at night."""

import math
from collections.abc import Iterable
from functools import cache

import pygame
from pygame import Rect, Surface

from thetree.projections.bodies import Activity
from thetree.projections.inn import HazardView, RoomView, SiteView
from thetree.view.atlas import Atlas, Size, clear_surface, colour
from thetree.view.world.backdrop_sync import Rooms
from thetree.view.world.canvas import Canvas
from thetree.view.world.figure import Figure
from thetree.view.world.lighting import run_length_encoded
from thetree.view.world.works import area_around
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH
from treeschema.space import Layer

_LARGEST_SIGN = (24, 24)
_LARGEST_THOUGHT = (16, 16)
_HEAD = 24
_WIDEST_BAR = 2 * CELL_WIDTH


def cause_icon(atlas: Atlas, room: RoomView) -> str:
    icons = atlas.scenery.icons
    return getattr(icons, room.cause, icons.trouble)


class Signs:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._icons = atlas.scenery.icons
        self._holding = cache(self._hold)
        self._bubble = cache(lambda need: self._hold(self._icons.thought, getattr(self._icons, need), _LARGEST_THOUGHT))

    def draw_troubles(self, canvas: Canvas, rooms: Rooms, layer: Layer, hazards: Iterable[HazardView]) -> None:
        """A placard in a room that has stopped, and a bubble for one that struggles on or is in the other layer.

        A room outside its hours has only a small sign, and a fire or flood speaks for itself.
        """
        plain_to_see = {it.room_id for it in hazards}
        for room, interior in [it for it in rooms.values() if it[0].cause != "active"]:
            area, icon = interior.area, cause_icon(self._atlas, room)
            if room.cause == "evacuated" and room.id in plain_to_see:
                continue
            if room.cause == "outside_hours":
                if room.layer is layer and not room.served:
                    sign = self._atlas.whole(icon, within=_LARGEST_THOUGHT).frame()
                    canvas.put(sign, (area.left + 4 + sign.width // 2, area.top + 4 + sign.height))
            elif room.layer is layer and not room.working:
                placard = self._holding(self._icons.placard, icon, _LARGEST_SIGN)
                canvas.put(placard, (area.centerx, area.top + placard.height + 1))
            elif room.layer is layer or not room.working:
                bubble = self._holding(self._icons.thought, icon, _LARGEST_THOUGHT)
                canvas.put(bubble, (area.left + 11, area.top + bubble.height + 2))

    def draw_progress(self, canvas: Canvas, sites: Iterable[SiteView]) -> None:
        tones, ink = self._atlas.legends.tones, colour(self._atlas.scenery.theme.ink)
        for site in sites:
            # A row of cells that wait their turn would be a row of empty bars.
            if not site.progress_percent and len(site.cells) == 1:
                continue
            area = area_around(site.cells)
            bar = canvas.local(Rect(0, area.top + 7, min(_WIDEST_BAR, area.width - 6), 5).move_to(centerx=area.centerx))
            pygame.draw.rect(canvas.surface, ink, bar)
            done = bar.inflate(-2, -2).move_to(width=max(1, (bar.width - 2) * site.progress_percent // 100))
            pygame.draw.rect(canvas.surface, colour(tones.fair if site.held_up else tones.good), done)
            if site.held_up:
                bubble = self._holding(self._icons.thought, self._icons.trouble, _LARGEST_THOUGHT)
                canvas.put(bubble, (area.centerx, area.top + 14 + bubble.height))

    def draw_thoughts(self, canvas: Canvas, figures: Iterable[Figure]) -> None:
        """Draws thought bubbles. In a throng only some show theirs, or they would hide each other."""
        thinkers: dict[tuple[float, float], Figure] = {}
        snore, stars, chatter = (
            self._atlas.whole(icon, within=_LARGEST_THOUGHT).frame(time_ms=canvas.time_ms)
            for icon in (self._icons.sleep, self._icons.collapsed, self._icons.chat)
        )
        # An enum's members are slow to look up, and this loop is over everyone in view.
        collapsed, sleeping, signs = Activity.COLLAPSED, Activity.SLEEPING, []
        for figure in figures:
            person, goal = figure.person, figure.goal
            if person.activity is collapsed:
                area = figure.area
                signs.append((stars, (area.left + 6, area.top - 1)))
            elif person.activity is sleeping and not figure.way:
                area, drift = figure.area, round(1.5 * math.sin((canvas.time_ms + figure.quirk) / 500))
                signs.append((snore, (area.centerx + 4, area.top - 2 + drift)))
            elif person.is_chatting and figure.opacity == 1:
                area = figure.area
                signs.append((chatter, (area.centerx + 5, area.top + 1)))
            elif person.strongest_need_points and not (goal.spot or person.lift_id) and figure.opacity == 1:
                thinkers.setdefault((goal.x // CELL_WIDTH, goal.y // CELL_HEIGHT), figure)
        for figure in thinkers.values():
            x, y = figure.foot
            signs.append((self._bubble(figure.person.strongest_need), (x + 5, y - _HEAD)))
        canvas.put_all(signs)

    def mark_room(self, canvas: Canvas, area: Rect) -> None:
        lit = colour(self._atlas.scenery.theme.button_lit)
        pygame.draw.rect(canvas.surface, lit, canvas.local(area.inflate(6, 2)), 2)

    def mark_person(self, canvas: Canvas, figure: Figure) -> None:
        """Draws a person again with a bright edge, so that they can be followed behind anything."""
        image, (x, y) = figure.image(canvas.time_ms), figure.foot
        lit = colour(self._atlas.scenery.theme.bar_ink)
        edge = pygame.mask.from_surface(image).to_surface(setcolor=lit, unsetcolor=(0, 0, 0, 0))
        for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            canvas.put(edge, (x + across, y + down))
        canvas.put(image, (x, y))
        arrow = self._atlas.whole(self._icons.chosen, within=_LARGEST_THOUGHT).frame(time_ms=canvas.time_ms)
        canvas.put(arrow, (x, figure.area.top - 3 + round(1.5 * math.sin(canvas.time_ms / 200))))

    def _hold(self, holder_id: str, icon_id: str, within: Size) -> Surface:
        """Makes a picture of an icon on a placard or in a bubble."""
        holder, icon = (self._atlas.whole(it, within=within).frame() for it in (holder_id, icon_id))
        both = clear_surface((max(holder.width, icon.width), max(holder.height, icon.height)))
        lift = 3 if holder_id == self._icons.placard else (holder.height - icon.height + 3) // 2
        both.blit(holder, holder.get_rect(midbottom=both.get_rect().midbottom))
        both.blit(icon, icon.get_rect(midbottom=(both.width // 2, both.height - lift)).clamp(both.get_rect()))
        return run_length_encoded(both)
