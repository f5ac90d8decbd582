"""Draws the players' build menus, the tools in their hands, and what they stand beside."""

from collections.abc import Iterable, Mapping

from brawler.app.lobby.party import Seat
from brawler.app.village.build_menu import SHOP, SPOKES, BuildMenu, MenuPage
from brawler.app.village.shop_view import draw_price, draw_shop, shop_box
from brawler.app.widgets.icon import draw_icon
from brawler.app.widgets.popup_placer import PopupPlacer
from brawler.app.widgets.prompts import draw_glyph, glyph_width
from brawler.input.bindings import Button
from brawler.protocol.portable_math import heading
from brawler.protocol.units import Vec, centre_of
from brawler.protocol.village import BUILD, DISMANTLE, MEND, MUSTER, Offer, SeenLoot
from brawler.view.gfx import colours
from brawler.view.gfx.layout import TILE, Box, ease_out
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, Renderer
from brawler.view.scene import Scene

_RADIUS, _DISC, _TAG_WIDTH, _LINE = 62, 22, 216, 16
_ACROSS = 2 * (_RADIUS + _DISC + 5)
_CATEGORIES = {
    MEND: Offer(MEND, "Repair, upgrade", "icons/hammer", "Mend a building, or improve it."),
    MUSTER: Offer(MUSTER, "Villagers", "things/farmer", "Post one to a spot, or train one."),
    SHOP: Offer(SHOP, "Shop", "icons/purse", "Buy upgrades for your hero, or sell a building."),
}


