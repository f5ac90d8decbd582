"""All that is drawn over the arena, in order."""

from collections.abc import Sequence

from brawler.protocol.events import Died, Event
from brawler.protocol.frame import Frame, PlayerHud
from brawler.view.camera import Shot
from brawler.view.fx.words import Words
from brawler.view.gfx.layout import TILE, Box
from brawler.view.hud.banners import Banners
from brawler.view.hud.kill_feed import KillFeed
from brawler.view.hud.pips import draw_edge_marker, draw_pips
from brawler.view.hud.place_markers import draw_place_marker
from brawler.view.hud.strip import Strip
from brawler.view.hud.top_bar import TopBar
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.world.entity_sprites import EntitySprite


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
        bodies: Sequence[Box],
    ) -> None:
        renderer, viewport, styles = self._renderer, self._viewport, self._renderer.recipes.hud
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
        self._words.draw(now, shot, viewport, bodies)
        self._top_bar.draw(frame, now, bodies)
        self._strip.draw(frame, self._top_bar.bottom, bodies)
        self._feed.draw(renderer, now, self._top_bar.bottom, bodies)
        self._banners.draw(now, bodies)
        draw_pips(renderer, players, self._player_styles, shot, viewport)
