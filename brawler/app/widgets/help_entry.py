"""One illustrated panel of How to play."""

from typing import NamedTuple

from brawler.app.widgets.icon import draw_icon
from brawler.app.widgets.prompts import draw_glyph, glyph_width
from brawler.input.bindings import Control
from brawler.input.device import Device
from brawler.protocol.units import Vec
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.renderer import LEFT, Renderer

_PICTURE = 96
ARENA_PICTURE = Box(10, 10, 388, 186)


class HelpEntry(NamedTuple):
    title: str
    text: str
    look: str
    pose: str = "idle"
    control: Control | None = None
    props: tuple[tuple[str, Vec, Vec], ...] = ()
    """Looks that go with a fighter: where each starts, from its feet, and how far it flies."""
    arena: str = ""
    """Its picture stands in place of a look."""


def draw_help_entry(
    renderer: Renderer, entry: HelpEntry, box: Box, device: Device, tint: str, seconds: float
) -> None:
    renderer.panel(box, colours.NIGHT, colours.PANEL, 14)
    frame = Box(box.left + 8, box.top + 8, 124, box.height - 16)
    renderer.panel(frame, colours.mix(colours.PANEL, colours.MUTED, 0.4))
    if entry.look.startswith("fighters/"):
        with renderer.clipped(frame):
            _draw_fighter(renderer, entry, frame.centre + 44j, tint, seconds)
    else:
        draw_icon(renderer, entry.look, frame.centre, _PICTURE, pose=entry.pose, seconds=seconds)
    left = box.corner + 144 + 27j
    if entry.control and (glyph := device.glyph_of(entry.control)):
        draw_glyph(renderer, glyph, left)
        left += glyph_width(renderer, glyph) + 8
    renderer.text(
        entry.title,
        left,
        23,
        colours.GOLD,
        align=LEFT,
        width=box.left + box.width - left.real - 10,
    )
    renderer.paragraph(
        entry.text, Box(box.left + 144, box.top + 48, box.width - 154, box.height - 52), 17
    )


def draw_arena_entry(
    renderer: Renderer, entry: HelpEntry, box: Box, picture: Sprite | None
) -> None:
    renderer.panel(box, colours.NIGHT, colours.PANEL, 14)
    frame = ARENA_PICTURE.moved(box.corner)
    renderer.fill(frame, colours.PANEL)
    if picture:
        renderer.sprite(picture, frame.corner)
    foot = frame.corner + frame.height * 1j
    renderer.text(entry.title, foot + 4 + 17j, 22, colours.GOLD, align=LEFT, width=frame.width - 8)
    renderer.paragraph(entry.text, Box(foot.real + 4, foot.imag + 31, frame.width - 8, 42), 16)


def _draw_fighter(
    renderer: Renderer, entry: HelpEntry, feet: Vec, tint: str, seconds: float
) -> None:
    key, phase = renderer.library.key, seconds * 1.2 % 1
    feet -= 20 if entry.props else 6
    renderer.ellipse(feet, 26, colours.INK, 0.3, 0.4)
    renderer.keyed_sprite(key(entry.look, entry.pose, phase, seconds, tint=tint, size=1.3), feet)
    for look, start, flight in entry.props:
        ink = colours.SOFT if look.endswith("puff") else tint
        prop = key(look, "idle", phase, seconds, tint=ink, size=1.1)
        renderer.keyed_sprite(prop, feet + start + flight * phase)