class BuildMenuView:
    """It lasts one frame."""

    def __init__(self, renderer: Renderer, scene: Scene) -> None:
        self._renderer, self._scene, self._player_styles = renderer, scene, scene.player_styles
        self._placer = PopupPlacer()

    def draw(self, menus: Mapping[Seat, BuildMenu], loot: Iterable[SeenLoot]) -> None:
        for menu in menus.values():
            if menu.page is MenuPage.TOOL:
                self._draw_cursor(menu)
        for menu in menus.values():
            if menu.page is MenuPage.SHOP:
                self._placer.keep_clear(shop_box(menu.seat))
                draw_shop(self._renderer, menu, self._player_styles[menu.seat])
                self._point_out_heroes(menu.seat)
        for menu in menus.values():
            if menu.page is MenuPage.RING:
                self._draw_ring(menu)
        for seat, menu in menus.items():
            if menu.page is MenuPage.TOOL and seat.device:
                self._draw_tool(menu, seat.device.source_of(Button.WEST))
        for piece in {piece.at: piece for piece in loot}.values():
            self._draw_loot(piece)

    def _point_out_heroes(self, shopper: int) -> None:
        """Whoever walks under someone else's shop shows through it as a number."""
        left, top, width, height = shop_box(shopper)
        for seat in (card.seat for card in self._scene.frame.cards if card.seat != shopper):
            feet = self._scene.place_of(seat)
            if feet and 0 < feet.real - left < width and 0 < feet.imag - 26 - top < height:
                draw_marker(self._renderer, seat, self._player_styles[seat], feet - 26j, 1.2, 0.8)

    def _draw_ring(self, menu: BuildMenu) -> None:
        renderer, player_style = self._renderer, self._player_styles[menu.seat]
        hero = (self._scene.place_of(menu.seat) or self._scene.on_stage(menu.hero.at)) - 26j
        box = self._placer.place(hero + 31j, _TAG_WIDTH, _ACROSS + 62)
        centre, radius = box.centre - 31j, _RADIUS * ease_out(0.3 + menu.age / 8)
        renderer.arc(centre, _RADIUS, (0, 360), player_style.colour, 8, opacity=0.7)
        if abs(centre - hero) > _DISC:
            draw_marker(renderer, menu.seat, player_style, centre, 1.5)
        for spoke, name in enumerate(menu.spokes):
            if (offer := _CATEGORIES.get(name) or menu.offers.get(name)) is None:
                continue
            at, lit = centre + heading(spoke * 360 / SPOKES - 90) * radius, spoke == menu.spoke
            renderer.ellipse(at, _DISC + 2 + 3 * lit, colours.INK)
            renderer.ellipse(at, _DISC + 3 * lit, player_style.colour if lit else colours.SOFT)
            draw_icon(renderer, offer.look, at, 32 + 6 * lit)
            if lit:
                tag = Box(box.left, box.top + _ACROSS + 2, _TAG_WIDTH, 28 + 2 * _LINE)
                self._draw_tag(offer._replace(hindrance=""), tag, player_style.colour)

    def _draw_cursor(self, menu: BuildMenu) -> None:
        renderer, at, offer = self._renderer, self._site(menu), menu.offer
        if offer is None:
            return
        fill = colours.DANGER if offer.hindrance else colours.GOOD
        player_style = self._player_styles[menu.seat]
        renderer.panel(Box.around(at, TILE, TILE), fill, player_style.colour, 6, 0.6)
        if offer.id.startswith(BUILD) or (offer.id == MUSTER and DISMANTLE not in menu.offers):
            renderer.keyed_sprite(
                renderer.library.key(offer.look), at, 0.3 if offer.hindrance else 0.75
            )
        draw_marker(renderer, menu.seat, player_style, at - 20 - 20j, 0.8)
        self._placer.keep_clear(Box.around(at, TILE, TILE))

    def _draw_tool(self, menu: BuildMenu, remove: str) -> None:
        renderer, offer = self._renderer, menu.offer
        if offer is None:
            return
        doomed = None if menu.selling else menu.offers.get(DISMANTLE)
        if offer.id == DISMANTLE:
            offer = offer._replace(gives=f"You get {-offer.price} gold.", price=0)
        if offer.id.startswith(BUILD):  # The ring has said what it is.
            offer = offer._replace(gives="")
        lines = 1 if offer.hindrance else 2 if offer.gives else 0
        height = 28 + lines * _LINE + 28 * bool(doomed)
        box = self._placer.place(self._site(menu) + (28 + height / 2) * 1j, _TAG_WIDTH, height)
        self._draw_tag(offer, box, self._player_styles[menu.seat].colour)
        left = box.corner + 6 + (height - 17) * 1j
        if doomed and not remove:
            renderer.text("To remove it, sell it in the shop.", left + 3, 13, align=LEFT, width=200)
        elif doomed:
            draw_glyph(renderer, remove, left)
            words = f"Remove, for {-doomed.price} gold"
            renderer.text(
                words, left + glyph_width(renderer, remove) + 4, 13, align=LEFT, width=160
            )

    def _draw_tag(self, offer: Offer, box: Box, colour: str) -> None:
        renderer = self._renderer
        renderer.panel(box, colours.NIGHT, colour, opacity=0.92)
        renderer.text(offer.name, box.corner + 9 + 14j, 16, align=LEFT, width=152)
        if offer.price:
            draw_price(renderer, offer.price, box.corner + box.width - 9 + 14j)
        ink = colours.DANGER if offer.hindrance else colours.SOFT
        words = Box(box.left + 9, box.top + 24, box.width - 16, 2 * _LINE + 1)
        renderer.paragraph(offer.hindrance or offer.gives, words, 13, ink)

    def _draw_loot(self, loot: SeenLoot) -> None:
        renderer, at = self._renderer, self._scene.on_stage(loot.at)
        self._placer.keep_clear(Box.around(at - 36j, 70, 110))
        lines = len(loot.about) // 42 + 1
        box = self._placer.place(at + 70j, 300, 50 + lines * _LINE)
        swap = f" It replaces {loot.replaces}." if loot.replaces else ""
        renderer.panel(box, colours.NIGHT, colours.GOLD, opacity=0.92)
        renderer.text(loot.name, box.corner + 12 + 15j, 17, colours.GOLD, align=LEFT, width=276)
        renderer.paragraph(loot.about, Box(box.left + 12, box.top + 26, 280, lines * _LINE + 2), 13)
        verdict = loot.hindrance or f"Stand still to take it.{swap}"
        foot = box.corner + 12 + (box.height - 13) * 1j
        renderer.text(verdict, foot, 14, colours.SPIRIT, align=LEFT, width=276)

    def _site(self, menu: BuildMenu) -> Vec:
        return self._scene.on_stage(centre_of(menu.cursor))
