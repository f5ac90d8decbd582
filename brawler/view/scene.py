"""A match, as it is seen. It is fed a frame and events each tick, and drawn at any rate."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain

from brawler.protocol.events.base import EntityEvent, Event
from brawler.protocol.events.match import Taunted
from brawler.protocol.frame import DOUBLE, Frame, PlayerHud
from brawler.protocol.units import TICK_RATE, Entity, Vec
from brawler.view.camera import STEP, Camera
from brawler.view.camera_director import CameraDirector, arena_bounds
from brawler.view.draw_list import Figures
from brawler.view.fx.event_effects import EventEffects
from brawler.view.fx.weather import draw_weather
from brawler.view.gfx.figure import Bounds, Figure
from brawler.view.gfx.layout import BAR_HEIGHT, TILE, Box
from brawler.view.hud.hud import Hud
from brawler.view.hud.nameplates import foot_rings, health_bars, rings_showing_through
from brawler.view.recipes.themes import theme_for
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.world.entity_sprites import EntitySprite, EntitySpriteFactory
from brawler.view.world.entity_tracker import EntityTracker
from brawler.view.world.preloading import preload
from brawler.view.world.taunt_poses import TauntPoses
from brawler.view.world.terrain.ground import terrain_for
from brawler.view.world.world_layers import WorldLayers

_THIN_CLOUD = 0.2
"""In a cooperative match, smoke may not hide a player."""
_BODY = Box(-22, -62, 44, 62)
_CLOSE_UP_STEPS, _SHARPER = 4, 1.5
_CELL, _BAKE_AHEAD, _BEFORE_THE_FIGHT = 80, 110, 3
_LONGEST_SKIP = 12
"""Ticks between two pictures. After a longer gap, the ground must be right at once."""


class Scene:
    """It frames the arena below the top bar or in a `viewport`, or some entities in `close_up`."""

    def __init__(
        self,
        renderer: Renderer,
        frame: Frame,
        player_styles: Sequence[PlayerStyle],
        *,
        viewport: Box | None = None,
        close_up: Collection[Entity] = (),
        bounds: Bounds | None = None,
    ) -> None:
        self._renderer, self._close_up = renderer, close_up
        self.player_styles = player_styles = list(player_styles)
        """Every part of the scene shares this one list."""
        self._theme = theme = theme_for(renderer.recipes.themes, frame.arena)
        screen = renderer.screen
        self._viewport = viewport or screen._replace(
            top=BAR_HEIGHT, height=screen.height - BAR_HEIGHT
        )
        bounds = bounds or arena_bounds(frame.arena, theme)
        self.camera = Camera(bounds, self._viewport, _CLOSE_UP_STEPS if close_up else 1)
        self._director = CameraDirector(self.camera, bounds, close_up)
        density = self.camera.closest * renderer.scale
        if not viewport:
            renderer.enter_arena(density)
        self._terrain = terrain_for(renderer.library, frame.arena, theme, density)
        self._tick_drawn = math.inf
        self._figures = figures = renderer.figures(density * (1 if close_up else _SHARPER))
        self._effects = EventEffects(renderer, figures, player_styles)
        self._tracker = EntityTracker(
            EntitySpriteFactory(renderer.library, figures, player_styles, theme.light),
            renderer.recipes.hud.landmarks,
        )
        self._layers = WorldLayers(figures, self._terrain, theme, self._effects, frame)
        self.hud = Hud(renderer, player_styles, self._effects.words, self._viewport)
        self._taunts = TauntPoses()
        self.advance(frame, ())
        fighters = [each.animation.first for each, _ in self._players]
        self._preloading: Iterator[bool] = iter(())
        if not close_up:
            likely = preload(renderer.library, figures, renderer.recipes.cues, fighters)
            self._preloading = chain(map(self._make_ready, likely), self._terrain.preload())

    def advance(self, frame: Frame, events: Iterable[Event]) -> None:
        self.frame, now = frame, (frame.tick - 1) / TICK_RATE
        self._effects.forget_old_hits(now)
        for event in events:
            self.hud.hear(event, frame, now)
            if isinstance(event, EntityEvent):
                self._effects.show(event, now, harmless=frame.hud.harmless)
                self._effects.caption(event, frame, now)
                if isinstance(event, Taunted):
                    self._taunts.began[event.who.entity] = frame.tick
        self._tracker.sync(self._taunts.laid_over(frame.entities, frame.tick))
        fallen = []
        for entity in self._tracker.moving:
            if entity.view.pose == "fall" or (entity.is_fighter and entity.view.pose == "die"):
                fallen.append(entity.view)
            if entity.is_fighter:
                self._effects.show_footsteps(entity.view, frame.tick, now)
            elif frame.hud.cooperative and entity.model.cloud:
                entity.opacity = _THIN_CLOUD
        self._layers.landings.watch(frame, fallen, now)
        by_id = self._tracker.entities
        self._players = [(by_id[card.entity], card) for card in frame.cards if card.entity in by_id]
        self._plated = self._as_they_seem()
        self._in_sight = [each for each, _ in self._plated if each.view.visibility > 0.5]
        """Nothing may make way for a hidden fighter, and so give it away."""
        self._tracker.fade_canopies([each.at for each in self._in_sight])
        if self._close_up:
            subjects = [by_id[each].view for each in self._close_up if each in by_id]
        else:
            subjects = [each.view for each, card in self._players if not card.out]
        self._director.advance(frame, subjects, still=self._renderer.accessibility.still_camera)
        self._shot = self.camera.shot()

    def _as_they_seem(self) -> list[tuple[EntitySprite, PlayerHud]]:
        """A double, and a fighter in disguise, has the ring and pip of whoever it passes for."""
        cards: dict[int | None, PlayerHud] = {
            card.seat: card for card in self.frame.cards if card.entity and not card.out
        }
        fighters = []
        for it, card in self._players:
            if (seat := it.view.seat) is not None and seat != card.seat:
                card = cards.get(seat) or card._replace(seat=seat)  # The fallen have no meters.
            fighters.append((it, card))
        doubles = [
            (it, cards[it.view.seat])
            for it in self._tracker.moving
            if DOUBLE in it.view.marks and it.view.seat in cards
        ]
        return fighters + doubles

    def recolour(self, player_styles: Sequence[PlayerStyle]) -> None:
        """Before an `advance`."""
        seats = {seat for seat, old in enumerate(self.player_styles) if old != player_styles[seat]}
        self.player_styles[:] = player_styles
        self._tracker.forget_seats(seats)

    def point_out(self, seat: int) -> None:
        """Makes a player's fighter flash, so that they can find it."""
        for entity, card in self._players:
            if card.seat == seat:
                self._effects.point_out(entity.view, self.frame.tick / TICK_RATE)

    def on_stage(self, at: Vec) -> Vec:
        """From tiles."""
        return self._shot.on_stage(at * TILE)

    def side_of(self, at: Vec) -> float:
        """From tiles, to -1 at or beyond the screen's left edge and 1 at its right."""
        screen = self._renderer.screen
        return max(-1, min(1, (self.on_stage(at) - screen.centre).real / screen.width * 2))

    def place_of(self, seat: int) -> Vec | None:
        """Where a seat's fighter stands on the stage, if it has one."""
        places = (entity.at for entity, card in self._players if card.seat == seat)
        return next(map(self._shot.on_stage, places), None)

    def seen_at(self, seat: int) -> Vec | None:
        """The same, unless it is hidden. Whatever is drawn at a fighter must go by this."""
        places = (entity.at for entity in self._in_sight if entity.view.seat == seat)
        return next(map(self._shot.on_stage, places), None)

    @property
    def bodies(self) -> list[Box]:
        """What the visible players' fighters take up on the stage. The HUD keeps off them."""
        body = Box(*(measure * self._shot.zoom for measure in _BODY))
        return [body.moved(self._shot.on_stage(each.at)) for each in self._in_sight]

    def draw(self, blend: float = 1, *, hud: bool = True) -> None:
        """`blend` is how far time has gone from the last frame but one to the last."""
        renderer, frame, figures = self._renderer, self.frame, self._figures
        now = (frame.tick - 1 + blend) / TICK_RATE
        self._tracker.interpolate(blend)
        shot = self.camera.shot(blend)
        shake = self._effects.shake(now) * renderer.accessibility.shake
        self._shot = shot = shot._replace(origin=shot.origin + shake)
        step, seen = self.camera.step_below(shot.zoom), shot.seen(renderer.screen, 1)
        is_cut = not 0 <= frame.tick - self._tick_drawn <= _LONGEST_SKIP
        self._tick_drawn = frame.tick
        self._terrain.show(seen, step * renderer.scale, frame.tiles, at_once=is_cut)
        area = _in_whole_cells(seen)
        entities = self._tracker.near(area)
        under, over = health_bars(entities, figures.density, self._in_sight)
        if hud:
            under += foot_rings(figures, self._plated, self.player_styles)
            over += rings_showing_through(figures.density, self._plated, self.player_styles)
        layers = self._layers.build(frame, entities, self._in_sight, under, area, now)
        layers.append(Figures(over))
        renderer.start_again()
        renderer.world(layers, shot, step, now, self._theme.grade)
        weather = self._theme.happenings.get(frame.hud.lighting.weather, self._theme.weather)
        draw_weather(renderer, weather, now, shot.origin)
        if hud:
            self.hud.draw(frame, now, shot, self._plated, self._tracker.landmarks)

    def prepare(self) -> bool:
        """Does one small job that a later frame would have to, if there is any."""
        camera, shot, screen = self.camera, self._shot, self._renderer.screen
        if not camera.fits:
            scale = camera.step_below(shot.zoom) * self._renderer.scale
            wider = Box.around(screen.centre, screen.width * STEP, screen.height * STEP)
            reach = _BAKE_AHEAD * (_BEFORE_THE_FIGHT if self.frame.countdown else 1) / shot.zoom
            for seen, density in (
                (shot.seen(screen, reach), scale),
                (shot.seen(wider), scale / STEP),
            ):
                if self._terrain.bake_ahead(seen, density):
                    return True
        return next(self._preloading, False)

    def _make_ready(self, figure: Figure) -> bool:
        step = self.camera.step_below(self._shot.zoom) * self._renderer.scale
        self._renderer.backend.prepare(figure, step)
        return True


def _in_whole_cells(seen: Bounds) -> Bounds:
    """So that what is kept for an area lasts while the camera creeps."""
    left, top, right, bottom = (math.floor(edge / _CELL) * _CELL for edge in seen)
    return Bounds(left, top, right + _CELL, bottom + _CELL)
