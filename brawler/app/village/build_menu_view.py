"""Draws the players' wheels, the tools in their hands, and what they stand beside."""

from collections.abc import Iterable, Mapping, Sequence

from brawler.app.lobby.party import Seat
from brawler.app.village.build_menu import SHOP, SPOKES, Page, Wheel
from brawler.app.village.shop_view import draw_price, draw_shop, shop_box
from brawler.app.widgets.icon import draw_icon
from brawler.app.widgets.popup_placer import ElbowRoom
from brawler.app.widgets.prompts import draw_glyph, glyph_width
from brawler.input.bindings import Button
from brawler.protocol.units import Vec, centre_of, heading
from brawler.protocol.village import BUILD, DISMANTLE, MEND, MUSTER, Offer, SeenFind
from brawler.view.gfx import colours
from brawler.view.gfx.layout import TILE, Box, ease_out
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, Painter
from brawler.view.scene import Scene
from brawler.view.sprites.schemas import Livery

_RADIUS, _DISC, _TAG_WIDTH, _LINE = 62, 22, 216, 16
_ACROSS = 2 * (_RADIUS + _DISC + 5)
_CATEGORIES = {
    MEND: Offer(MEND, "Repair, upgrade", "icons/hammer", "Or take a building down."),
    MUSTER: Offer(MUSTER, "Villagers", "things/farmer", "Post one to a spot, or train one."),
    SHOP: Offer(SHOP, "Shop", "icons/purse", "Upgrades for your hero."),
}


