"""The code for phones, small, on the screens where people join."""

from brawler.app.shell.phone_host import PhoneHost
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.qr_code import qr_code
from brawler.view.renderer import Renderer

CORNER = Box(1052, 350, 212, 236)


def draw_phone_invitation(renderer: Renderer, phones: PhoneHost, box: Box = CORNER) -> None:
    """Nothing, while phones are off."""
    if phones.is_on:
        renderer.panel(box, colours.NIGHT, colours.GOLD, 14)
        code = qr_code(phones.url, int((box.height - 44) * renderer.scale))
        renderer.sprite(code, box.centre - 16j)
        foot = box.centre + (box.height / 2 - 20) * 1j
        renderer.text("Scan to join by phone", foot, 18, colours.GOLD, width=box.width - 14)
