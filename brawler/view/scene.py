"""A match, as it is seen. It is fed a frame and events each tick, and drawn at any rate."""

from collections.abc import Iterable, Sequence

from brawler.protocol.events import Died, EntityEvent, Event
from brawler.protocol.frame import Frame, PlayerHud
from brawler.protocol.units import TICK_RATE, Vec
from brawler.view.fx.event_effects import EventEffects
from brawler.view.fx.safe_zone import draw_safe_zone
from brawler.view.fx.weather import draw_weather
from brawler.view.gfx.colours import INK, WHITE, mix
from brawler.view.gfx.layout import HEIGHT, HUD_HEIGHT, TILE, WIDTH, Box, arena_corner
from brawler.view.hud.banners import Banners
from brawler.view.hud.kill_feed import KillFeed
from brawler.view.hud.nameplates import Nameplates, draw_foot_ring, draw_health_bars
from brawler.view.hud.place_markers import draw_place_marker
from brawler.view.hud.strip import Strip
from brawler.view.hud.top_bar import TopBar
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.world.draw_entities import EntityRenderer
from brawler.view.world.entity_sprites import EntitySprite, EntitySpriteFactory
from brawler.view.world.entity_tracker import DEPTH, EntityTracker
from brawler.view.world.floor_layer import FloorLayer
from brawler.view.world.preloader import SpritePreloader
from brawler.view.world.prop_layer import PropLayer
from brawler.view.world.terrain_bake import theme_of
from brawler.view.world.underfoot import draw_flicker, draw_light_and_shadow, draw_warning

_DUSK_STEPS = 16
_BODY = Box(-22, -62, 44, 62)
_THIN_CLOUD, _THROUGH_A_CROWD = 0.2, 0.6
"""In a cooperative match, neither smoke nor a crowd may hide a player."""


