"""Draws the players' build menus and cursors, and notes on what they stand beside.

No menu covers another player or a cursor. It has a hole for whoever passes under it, and moves
if they stay.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from brawler.app.lobby.party import Seat
from brawler.app.village.build_menu import BuildMenu, MenuPage
from brawler.app.village.build_panels import HUB, WHEEL_BOX, loot_panel, tool_panel, wheel_panel
from brawler.app.village.shop_view import SHOP_BOX, shop_panel
from brawler.app.widgets.popup_placer import Popup, PopupPlacer
from brawler.app.widgets.see_through import draw_see_through
from brawler.input.bindings import Button
from brawler.protocol.units import TICK_RATE, Vec, centre_of
from brawler.protocol.village import BUILD, DISMANTLE, MUSTER, SeenLoot
from brawler.view.gfx import colours
from brawler.view.gfx.layout import TILE, Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.hud.make_way import clearance
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import Renderer
from brawler.view.scene import Scene

_GAP, _PIP, _RING = 8, 26, 10
"""The last two are the room over a body and under it, for what tells whose it is."""
_DOT_PITCH, _FEWEST_DOTS = 11, 3


class _Shown(NamedTuple):
    panel: Sprite
    popup: Popup
    colour: str
    own_body: Box | None = None


class BuildMenuView:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self._placer = renderer, PopupPlacer()

    def draw(
        self,
        scene: Scene,
        menus: Mapping[Seat, BuildMenu],
        loot: Iterable[SeenLoot],
        keep_clear: Sequence[Box] = (),
    ) -> list[Box]:
        """Returns what the menus and cursors take up."""
        tools = [menu for menu in menus.values() if menu.page is MenuPage.TOOL]
        cursors = {menu.seat: self._draw_cursor(scene, menu) for menu in tools}
        room_of = {body: _with_room(body) for body in scene.bodies}
        shown = dict(self._menus(scene, menus, cursors, room_of))
        notes = {piece.at: self._note(scene, piece) for piece in loot}
        shown.update(notes.items())
        treasures = [note.popup.anchor for note in notes.values()]
        boxes = self._placer.arrange(
            {key: each.popup for key, each in shown.items()},
            [*room_of.values(), *cursors.values(), *treasures, *keep_clear],
            scene.frame.tick / TICK_RATE,
        )
        under = [*room_of, *cursors.values()]
        taken = [FRect(box) for box in (*under, *boxes.values())]
        for key, each in shown.items():
            self._draw_tether(boxes[key], each, taken)
        for key, each in shown.items():
            others = [box for box in under if box is not each.own_body]
            draw_see_through(self._renderer, each.panel, boxes[key], others)
        for menu in menus.values():
            if wheel := boxes.get((menu.seat, MenuPage.RING)):
                hub = Box.around(wheel.corner + HUB, 40, 40)
                if clearance(hub, under) > 0:  # It could not go round its hero.
                    player_style = scene.player_styles[menu.seat]
                    draw_marker(self._renderer, menu.seat, player_style, hub.centre, 1.4)
        return [*boxes.values(), *cursors.values()]

    def _menus(
        self,
        scene: Scene,
        menus: Mapping[Seat, BuildMenu],
        cursors: Mapping[int, Box],
        room_of: Mapping[Box, Box],
    ) -> Iterator[tuple[Hashable, _Shown]]:
        renderer = self._renderer
        for seat, menu in menus.items():
            player_style = scene.player_styles[menu.seat]
            feet = scene.place_of(menu.seat) or scene.on_stage(menu.hero.at)
            body = next((box for box in room_of if abs(_feet_of(box) - feet) < 1), None)
            hero = room_of[body] if body else Box.around(feet, TILE, TILE)
            if menu.page is MenuPage.RING:
                panel = wheel_panel(renderer, menu, player_style)
                popup = Popup(WHEEL_BOX.moved((body or hero).centre - HUB), hero, surrounds=hero)
            elif menu.page is MenuPage.SHOP:
                panel, popup = shop_panel(renderer, menu, player_style), _below(hero, SHOP_BOX)
            elif seat.device and (offer := menu.offer):
                remove = seat.device.source_of(Button.WEST)
                panel, shape = tool_panel(renderer, menu, offer, player_style, remove)
                popup = _below(cursors[menu.seat], shape)
            else:
                continue
            yield (menu.seat, menu.page), _Shown(panel, popup, player_style.colour, body)

    def _note(self, scene: Scene, loot: SeenLoot) -> _Shown:
        panel, shape = loot_panel(self._renderer, loot)
        anchor = Box.around(scene.on_stage(loot.at) - 16j, 60, 70)
        return _Shown(panel, _below(anchor, shape), colours.GOLD)

    def _draw_cursor(self, scene: Scene, menu: BuildMenu) -> Box:
        """Returns what it takes up, with its player's number."""
        renderer, offer, site = self._renderer, menu.offer, centre_of(menu.cursor)
        at, player_style = scene.on_stage(site), scene.player_styles[menu.seat]
        # In steps, or a camera that zooms would have it rasterised in every frame.
        side = round(abs(scene.on_stage(site + 1) - at) / 2) * 2
        tile = Box.around(at, side, side)
        if offer:
            fill = colours.DANGER if offer.hindrance else colours.GOOD
            renderer.panel(tile, fill, player_style.colour, 6, 0.6)
            if offer.id.startswith(BUILD) or (offer.id == MUSTER and DISMANTLE not in menu.offers):
                ghost = renderer.library.key(offer.look, size=side / TILE)
                renderer.keyed_sprite(ghost, at, 0.3 if offer.hindrance else 0.75)
            draw_marker(renderer, menu.seat, player_style, tile.corner, 0.8)
        return Box(tile.left - 11, tile.top - 11, side + 14, side + 14)

    def _draw_tether(self, box: Box, shown: _Shown, taken: Sequence[FRect]) -> None:
        """A line of dots leads to a popup that has had to stand away from its owner."""
        anchor = shown.popup.anchor
        if clearance(box, [anchor]) < _FEWEST_DOTS * _DOT_PITCH:
            return
        start = anchor.centre
        end = complex(
            min(max(start.real, box.left + 30), box.left + box.width - 30),
            min(max(start.imag, box.top + 30), box.top + box.height - 30),
        )
        dots = int(abs(end - start) / _DOT_PITCH)
        sprite = self._renderer.cached_panel(Box(-4, -4, 8, 8), _draw_dot, shown.colour)
        places = (start + (end - start) * step / dots for step in range(dots))
        free = (
            at for at in places if FRect(at.real - 5, at.imag - 5, 10, 10).collidelist(taken) < 0
        )
        self._renderer.sprites([(sprite, at) for at in free])


def _draw_dot(renderer: Renderer, colour: str) -> None:
    renderer.ellipse(0j, 4, colours.INK)
    renderer.ellipse(0j, 2.7, colour)


def _below(anchor: Box, shape: Box) -> Popup:
    return Popup(shape.moved(_feet_of(anchor) + complex(-shape.width / 2, _GAP)), anchor)


def _feet_of(box: Box) -> Vec:
    return box.centre + box.height / 2 * 1j


def _with_room(body: Box) -> Box:
    return Box(body.left, body.top - _PIP, body.width, body.height + _PIP + _RING)
