"""Draws a player's shop."""

from brawler.app.village.build_menu import SELL, BuildMenu
from brawler.app.widgets.icon import draw_icon
from brawler.protocol.units import Vec
from brawler.protocol.village import Offer
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HUD_HEIGHT, Box
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, RIGHT, Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

_SHOP, _ROW, _ROWS = Box(0, 0, 306, 290), 44, 5
_PLACES = ((0, 0), (3, 0), (0, 1), (3, 1), (1, 0), (2, 0), (1, 1), (2, 1))


def shop_box(seat: int) -> Box:
    """Each seat has its own, the corners first, so that eight can shop at once."""
    column, row = _PLACES[seat]
    return _SHOP.moved(complex(12 + column * 317, HUD_HEIGHT + 40 + row * 300))


def draw_shop(renderer: Renderer, menu: BuildMenu, player_style: PlayerStyle) -> None:
    wares, chosen = menu.wares, menu.offer
    index = wares.index(chosen) if chosen else 0
    first = max(0, min(index - _ROWS // 2, len(wares) - _ROWS))
    shown, place = tuple(wares[first : first + _ROWS]), f"{index + 1}/{len(wares)}"
    shop = renderer.cached_panel(
        Box(-4, -4, 314, 298), _shop, menu.seat, player_style, shown, chosen, place
    )
    renderer.sprite(shop, shop_box(menu.seat).corner)


def draw_price(renderer: Renderer, price: int, right: Vec) -> None:
    renderer.keyed_sprite(SpriteKey("ui/coin"), right - 6)
    renderer.text(str(price), right - 14, 17, colours.GOLD, align=RIGHT)


def _shop(
    renderer: Renderer,
    seat: int,
    player_style: PlayerStyle,
    wares: tuple[Offer, ...],
    chosen: Offer | None,
    place: str,
) -> None:
    renderer.panel(_SHOP, colours.NIGHT, player_style.colour, 14)
    draw_marker(renderer, seat, player_style, 20 + 19j)
    renderer.text("Shop", 40 + 19j, 20, align=LEFT)
    renderer.text(place, 294 + 19j, 14, colours.SOFT, align=RIGHT)
    for row, offer in enumerate(wares):
        _draw_ware(renderer, offer, Box(7, 37 + row * _ROW, 292, _ROW - 3), lit=offer == chosen)
    if chosen:
        have = f"You have {chosen.bought}" if chosen.bought else ""
        renderer.text(have, 12 + 264j, 13, colours.GOOD, align=LEFT, width=282)
        renderer.text(chosen.hindrance, 12 + 279j, 13, colours.DANGER, align=LEFT, width=282)


def _draw_ware(renderer: Renderer, offer: Offer, box: Box, *, lit: bool) -> None:
    icon, left, right = box.corner + 21 + 20j, box.corner + 43, box.corner + box.width - 8
    ink = colours.MUTED if offer.hindrance else colours.PAPER
    renderer.panel(box, colours.PANEL if lit else colours.INK, colours.GOLD if lit else "")
    renderer.ellipse(icon, 16, colours.MUTED)
    draw_icon(renderer, offer.look, icon, 26)
    renderer.text(offer.name, left + 12j, 15, ink, align=LEFT, width=96)
    renderer.text(offer.bought.partition(":")[0], left + 102 + 12j, 13, colours.GOOD, align=LEFT)
    renderer.text(offer.gives, left + 30j, 13, colours.SOFT, align=LEFT, width=204)
    if offer != SELL:
        draw_price(renderer, offer.price, right + 12j)
        renderer.text(f"Lv{offer.level}", right + 30j, 13, colours.SOFT, align=RIGHT)
