"""A match, as it is seen. It is fed a frame and events each tick, and drawn at any rate."""

import time
from collections.abc import Iterable, Sequence

from brawler.protocol.events import Deed, Died, Event
from brawler.protocol.frame import Card, Frame
from brawler.protocol.units import TICK_RATE, Entity, Vec
from brawler.view.badges import draw_foot_ring, draw_overhead
from brawler.view.banners import Banners
from brawler.view.colours import INK
from brawler.view.feed import KillFeed
from brawler.view.figures import Figure, Figures
from brawler.view.ground import bake_ground, theme_of
from brawler.view.hud import Hud
from brawler.view.nightfall import draw_nightfall
from brawler.view.painter import Painter
from brawler.view.reactions import Reactions
from brawler.view.recipes import Livery
from brawler.view.rehearsal import shots_ahead
from brawler.view.shadows import Shadows
from brawler.view.stage import HUD_HEIGHT, TILE, arena_corner

_LONGEST_GLIDE = 1.5
"""In tiles. Anything that goes farther in one tick has jumped, and is not drawn on the way."""


class Scene:
    def __init__(self, painter: Painter, frame: Frame, liveries: Sequence[Livery]) -> None:
        self.frame = frame
        self._painter, self._liveries = painter, liveries
        self._corner = arena_corner(frame.arena)
        self._ground = bake_ground(painter, frame.arena)
        self._reactions = Reactions(painter.recipes.cues, liveries, self._corner)
        self._figures = Figures(painter, self._reactions, theme_of(painter, frame.arena).light)
        self._shadows = Shadows(painter, self._corner, frame.shadows)
        self._feed = KillFeed(liveries)
        self._hud, self._banners = Hud(painter, liveries), Banners()
        self._before: dict[Entity, Vec] = {}
        self._ahead = shots_ahead(painter, self._figures, frame)

    def rehearse(self, seconds: float) -> None:
        """Spends about so long on sprites that will be needed soon."""
        until = time.perf_counter() + seconds
        while time.perf_counter() < until and (shot := next(self._ahead, None)):
            self._painter.studio.sprite(shot)

    def advance(self, frame: Frame, events: Iterable[Event]) -> None:
        self._before = {item.id: item.at for item in self.frame.items}
        self.frame = frame
        now = (frame.tick - 1) / TICK_RATE
        for event in events:
            if isinstance(event, Deed):
                self._reactions.to_event(event, now)
                if isinstance(event, Died):
                    self._feed.add(event, now)
            else:
                self._banners.to_event(event, now)
        for item in frame.items:
            if item.seat is not None:
                self._reactions.to_passing(item, frame.tick, now)

    def on_stage(self, at: Vec) -> Vec:
        return self._corner + at * TILE

    def place_of(self, seat: int) -> Vec | None:
        """Where a seat's fighter stands on the stage, if it has one."""
        entity = next(card.entity for card in self.frame.cards if card.seat == seat)
        return next(
            (self.on_stage(item.at) for item in self.frame.items if item.id == entity), None
        )

    def draw(self, blend: float = 1, *, hud: bool = True) -> None:
        """`blend` is how far time has gone from the last frame but one to the last."""
        painter, frame, particles = self._painter, self.frame, self._reactions.particles
        now = (frame.tick - 1 + blend) / TICK_RATE
        figures = self._place(blend)
        cards = {card.entity: card for card in frame.cards} if hud else {}
        players = [(figure, cards[figure.item.id]) for figure in figures if figure.item.id in cards]
        # Without the band, the arena stands in the middle of the stage.
        painter.shift = 0j if hud else -HUD_HEIGHT * 0.5j
        if not hud:
            painter.canvas.fill(INK)
        self._draw_ground(now)
        self._shadows.draw(frame.shadows, now)
        particles.draw_floor(painter, now)
        self._draw_figures(figures, players, now)
        if ring := frame.safe_ring:
            draw_nightfall(painter, self.on_stage(ring.centre), ring.radius * TILE, now)
        for figure, card in players:
            draw_overhead(painter, figure.item, card, self._liveries[card.seat], figure.at)
        painter.shift = 0j
        if hud:
            particles.draw_words(painter, now)
            self._hud.draw(frame, now)
            self._feed.draw(painter, now)
            self._banners.draw(painter, now)

    def _place(self, blend: float) -> list[Figure]:
        figures = []
        for item in self.frame.items:
            lag = self._before.get(item.id, item.at) - item.at
            at = item.at + lag * (1 - blend) if abs(lag) < _LONGEST_GLIDE else item.at
            figures.append(self._figures.place(item, self.on_stage(at)))
        return sorted(figures, key=lambda figure: figure.at.imag)

    def _draw_ground(self, now: float) -> None:
        painter = self._painter
        painter.sprite(self._ground.picture, 0j)
        if shake := self._reactions.shake(now) * painter.comfort.shake:
            painter.shift += shake
            painter.sprite(self._ground.picture, 0j)
        for look, at, tint, delay in self._ground.stirs:
            painter.shot(painter.studio.shot(look, seconds=now + delay, tint=tint), at)

    def _draw_figures(
        self, figures: list[Figure], players: list[tuple[Figure, Card]], now: float
    ) -> None:
        painter = self._painter
        seen = [figure.at - 20j for figure, _ in players if figure.item.visibility > 0.5]
        layers: dict[str, list[Figure]] = {"floor": [], "standing": [], "air": []}
        for figure in figures:
            self._figures.draw_underlay(figure, now)
            layers.get(figure.puppet.layer, layers["standing"]).append(figure)
        for figure in layers["floor"]:
            self._figures.draw(figure, now, seen)
        for figure, card in players:
            draw_foot_ring(painter, figure.item, card, self._liveries[card.seat], figure.at)
        for figure in layers["standing"]:
            self._figures.draw(figure, now, seen)
        self._reactions.particles.draw_air(painter, now)
        for figure in layers["air"]:
            self._figures.draw(figure, now, seen)
