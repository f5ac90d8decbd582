"""Paints the wheel, the tag of a tool in hand, and the note on a piece of loot."""

from brawler.app.village.build_menu import SHOP, SPOKES, BuildMenu
from brawler.app.village.shop_view import draw_frame, draw_price
from brawler.app.widgets.icon import draw_icon
from brawler.app.widgets.prompts import draw_glyph, glyph_width
from brawler.protocol.portable_math import heading
from brawler.protocol.village import BUILD, DISMANTLE, MEND, MUSTER, Offer, SeenLoot
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, Renderer
from brawler.view.sprites.schemas import PlayerStyle

_RADIUS, _DISC, _TAG_WIDTH, _TAG_HEIGHT, _LINE = 57, 19, 204, 34, 16
_ACROSS = 2 * (_RADIUS + _DISC + 5)
WHEEL_BOX = Box(0, 0, _ACROSS, _ACROSS + _TAG_HEIGHT + 3 * _LINE)
HUB = complex(_ACROSS, _ACROSS) / 2
_CATEGORIES = {
    MEND: Offer(MEND, "Repair, upgrade", "icons/hammer", "Mend a building, or improve it."),
    MUSTER: Offer(MUSTER, "Villagers", "things/farmer", "Post one to a spot, or train one."),
    SHOP: Offer(SHOP, "Shop", "icons/purse", "Buy upgrades for your hero, or sell a building."),
}


def wheel_panel(renderer: Renderer, menu: BuildMenu, player_style: PlayerStyle) -> Sprite:
    offers = (_CATEGORIES.get(name) or menu.offers.get(name) for name in menu.spokes)
    spokes = tuple(offer and offer._replace(hindrance="", at=None) for offer in offers)
    return renderer.cached_panel(WHEEL_BOX, _draw_wheel, player_style, spokes, menu.spoke)


def tool_panel(
    renderer: Renderer, menu: BuildMenu, offer: Offer, player_style: PlayerStyle, remove: str
) -> tuple[Sprite, Box]:
    """`remove` is the button that takes a building down, if the device has one."""
    doomed = None if menu.selling else menu.offers.get(DISMANTLE)
    if offer.id == DISMANTLE:
        offer = offer._replace(gives=f"You get {-offer.price} gold.", price=0)
    if offer.id.startswith(BUILD):  # The wheel has said what it is.
        offer = offer._replace(gives="")
    lines = 1 if offer.hindrance else 2 if offer.gives else 0
    box = Box(0, 0, _TAG_WIDTH, _TAG_HEIGHT + lines * _LINE + 26 * bool(doomed))
    refund = -doomed.price if doomed else None
    details = menu.seat, player_style, offer._replace(at=None), remove, refund
    return renderer.cached_panel(box, _draw_tool, box, *details), box


def loot_panel(renderer: Renderer, loot: SeenLoot) -> tuple[Sprite, Box]:
    box = Box(0, 0, 300, 56 + (len(loot.about) // 42 + 1) * _LINE)
    return renderer.cached_panel(box, _draw_loot, box, loot), box


def _draw_wheel(
    renderer: Renderer,
    player_style: PlayerStyle,
    spokes: tuple[Offer | None, ...],
    chosen: int,
) -> None:
    renderer.arc(HUB, _RADIUS, (0, 360), player_style.colour, 8)
    unlit = colours.mix(colours.SOFT, player_style.colour, 0.25)
    for spoke, offer in enumerate(spokes):
        if offer is None:
            continue
        at, lit = HUB + heading(spoke * 360 / SPOKES - 90) * _RADIUS, spoke == chosen
        renderer.ellipse(at, _DISC + 2 + 3 * lit, colours.INK)
        renderer.ellipse(at, _DISC + 3 * lit, player_style.colour if lit else unlit)
        draw_icon(renderer, offer.look, at, 28 + 6 * lit)
        if lit:
            tag = Box(0, _ACROSS, _ACROSS, WHEEL_BOX.height - _ACROSS)
            _draw_tag(renderer, tag, player_style.colour, offer, indent=0, lines=3)


def _draw_tool(
    renderer: Renderer,
    box: Box,
    seat: int,
    player_style: PlayerStyle,
    offer: Offer,
    remove: str,
    refund: int | None,
) -> None:
    lines = 1 if offer.hindrance else 2
    _draw_tag(renderer, box, player_style.colour, offer, indent=20, lines=lines)
    draw_marker(renderer, seat, player_style, 18 + 17j, 0.75)
    left = 8 + (box.height - 19) * 1j
    if refund is not None and not remove:
        renderer.text("To remove it, sell it in the shop.", left + 3, 13, align=LEFT, width=184)
    elif refund is not None:
        draw_glyph(renderer, remove, left)
        left += glyph_width(renderer, remove) + 4
        room = box.width - left.real - 8
        renderer.text(f"Remove, for {refund} gold", left, 13, align=LEFT, width=room)


def _draw_tag(
    renderer: Renderer, box: Box, colour: str, offer: Offer, *, indent: float, lines: int
) -> None:
    draw_frame(renderer, box, colour)
    room = box.width - 20 - indent - 42 * bool(offer.price)
    renderer.text(offer.name, box.corner + 11 + indent + 17j, 16, align=LEFT, width=room)
    if offer.price:
        draw_price(renderer, offer.price, box.corner + box.width - 10 + 17j)
    ink = colours.DANGER if offer.hindrance else colours.SOFT
    words = Box(box.left + 11, box.top + 27, box.width - 19, lines * _LINE + 1)
    renderer.paragraph(offer.hindrance or offer.gives, words, 13, ink)


def _draw_loot(renderer: Renderer, box: Box, loot: SeenLoot) -> None:
    swap = f" It replaces {loot.replaces}." if loot.replaces else ""
    draw_frame(renderer, box, colours.GOLD)
    renderer.text(loot.name, 12 + 18j, 17, colours.GOLD, align=LEFT, width=276)
    renderer.paragraph(loot.about, Box(12, 29, 280, box.height - 54), 13)
    verdict = loot.hindrance or f"Stand still to take it.{swap}"
    renderer.text(verdict, 12 + (box.height - 16) * 1j, 14, colours.SPIRIT, align=LEFT, width=276)
