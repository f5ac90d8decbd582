"""Paints a shrine's or a shop's board, and under it, a line for each player."""

from collections.abc import Mapping, Sequence

from brawler.app.journey.stall_menu import BOARD, StallMenu, board_of
from brawler.app.village.shop_view import draw_price
from brawler.app.widgets.icon import draw_icon
from brawler.modes.journey.queries import SKILL, TRAVEL
from brawler.protocol.village import Offer
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

_LINES = Box(BOARD.left - 90, 516, BOARD.width + 180, 152)
_LINES_DOWN = 4


def draw_stall(
    renderer: Renderer, menu: StallMenu, gold: Mapping[int, int], styles: Sequence[PlayerStyle]
) -> None:
    if (stall := menu.stall) is None:
        return
    renderer.dim(0.8)
    renderer.keyed_sprite(SpriteKey("ui/ribbon"), complex(WIDTH / 2, 56))
    renderer.text(stall.name, complex(WIDTH / 2, 49), 34, width=560)
    offers = next(iter(stall.offers.values()))
    renderer.text(_advice(offers), complex(WIDTH / 2, 114), 19, colours.SOFT)
    for place, (offer, box) in enumerate(zip(offers, board_of(offers), strict=True)):
        here = [seat for seat, index in menu.cursors.items() if index == place]
        edge = styles[here[0]].colour if here else colours.PANEL
        renderer.panel(box, colours.PANEL if here else colours.NIGHT, edge, 12)
        _draw_offer(renderer, offer, box)
        owners = [seat for seat, own in stall.offers.items() if own[place].bought]
        for order, seat in enumerate(owners if offer.id.startswith(SKILL) else ()):
            across = (order - (len(owners) - 1) / 2) * 16
            at = complex(box.centre.real + across, box.top + box.height - 15)
            draw_marker(renderer, seat, styles[seat], at, 0.62)
        for order, seat in enumerate(here):
            draw_marker(renderer, seat, styles[seat], box.corner + 10 + order * 17 + 2j, 0.9)
    width = _LINES.width / -(-max(1, len(menu.cursors)) // _LINES_DOWN)
    for order, seat in enumerate(menu.cursors):
        column, row = divmod(order, _LINES_DOWN)
        line = Box(column * width, row * 38, width - 8, 34).moved(_LINES.corner)
        if own := menu.offer_at(seat):
            _draw_line(renderer, own, line, gold[seat])
            draw_marker(renderer, seat, styles[seat], line.corner + 20 + 17j)


def _advice(offers: Sequence[Offer]) -> str:
    if not offers:
        return "Skills that you find can be changed here, and other shrines reached."
    if offers[0].id.startswith((SKILL, TRAVEL)):
        return "Take up or put down a skill, or travel to a shrine that you have lit."
    return "Each hero pays from their own purse."


def _draw_offer(renderer: Renderer, offer: Offer, box: Box) -> None:
    if offer.id.startswith(TRAVEL):
        middle = complex(box.left, box.centre.imag)
        draw_icon(renderer, offer.look, middle + 18, 22)
        renderer.text(offer.name, middle + 34, 15, align=LEFT, width=box.width - 38)
    else:
        top = complex(box.centre.real, box.top)
        draw_icon(renderer, offer.look, top + box.height * 0.32j, box.height * 0.44)
        renderer.text(offer.name, top + box.height * 0.65j, 17, width=box.width - 8)


def _draw_line(renderer: Renderer, offer: Offer, box: Box, gold: int) -> None:
    renderer.panel(box, colours.NIGHT, colours.PANEL, 10)
    left, size = complex(box.left + 42, box.centre.imag), 18 if box.width > WIDTH / 2 else 14
    have = f"You have {offer.bought}." if offer.price and offer.bought else offer.bought
    note = offer.hindrance or have
    note_width = min(box.width * 0.4, renderer.text_width(note, size))
    right = left + box.width - 54 - (150 if offer.price else 0)
    room = (right - left).real - note_width - 12
    renderer.text(offer.gives, left, size, align=LEFT, width=room)
    ink = colours.DANGER if offer.hindrance else colours.GOOD
    renderer.text(note, right - note_width, size, ink, align=LEFT, width=note_width + 4)
    if offer.price:
        draw_price(renderer, offer.price, right + 62)
        renderer.text(f"of {gold}", right + 70, 16, colours.SOFT, align=LEFT, width=78)
