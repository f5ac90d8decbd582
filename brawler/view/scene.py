"""A match, as it is seen. It is fed a frame and events each tick, and drawn at any rate."""

from collections.abc import Iterable, Sequence

from brawler.protocol.events import Deed, Died, Event, SkillChosen
from brawler.protocol.frame import Card, Frame
from brawler.protocol.units import TICK_RATE, Vec
from brawler.view.fx.event_effects import Reactions
from brawler.view.fx.safe_zone import draw_nightfall
from brawler.view.fx.weather import draw_weather
from brawler.view.gfx.colours import INK, WHITE, mix
from brawler.view.gfx.layout import HEIGHT, HUD_HEIGHT, TILE, WIDTH, Box, arena_corner
from brawler.view.hud.announcements import Banners
from brawler.view.hud.kill_feed import KillFeed
from brawler.view.hud.nameplates import Overheads, draw_foot_ring, draw_health_bars
from brawler.view.hud.top_bar import Hud
from brawler.view.hud.wave_and_boss_bars import draw_omens, draw_strip
from brawler.view.renderer import Painter
from brawler.view.sprites.schemas import Livery
from brawler.view.world.draw_entities import Figures
from brawler.view.world.entity_sprites import Casting, Figure
from brawler.view.world.entity_tracker import DEPTH, Troupe
from brawler.view.world.floor_layer import Floor
from brawler.view.world.ground_markers import draw_flicker, draw_footing, draw_warning
from brawler.view.world.preloader import Rehearsal
from brawler.view.world.prop_layer import Scenery
from brawler.view.world.terrain_bake import theme_of

_DUSK_STEPS = 16
_THIN_CLOUD, _THROUGH_A_CROWD = 0.2, 0.6
"""Against foes, smoke has nothing to hide from the party, and no crowd may hide a hero."""


