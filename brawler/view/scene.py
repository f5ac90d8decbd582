"""A match, as it is seen. It is fed a frame and events each tick, and drawn at any rate."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from brawler.protocol.events import Deed, Died, Event
from brawler.protocol.frame import Card, Frame
from brawler.protocol.units import TICK_RATE, Entity, Vec
from brawler.view.badges import draw_foot_ring, draw_health_bars, draw_overhead
from brawler.view.banners import Banners
from brawler.view.casting import Casting, Figure
from brawler.view.colours import INK, WHITE, mix
from brawler.view.feed import KillFeed
from brawler.view.figures import Figures
from brawler.view.floor import Floor
from brawler.view.ground import theme_of
from brawler.view.hud import Hud
from brawler.view.nightfall import draw_nightfall
from brawler.view.painter import Painter
from brawler.view.reactions import Reactions
from brawler.view.recipes import Livery
from brawler.view.rehearsal import Rehearsal
from brawler.view.siege import draw_omens, draw_strip
from brawler.view.stage import HEIGHT, HUD_HEIGHT, TILE, WIDTH, Box, arena_corner
from brawler.view.underlays import draw_flicker, draw_footing, draw_warning
from brawler.view.weather import draw_weather

_DUSK_STEPS = 16
_DEPTH = attrgetter("at.imag")
_LONGEST_GLIDE = 1.5 * TILE
"""Anything that goes farther in one tick has jumped, and is not drawn on the way."""


class Scene:
    def __init__(self, painter: Painter, frame: Frame, liveries: Sequence[Livery]) -> None:
        self._painter, self._liveries = painter, liveries
        self._corner, self._theme = arena_corner(frame.arena), theme_of(painter, frame.arena)
        painter.studio.strike_the_set()
        self._floor = Floor(painter, frame.arena, frame.shadows)
        self._reactions = Reactions(painter, liveries, self._corner, self._floor.stain)
        self._casting = Casting(painter, liveries, self._theme.light)
        self._figures = Figures(painter, self._reactions)
        self._hud, self._banners, self._feed = Hud(painter, liveries), Banners(), KillFeed(liveries)
        self._cast: dict[Entity, Figure] = {}
        self.rehearsal = Rehearsal(painter, self._casting, frame)
        self._still: list[Figure] = []
        self._light: str | None = None
        self.advance(frame, ())

    def advance(self, frame: Frame, events: Iterable[Event]) -> None:
        self.frame = frame
        now = (frame.tick - 1) / TICK_RATE
        self._reactions.calm_down(now)
        for event in events:
            if isinstance(event, Deed):
                self._reactions.to_event(event, now)
                if isinstance(event, Died):
                    self._feed.add(event, now)
            else:
                self._banners.to_event(event, now)
        if frame.siege:
            self._follow_the_sun(frame.siege.dark)
        self._recast(frame, now)

    def _follow_the_sun(self, dark: float) -> None:
        """In steps, because each one repaints the floor and every building."""
        share = round(dark * _DUSK_STEPS) / _DUSK_STEPS
        light = mix(WHITE, self._theme.night, share) if share else None
        if light != self._light:
            self._light = light
            self._floor.set_light(light)
            self._casting.nightlight = mix(WHITE, self._theme.night, round(share * 2) * 0.3)
            self._cast = {key: each for key, each in self._cast.items() if not each.puppet.fixture}

    def _recast(self, frame: Frame, now: float) -> None:
        before, corner = self._cast, self._corner
        self._cast = cast = {}
        self._glides: list[tuple[Figure, Vec, Vec]] = []
        for item in frame.items:
            figure = before.get(item.id)
            if figure is None:
                figure = self._casting.place(item, corner + item.at * TILE)
            elif figure.item is not item:
                lag = (figure.item.at - item.at) * TILE
                figure = self._casting.follow(figure, item, corner + item.at * TILE)
                if lag and abs(lag) < _LONGEST_GLIDE:
                    self._glides.append((figure, figure.at, lag))
            cast[item.id] = figure
            if figure.is_fighter:
                self._reactions.to_passing(item, frame.tick, now)
        if (
            still := [each for each in cast.values() if each.fixture or each.settled]
        ) != self._still:
            self._still = still

    def on_stage(self, at: Vec) -> Vec:
        return self._corner + at * TILE

    def place_of(self, seat: int) -> Vec | None:
        """Where a seat's fighter stands on the stage, if it has one."""
        entity = next(card.entity for card in self.frame.cards if card.seat == seat)
        return self._cast[entity].at if entity in self._cast else None

    def draw(self, blend: float = 1, *, hud: bool = True) -> None:
        """`blend` is how far time has gone from the last frame but one to the last."""
        painter, frame, particles = self._painter, self.frame, self._reactions.particles
        now = (frame.tick - 1 + blend) / TICK_RATE
        for figure, at, lag in self._glides:
            figure.at = at + lag * (1 - blend)
        cast = self._cast
        players = [(cast[card.entity], card) for card in frame.cards if hud and card.entity in cast]
        # Without the band, the arena stands in the middle of the stage.
        painter.shift = (
            self._reactions.shake(now) * painter.comfort.shake - (not hud) * HUD_HEIGHT * 0.5j
        )
        self._floor.draw(self._still, frame.shadows, now)
        particles.draw_floor(now)
        self._draw_figures(players, now)
        happening = frame.siege.happening if frame.siege else ""
        draw_weather(painter, self._theme.happenings.get(happening, self._theme.weather), now)
        draw_health_bars(painter, [each for each in cast.values() if each.item.health < 1])
        if frame.siege and hud:
            draw_omens(painter, [self.on_stage(gate) for gate in frame.siege.gates], now)
        if ring := frame.safe_ring:
            draw_nightfall(painter, self.on_stage(ring.centre), ring.radius * TILE, now)
        for figure, card in players:
            draw_overhead(painter, figure.item, card, self._liveries[card.seat], figure.at)
        painter.shift = 0j
        if hud:
            particles.draw_words(now)
            self._hud.draw(frame, now)
            if frame.siege or frame.bosses:
                draw_strip(painter, frame)
            self._feed.draw(painter, now)
            self._banners.draw(painter, now)
        else:
            for top in (0, HEIGHT - HUD_HEIGHT / 2):
                painter.fill(Box(0, top, WIDTH, HUD_HEIGHT / 2), INK)

    def _draw_figures(self, players: list[tuple[Figure, Card]], now: float) -> None:
        painter, draw = self._painter, self._figures.draw_all
        seen = [figure.at for figure, _ in players if figure.item.visibility > 0.5]
        layers: dict[str, list[Figure]] = {"floor": [], "standing": [], "air": []}
        blots = []
        for figure in sorted(self._cast.values(), key=_DEPTH):
            if figure.settled:
                continue
            if not figure.fixture:
                if figure.puppet.glow:
                    draw_footing(painter, figure)
                elif figure.blot:
                    blots.append((figure.blot, figure.at + 1j))
                if figure.warns:
                    draw_warning(painter, figure)
            elif figure.puppet.glow:
                draw_flicker(painter, figure, now)
            layers[figure.puppet.layer].append(figure)
        painter.sprites(blots)
        draw(layers["floor"], now, seen)
        for figure, card in players:
            draw_foot_ring(painter, figure.item, card, self._liveries[card.seat], figure.at)
        draw(layers["standing"], now, seen)
        self._reactions.particles.draw_air(now)
        draw(layers["air"], now, seen)