class Stalls:
    """It lasts one frame."""

    def __init__(self, painter: Painter, scene: Scene, liveries: Sequence[Livery]) -> None:
        self._painter, self._scene, self._liveries = painter, scene, liveries
        self._room = ElbowRoom()

    def draw(self, wheels: Mapping[Seat, Wheel], finds: Iterable[SeenFind]) -> None:
        for wheel in wheels.values():
            if wheel.page is Page.TOOL:
                self._draw_cursor(wheel)
        for wheel in wheels.values():
            if wheel.page is Page.SHOP:
                self._room.keep_clear(shop_box(wheel.seat))
                draw_shop(self._painter, wheel, self._liveries[wheel.seat])
                self._point_out_heroes(wheel.seat)
        for wheel in wheels.values():
            if wheel.page is Page.RING:
                self._draw_ring(wheel)
        for seat, wheel in wheels.items():
            if wheel.page is Page.TOOL and seat.device:
                self._draw_tool(wheel, seat.device.source_of(Button.WEST))
        for find in {find.at: find for find in finds}.values():
            self._draw_find(find)

    def _point_out_heroes(self, shopper: int) -> None:
        """Whoever walks under someone else's shop shows through it as a number."""
        left, top, width, height = shop_box(shopper)
        for seat in (card.seat for card in self._scene.frame.cards if card.seat != shopper):
            feet = self._scene.place_of(seat)
            if feet and 0 < feet.real - left < width and 0 < feet.imag - 26 - top < height:
                draw_marker(self._painter, seat, self._liveries[seat], feet - 26j, 1.2, 0.8)

    def _draw_ring(self, wheel: Wheel) -> None:
        painter, livery = self._painter, self._liveries[wheel.seat]
        hero = (self._scene.place_of(wheel.seat) or self._scene.on_stage(wheel.sees.me.at)) - 26j
        box = self._room.place(hero + 31j, _TAG_WIDTH, _ACROSS + 62)
        centre, radius = box.centre - 31j, _RADIUS * ease_out(0.3 + wheel.age / 8)
        painter.arc(centre, _RADIUS, (0, 360), livery.colour, 8, opacity=0.7)
        if abs(centre - hero) > _DISC:
            draw_marker(painter, wheel.seat, livery, centre, 1.5)
        for spoke, name in enumerate(wheel.spokes):
            if (offer := _CATEGORIES.get(name) or wheel.offers.get(name)) is None:
                continue
            at, lit = centre + heading(spoke * 360 / SPOKES - 90) * radius, spoke == wheel.spoke
            painter.blot(at, _DISC + 2 + 3 * lit, colours.INK)
            painter.blot(at, _DISC + 3 * lit, livery.colour if lit else colours.SOFT)
            draw_icon(painter, offer.look, at, 32 + 6 * lit)
            if lit:
                tag = Box(box.left, box.top + _ACROSS + 2, _TAG_WIDTH, 28 + 2 * _LINE)
                self._draw_tag(offer._replace(hindrance=""), tag, livery.colour)

    def _draw_cursor(self, wheel: Wheel) -> None:
        painter, at, offer = self._painter, self._site(wheel), wheel.offer
        if offer is None:
            return
        fill, edge = colours.DANGER if offer.hindrance else colours.GOOD, self._liveries[wheel.seat]
        painter.panel(Box.around(at, TILE, TILE), fill, edge.colour, 6, 0.6)
        if offer.id.startswith(BUILD) or (offer.id == MUSTER and DISMANTLE not in wheel.offers):
            painter.shot(painter.studio.shot(offer.look), at, 0.3 if offer.hindrance else 0.75)
        draw_marker(painter, wheel.seat, edge, at - 20 - 20j, 0.8)
        self._room.keep_clear(Box.around(at, TILE, TILE))

    def _draw_tool(self, wheel: Wheel, remove: str) -> None:
        painter, offer, doomed = self._painter, wheel.offer, wheel.offers.get(DISMANTLE)
        if offer is None:
            return
        if offer.id.startswith(BUILD):  # The ring has said what it is.
            offer = offer._replace(gives="")
        lines = 1 if offer.hindrance else 2 if offer.gives else 0
        height = 28 + lines * _LINE + 28 * bool(doomed)
        box = self._room.place(self._site(wheel) + (28 + height / 2) * 1j, _TAG_WIDTH, height)
        self._draw_tag(offer, box, self._liveries[wheel.seat].colour)
        if doomed:
            draw_glyph(painter, remove, left := box.corner + 6 + (height - 17) * 1j)
            words = f"Remove, for {-doomed.price} gold"
            painter.text(words, left + glyph_width(painter, remove) + 4, 13, align=LEFT, width=160)

    def _draw_tag(self, offer: Offer, box: Box, colour: str) -> None:
        painter = self._painter
        painter.panel(box, colours.NIGHT, colour, opacity=0.92)
        painter.text(offer.name, box.corner + 9 + 14j, 16, align=LEFT, width=152)
        if offer.price:
            draw_price(painter, offer.price, box.corner + box.width - 9 + 14j)
        ink = colours.DANGER if offer.hindrance else colours.SOFT
        words = Box(box.left + 9, box.top + 24, box.width - 16, 2 * _LINE + 1)
        painter.paragraph(offer.hindrance or offer.gives, words, 13, ink)

    def _draw_find(self, find: SeenFind) -> None:
        painter, at = self._painter, self._scene.on_stage(find.at)
        self._room.keep_clear(Box.around(at - 36j, 70, 110))
        lines = len(find.about) // 42 + 1
        box = self._room.place(at + 70j, 300, 50 + lines * _LINE)
        swap = f" It replaces {find.replaces}." if find.replaces else ""
        painter.panel(box, colours.NIGHT, colours.GOLD, opacity=0.92)
        painter.text(find.name, box.corner + 12 + 15j, 17, colours.GOLD, align=LEFT, width=276)
        painter.paragraph(find.about, Box(box.left + 12, box.top + 26, 280, lines * _LINE + 2), 13)
        verdict = find.hindrance or f"Stand still to take it.{swap}"
        foot = box.corner + 12 + (box.height - 13) * 1j
        painter.text(verdict, foot, 14, colours.SPIRIT, align=LEFT, width=276)

    def _site(self, wheel: Wheel) -> Vec:
        return self._scene.on_stage(centre_of(wheel.cursor))