class Scene:
    def __init__(self, painter: Painter, frame: Frame, liveries: Sequence[Livery]) -> None:
        self._painter, self._liveries = painter, liveries
        self._corner, self._theme = arena_corner(frame.arena), theme_of(painter, frame.arena)
        painter.studio.strike_the_set()
        self._floor = Floor(painter, frame.arena, frame.shadows)
        self._scenery = Scenery(painter, self._floor.picture)
        self._reactions = Reactions(painter, liveries, self._corner, self._floor.stain)
        self._casting = Casting(painter, liveries, self._theme.light)
        self._troupe = Troupe(self._casting, self._corner)
        self._figures = Figures(painter, self._reactions, self._scenery)
        self._hud, self._banners, self._feed = Hud(painter, liveries), Banners(), KillFeed(liveries)
        self._overheads = Overheads(painter, liveries)
        self.rehearsal = Rehearsal(painter, self._casting, frame)
        self._restless: list[Figure] = []
        self._standing: list[Figure] | None = None
        self._lamps: list[Figure] = []
        self._light: str | None = None
        self._is_set = False
        self.advance(frame, ())

    def advance(self, frame: Frame, events: Iterable[Event]) -> None:
        self.frame = frame
        now = (frame.tick - 1) / TICK_RATE
        self._reactions.calm_down(now)
        by_night = frame.siege is not None and not frame.siege.by_day
        for event in events:
            if by_night and isinstance(event, SkillChosen):
                continue  # The badge shows it, and in a crowd its name would hide the fight.
            if isinstance(event, Deed):
                self._reactions.to_event(event, now)
                if isinstance(event, Died):
                    self._feed.add(event, now)
            else:
                self._banners.to_event(event, now)
        if frame.siege:
            self._follow_the_sun(frame.siege.dark)
        self._troupe.recast(frame.items)
        for figure in self._troupe.actors:
            if figure.is_fighter:
                self._reactions.to_passing(figure.item, frame.tick, now)
            elif frame.siege and figure.puppet.cloud:
                figure.opacity = _THIN_CLOUD
        cast = self._troupe.figures
        self._players = [(cast[card.entity], card) for card in frame.cards if card.entity in cast]
        self._overheads.arrange(self._players)
        self.in_sight = [figure.at for figure, _ in self._players if figure.item.visibility > 0.5]
        """Where the players stand. Nothing may make way for a hidden one, and so give it away."""
        self._tend_scenery()

    def on_stage(self, at: Vec) -> Vec:
        return self._corner + at * TILE

    def place_of(self, seat: int) -> Vec | None:
        """Where a seat's fighter stands on the stage, if it has one."""
        return next((figure.at for figure, card in self._players if card.seat == seat), None)

    def draw_live(self, blend: float) -> None:
        """After the first picture, a repeated sprite is better than a late frame.

        The `rehearsal` must then be given time to make what was missed.
        """
        studio = self._painter.studio
        studio.hurried, self._is_set = self._is_set, True
        studio.pictures += 1
        try:
            self.draw(blend)
        finally:
            studio.hurried = False

    def draw(self, blend: float = 1, *, hud: bool = True) -> None:
        """`blend` is how far time has gone from the last frame but one to the last."""
        painter, frame, troupe = self._painter, self.frame, self._troupe
        now = (frame.tick - 1 + blend) / TICK_RATE
        players = self._players if hud else []
        troupe.glide(blend)
        # Without the band, the arena stands in the middle of the stage.
        painter.shift = (
            self._reactions.shake(now) * painter.comfort.shake - (not hud) * HUD_HEIGHT * 0.5j
        )
        self._draw_scenery(now)
        self._draw_figures(players, now)
        happening = frame.siege.happening if frame.siege else ""
        draw_weather(painter, self._theme.happenings.get(happening, self._theme.weather), now)
        draw_health_bars(painter, [each for each in troupe.figures.values() if each.wounded])
        if frame.siege and hud:
            draw_omens(painter, [self.on_stage(gate) for gate in frame.siege.gates], now)
        if ring := frame.safe_ring:
            draw_nightfall(painter, self.on_stage(ring.centre), ring.radius * TILE, now)
        painter.shift = 0j
        if hud:
            self._reactions.particles.draw_words(now)
            self._hud.draw(frame, now)
            if frame.siege or frame.bosses:
                draw_strip(painter, frame)
            for figure, card in players:
                self._overheads.draw(figure, card)
            self._feed.draw(painter, now, self.in_sight)
            self._banners.draw(painter, now)
        else:
            for top in (0, HEIGHT - HUD_HEIGHT / 2):
                painter.fill(Box(0, top, WIDTH, HUD_HEIGHT / 2), INK)

    def _follow_the_sun(self, dark: float) -> None:
        """In steps, because each one repaints the floor and every building."""
        share = round(dark * _DUSK_STEPS) / _DUSK_STEPS
        light = mix(WHITE, self._theme.night, share) if share else None
        if light != self._light:
            self._light = light
            self._floor.set_light(light)
            self._casting.nightlight = mix(WHITE, self._theme.night, round(share * 2) * 0.3)
            self._troupe.dismiss_fixtures()

    def _tend_scenery(self) -> None:
        troupe = self._troupe
        troupe.see_through(self.in_sight)
        restless = troupe.restless(self._reactions.hit_at)
        if troupe.standing is not self._standing or restless != self._restless:
            self._standing, self._restless = troupe.standing, restless
            self._lamps = [each for each in troupe.standing if each.puppet.glow]
            self._scenery.stand([each for each in troupe.standing if each not in restless])

    def _draw_scenery(self, now: float) -> None:
        scenery = self._scenery
        scenery.draw(now, self._floor.update(self._troupe.still, self.frame.shadows, now))
        scenery.underlay(self._floor.stirs(now))
        scenery.underlay(self._reactions.particles.on_the_floor(now))
        for lamp in self._lamps:
            draw_flicker(self._painter, lamp, now)

    def _draw_figures(self, players: list[tuple[Figure, Card]], now: float) -> None:
        painter, draw = self._painter, self._figures.draw_all
        layers: dict[str, list[Figure]] = {"floor": [], "standing": [], "air": []}
        blots = []
        for figure in sorted(self._troupe.actors + self._restless, key=DEPTH):
            if not figure.fixture:
                if figure.puppet.glow:
                    draw_footing(painter, figure)
                elif figure.blot:
                    blots.append((figure.blot, figure.at + 1j))
                if figure.warns:
                    draw_warning(painter, figure)
            layers[figure.puppet.layer].append(figure)
        self._scenery.underlay(blots)
        draw(layers["floor"], now)
        for figure, card in players:
            draw_foot_ring(painter, figure.item, card, self._liveries[card.seat], figure.at)
        draw(layers["standing"], now)
        painter.sprites(self._reactions.particles.in_the_air(now))
        draw(layers["air"], now)
        for figure, _ in players if self.frame.siege or self.frame.bosses else ():
            if figure.item.visibility == 1 and figure.item.id not in self._reactions.hit_at:
                painter.sprite(figure.shown, figure.at + figure.lift, _THROUGH_A_CROWD)
