"""All that is drawn over the arena, in order."""

from collections.abc import Sequence

from brawler.protocol.events.base import Event
from brawler.protocol.events.match import Died
from brawler.protocol.frame import Frame, PlayerHud
from brawler.view.camera import Shot
from brawler.view.fx.words import Words
from brawler.view.gfx.layout import TILE, Box
from brawler.view.hud.banners import Banners
from brawler.view.hud.kill_feed import KillFeed
from brawler.view.hud.pips import draw_edge_marker, draw_pips, place_pips
from brawler.view.hud.place_markers import draw_place_marker
from brawler.view.hud.strip import Strip
from brawler.view.hud.top_bar import TopBar
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.world.entity_sprites import EntitySprite

_HALF_WIDTH, _HEIGHT = 22, 62
"""The least that a fighter takes up."""


class Hud:
    def __init__(
        self, renderer: Renderer, player_styles: Sequence[PlayerStyle], words: Words, viewport: Box
    ) -> None:
        self._renderer, self._player_styles = renderer, player_styles
        self._words, self._viewport = words, viewport
        self._top_bar, self._strip = TopBar(renderer, player_styles), Strip(renderer)
        self._banners, self._feed = Banners(renderer), KillFeed(player_styles)

    def hear(self, event: Event, frame: Frame, now: float) -> None:
        self._banners.announce(event, frame.hud.counters, now)
        if isinstance(event, Died):
            self._feed.add(event, now)

    def draw(
        self,
        frame: Frame,
        now: float,
        shot: Shot,
        players: Sequence[tuple[EntitySprite, PlayerHud]],
        landmarks: Sequence[EntitySprite],
    ) -> None:
        renderer, viewport, styles = self._renderer, self._viewport, self._renderer.recipes.hud
        bodies = [_extent(each, shot) for each, _ in players if each.view.visibility > 0.5]
        pips = place_pips(players, shot, viewport)
        for marker in frame.hud.markers:
            at = shot.on_stage(marker.at * TILE)
            if viewport.contains(Box.around(at, 0, 0)):
                draw_place_marker(renderer, marker.id, at, now)
            else:
                style = styles.markers.get(marker.id)
                draw_edge_marker(
                    renderer, (style and style.icon) or "ui/omen", at, viewport, bodies
                )
        for each in landmarks:
            if each.view.visibility > 0.5:
                look = f"icons/{each.view.look}" if each.view.pose == "pickup" else each.look
                draw_edge_marker(renderer, look, shot.on_stage(each.at), viewport, bodies)
        self._words.draw(now, shot, viewport, bodies, (Box.around(it.at, 20, 20) for it in pips))
        self._top_bar.draw(frame, now, bodies)
        self._strip.draw(frame, self._top_bar.bottom, bodies)
        self._feed.draw(renderer, now, self._top_bar.bottom, bodies)
        self._banners.draw(now, bodies)
        draw_pips(renderer, pips, self._player_styles, viewport)


def _extent(fighter: EntitySprite, shot: Shot) -> Box:
    """On the stage, with its hat and its weapon."""
    left, top, right, bottom = fighter.shown.bounds
    left, top, right = min(left, -_HALF_WIDTH), min(top, -_HEIGHT), max(right, _HALF_WIDTH)
    corner = shot.on_stage(fighter.at + fighter.lift + complex(left, top))
    return Box(corner.real, corner.imag, (right - left) * shot.zoom, (bottom - top) * shot.zoom)
