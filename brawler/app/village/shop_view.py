"""Paints a player's shop. It is small enough for eight to be open among the heroes."""

from brawler.app.village.build_menu import SELL, BuildMenu
from brawler.app.widgets.icon import draw_icon
from brawler.protocol.units import Vec
from brawler.protocol.village import Offer
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, RIGHT, Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

SHOP_BOX = Box(0, 0, 216, 184)
_ROW, _ROWS = 25, 4


def shop_panel(renderer: Renderer, menu: BuildMenu, player_style: PlayerStyle) -> Sprite:
    wares = menu.wares
    index = menu.row % len(wares)
    first = max(0, min(index - (_ROWS - 1) // 2, len(wares) - _ROWS))
    shown, place = tuple(wares[first : first + _ROWS]), f"{index + 1}/{len(wares)}"
    return renderer.cached_panel(
        SHOP_BOX, _draw_shop, menu.seat, player_style, shown, wares[index], place
    )


def draw_frame(renderer: Renderer, box: Box, colour: str) -> None:
    """With its outline, it keeps within the box."""
    renderer.panel(Box.around(box.centre, box.width - 6, box.height - 6), colours.NIGHT, colour)


def draw_price(renderer: Renderer, price: int, right: Vec) -> None:
    renderer.keyed_sprite(SpriteKey("ui/coin"), right - 6)
    renderer.text(str(price), right - 14, 16, colours.GOLD, align=RIGHT)


def _draw_shop(
    renderer: Renderer,
    seat: int,
    player_style: PlayerStyle,
    wares: tuple[Offer, ...],
    chosen: Offer,
    place: str,
) -> None:
    draw_frame(renderer, SHOP_BOX, player_style.colour)
    draw_marker(renderer, seat, player_style, 20 + 18j, 0.85)
    renderer.text("Shop", 35 + 18j, 17, align=LEFT)
    renderer.text(place, 204 + 18j, 13, colours.SOFT, align=RIGHT)
    for row, offer in enumerate(wares):
        _draw_ware(renderer, offer, Box(8, 30 + row * _ROW, 200, _ROW - 1), lit=offer == chosen)
    have = chosen.bought and f"You have {chosen.bought}"
    ink = colours.DANGER if chosen.hindrance else colours.GOOD
    renderer.paragraph(chosen.gives, Box(11, 130, 196, 33), 13)
    renderer.text(chosen.hindrance or have, 11 + 170j, 13, ink, align=LEFT, width=196)


def _draw_ware(renderer: Renderer, offer: Offer, box: Box, *, lit: bool) -> None:
    left = complex(box.left, box.centre.imag)
    if lit:
        renderer.panel(box, colours.PANEL, colours.GOLD, 8)
    renderer.ellipse(left + 14, 10.5, colours.MUTED)
    draw_icon(renderer, offer.look, left + 14, 19)
    ink = colours.MUTED if offer.hindrance else colours.PAPER
    renderer.text(offer.name, left + 28, 15, ink, align=LEFT, width=84)
    if offer != SELL:
        rank = offer.bought.partition(":")[0].replace(" of ", "/")
        words, ink = (rank, colours.GOOD) if rank else (f"Lv{offer.level}", colours.SOFT)
        renderer.text(words, left + 130, 13, ink, width=32)
        draw_price(renderer, offer.price, left + box.width - 5)