class Scene:
    def __init__(
        self, renderer: Renderer, frame: Frame, player_styles: Sequence[PlayerStyle]
    ) -> None:
        self._renderer = renderer
        self.player_styles = player_styles = list(player_styles)
        """Every part of the scene shares this one list."""
        self._corner, self._theme = arena_corner(frame.arena), theme_of(renderer, frame.arena)
        renderer.library.release_animations()
        self._floor = FloorLayer(renderer, frame.arena, frame.shadows)
        self._props = PropLayer(renderer, self._floor.picture)
        self._event_effects = EventEffects(renderer, player_styles, self._corner, self._floor.stain)
        self._factory = EntitySpriteFactory(renderer, player_styles, self._theme.light)
        self._tracker = EntityTracker(self._factory, self._corner)
        self._entity_renderer = EntityRenderer(renderer, self._event_effects, self._props)
        self._top_bar, self._strip = TopBar(renderer, player_styles), Strip(renderer)
        self._banners, self._feed = Banners(renderer), KillFeed(player_styles)
        self._nameplates = Nameplates(renderer, player_styles)
        self.preloader = SpritePreloader(renderer, self._factory, frame)
        self._animated_props: list[EntitySprite] = []
        self._standing: list[EntitySprite] | None = None
        self._lamps: list[EntitySprite] = []
        self._dusk_step = 0
        self._has_drawn = False
        self.advance(frame, ())

    def advance(self, frame: Frame, events: Iterable[Event]) -> None:
        self.frame = frame
        now = (frame.tick - 1) / TICK_RATE
        self._event_effects.forget_old_hits(now)
        dark = frame.hud.lighting.dark
        for event in events:
            self._banners.announce(event, frame.hud.counters, now)
            if isinstance(event, EntityEvent):
                self._event_effects.show(event, now, is_dark=dark >= 1)
                if isinstance(event, Died):
                    self._feed.add(event, now)
        if (dusk_step := round(dark * _DUSK_STEPS)) != self._dusk_step:
            self._relight(dusk_step)
        self._tracker.sync(frame.entities)
        for entity in self._tracker.moving:
            if entity.is_fighter:
                self._event_effects.show_footsteps(entity.view, frame.tick, now)
            elif frame.hud.cooperative and entity.model.cloud:
                entity.opacity = _THIN_CLOUD
        by_id = self._tracker.entities
        self._players = [(by_id[card.entity], card) for card in frame.cards if card.entity in by_id]
        self._nameplates.arrange(self._players)
        self.in_sight = [entity.at for entity, _ in self._players if entity.view.visibility > 0.5]
        """Where the players stand. Nothing may make way for a hidden one, and so give it away."""
        self._update_props()

    def recolour(self, player_styles: Sequence[PlayerStyle]) -> None:
        """Before an `advance`. The new colours' poses are rasterised in spare time."""
        seats = {seat for seat, old in enumerate(self.player_styles) if old != player_styles[seat]}
        self.player_styles[:] = player_styles
        self._tracker.forget_seats(seats)
        self.preloader.add_fighters([view for view in self.frame.entities if view.seat in seats])

    def on_stage(self, at: Vec) -> Vec:
        return self._corner + at * TILE

    def place_of(self, seat: int) -> Vec | None:
        """Where a seat's fighter stands on the stage, if it has one."""
        return next((entity.at for entity, card in self._players if card.seat == seat), None)

    @property
    def bodies(self) -> list[Box]:
        """What the visible players' fighters take up on the stage. The HUD keeps off them."""
        return [_BODY.moved(each.at) for each, _ in self._players if each.view.visibility > 0.5]

    def draw_live(self, blend: float) -> None:
        """After the first picture, a repeated sprite is better than a late frame.

        The `preloader` must then be given time to make what was missed.
        """
        library = self._renderer.library
        library.defer_rasterising, self._has_drawn = self._has_drawn, True
        library.pictures_drawn += 1
        try:
            self.draw(blend)
        finally:
            library.defer_rasterising = False

    def draw(self, blend: float = 1, *, hud: bool = True) -> None:
        """`blend` is how far time has gone from the last frame but one to the last."""
        renderer, frame, tracker = self._renderer, self.frame, self._tracker
        now = (frame.tick - 1 + blend) / TICK_RATE
        players = self._players if hud else []
        tracker.interpolate(blend)
        # Without the top bar, the arena stands in the middle of the stage.
        renderer.shift = (
            self._event_effects.shake(now) * renderer.accessibility.shake
            - (not hud) * HUD_HEIGHT * 0.5j
        )
        self._draw_ground(now)
        self._draw_entities(players, now)
        weather = self._theme.happenings.get(frame.hud.lighting.weather, self._theme.weather)
        draw_weather(renderer, weather, now)
        draw_health_bars(renderer, [each for each in tracker.entities.values() if each.wounded])
        for marker in frame.hud.markers if hud else ():
            draw_place_marker(renderer, marker.id, self.on_stage(marker.at), now)
        if ring := frame.safe_ring:
            draw_safe_zone(renderer, self.on_stage(ring.centre), ring.radius * TILE, now)
        renderer.shift = 0j
        if hud:
            self._event_effects.particles.draw_words(now)
            bodies = self.bodies
            renderer.fill(Box(0, 0, WIDTH, HUD_HEIGHT), INK)
            self._top_bar.draw(frame, now, bodies)
            self._strip.draw(frame, self._top_bar.bottom, bodies)
            for entity, card in players:
                self._nameplates.draw(entity, card)
            self._feed.draw(renderer, now, self._top_bar.bottom, bodies)
            self._banners.draw(now, bodies)
        else:
            for top in (0, HEIGHT - HUD_HEIGHT / 2):
                renderer.fill(Box(0, top, WIDTH, HUD_HEIGHT / 2), INK)

    def _relight(self, dusk_step: int) -> None:
        """Darkness comes in steps, because each one repaints the floor and every fixture."""
        self._dusk_step, share = dusk_step, min(1, max(0, dusk_step / _DUSK_STEPS))
        self._floor.set_light(mix(WHITE, self._theme.night, share) if share else None)
        self._factory.fixture_light = mix(WHITE, self._theme.night, round(share * 2) * 0.3)
        self._tracker.forget_fixtures()

    def _update_props(self) -> None:
        tracker = self._tracker
        tracker.fade_canopies(self.in_sight)
        animated_props = tracker.animated_props(self._event_effects.hit_at)
        if tracker.standing is not self._standing or animated_props != self._animated_props:
            self._standing, self._animated_props = tracker.standing, animated_props
            self._lamps = [each for each in tracker.standing if each.model.glow]
            self._props.set_fixtures(
                [each for each in tracker.standing if each not in animated_props]
            )

    def _draw_ground(self, now: float) -> None:
        props = self._props
        props.draw(now, self._floor.update(self._tracker.still, self.frame.shadows, now))
        props.underlay(self._floor.animated_decals(now))
        props.underlay(self._event_effects.particles.on_the_floor(now))
        for lamp in self._lamps:
            draw_flicker(self._renderer, lamp, now)

    def _draw_entities(self, players: list[tuple[EntitySprite, PlayerHud]], now: float) -> None:
        renderer, draw = self._renderer, self._entity_renderer.draw_all
        layers: dict[str, list[EntitySprite]] = {"floor": [], "standing": [], "air": []}
        blob_shadows = []
        for entity in sorted(self._tracker.moving + self._animated_props, key=DEPTH):
            if not entity.fixture:
                if entity.model.glow:
                    draw_light_and_shadow(renderer, entity)
                elif entity.blob_shadow:
                    blob_shadows.append((entity.blob_shadow, entity.at + 1j))
                if entity.warns:
                    draw_warning(renderer, entity)
            layers[entity.model.layer].append(entity)
        self._props.underlay(blob_shadows)
        draw(layers["floor"], now)
        for entity, card in players:
            draw_foot_ring(renderer, entity.view, card, self.player_styles[card.seat], entity.at)
        draw(layers["standing"], now)
        renderer.sprites(self._event_effects.particles.in_the_air(now))
        draw(layers["air"], now)
        for entity, _ in players if self.frame.hud.cooperative else ():
            if entity.view.visibility == 1 and entity.view.id not in self._event_effects.hit_at:
                renderer.sprite(entity.shown, entity.at + entity.lift, _THROUGH_A_CROWD)
