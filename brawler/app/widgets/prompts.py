"""Pictures of buttons, as they are on the device in hand."""

from collections.abc import Iterable, Mapping, Sequence

from brawler.input.bindings import CONTROL_NAMES, STEPS, WAYS, Button, Control
from brawler.input.device import Device
from brawler.input.keys import label_of
from brawler.protocol.units import Vec
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box
from brawler.view.gfx.spots import Spot
from brawler.view.renderer import LEFT, Renderer
from brawler.view.sprites.skeleton import SpriteKey

_DRAWN = ("south", "east", "west", "north", "left_stick", "right_stick")
_ARROWS = {f"{prefix}{name}": way for name, way in WAYS.items() for prefix in ("", "dpad_")}
_GLYPH, _KEY_TEXT, _LABEL_TEXT = 28, 14, 18
_BAR_HEIGHT = 44

Hint = tuple[Sequence[str], str]
"""Some sources, and what they do. A source that a device lacks is empty."""
Prompt = tuple[Button, str]


def menu_glyph(device: Device, button: Button) -> str:
    """A pad's directions are arrows, whether it steers by stick, d-pad or hat."""
    source = device.source_of(button)
    return button.value if source and button in STEPS and device.kind != "keyboard" else source


def menu_hints(device: Device, prompts: Iterable[Prompt]) -> list[Hint]:
    """Buttons that have one label share a hint."""
    glyphs: dict[str, list[str]] = {}
    for button, label in prompts:
        glyphs.setdefault(label, []).append(menu_glyph(device, button))
    return [(sources, label) for label, sources in glyphs.items()]


def join_glyphs(devices: Iterable[Device], button: Button = Button.SOUTH) -> list[str]:
    """The button on each of these, pads first. With no pad, on one that is yet to come."""
    glyphs: dict[bool, list[str]] = {True: [], False: []}
    for device in devices:
        if device.kind != "unmapped":
            glyphs[device.kind != "keyboard"].append(device.source_of(button))
    return list(filter(None, dict.fromkeys([*(glyphs[True] or [button.value]), *glyphs[False]])))


def basic_hints(device: Device) -> list[Hint]:
    ways = (Control.UP, Control.LEFT, Control.DOWN, Control.RIGHT)
    move = list(dict.fromkeys(map(device.glyph_of, ways)))
    if all(glyph.startswith("dpad_") for glyph in move):
        move = ["d-pad"]
    elif device.kind == "unmapped" or move == list(ways):
        move = ["arrows" if device.kind == "keyboard" else "left_stick"]
    buttons = (Control.MELEE, Control.THROW, Control.DASH)
    return [(move, "Move"), *(([device.glyph_of(each)], CONTROL_NAMES[each]) for each in buttons)]


def all_hints(device: Device) -> list[Hint]:
    others = (Control.BLOCK, Control.USE, Control.SPECIAL)
    return [*basic_hints(device), *(([device.glyph_of(one)], CONTROL_NAMES[one]) for one in others)]


def glyph_width(renderer: Renderer, source: str) -> float:
    if source in _DRAWN or source in _ARROWS:
        return _GLYPH
    return max(_GLYPH - 4, round(renderer.text_width(label_of(source), _KEY_TEXT)) + 14)


def draw_glyph(renderer: Renderer, source: str, left: Vec) -> None:
    """A face button is shown by its place, because the letters differ from pad to pad."""
    width = glyph_width(renderer, source)
    centre = left + width / 2
    if source in _DRAWN:
        renderer.keyed_sprite(SpriteKey("ui/button", tags=(source,)), centre)
    else:
        renderer.panel(Box.around(centre + 2j, width, 22), colours.MUTED, colours.INK, 6)
        renderer.panel(Box.around(centre - 1j, width - 2, 20), colours.PAPER, radius=5)
        if way := _ARROWS.get(source):
            arrow = renderer.library.key("effects/chevron", facing=way, tint=colours.INK)
            renderer.keyed_sprite(arrow, centre - 1j)
        else:
            renderer.text(label_of(source), centre - 1j, _KEY_TEXT, colours.INK)


def hint_width(renderer: Renderer, hint: Hint) -> float:
    sources, label = hint
    glyphs = sum(glyph_width(renderer, source) + 4 for source in sources)
    return glyphs + renderer.text_width(label, _LABEL_TEXT) + 4


def draw_hints(
    renderer: Renderer,
    hints: Sequence[Hint],
    centre: Vec,
    gap: float = 26,
    buttons: Mapping[str, Button] | None = None,
) -> None:
    """A hint is left out if the device has none of its buttons.

    With `buttons`, which go by source, each can be clicked.
    """
    hints = [
        (list(filter(None, sources)), label)
        for sources, label in hints
        if any(sources) or not sources
    ]
    widths = [hint_width(renderer, hint) for hint in hints]
    gap = min(gap, (WIDTH - 20 - sum(widths)) / max(1, len(hints) - 1))
    left = centre - (sum(widths) + gap * (len(hints) - 1)) / 2
    for (sources, label), width in zip(hints, widths, strict=True):
        at = left
        for source in sources:
            if buttons:
                rest = Box(at.real, at.imag - _GLYPH / 2, (left + width - at).real, _GLYPH)
                renderer.mark(Spot(rest, buttons.get(source, "")))
            draw_glyph(renderer, source, at)
            at += glyph_width(renderer, source) + 4
        renderer.text(label, at + 2, _LABEL_TEXT, align=LEFT)
        left += width + gap


def draw_prompts(renderer: Renderer, device: Device, prompts: Sequence[Prompt], at: Vec) -> None:
    buttons = {menu_glyph(device, button): button for button, _ in prompts}
    draw_hints(renderer, menu_hints(device, prompts), at, buttons=buttons)


def draw_prompt_bar(renderer: Renderer, device: Device, prompts: Sequence[Prompt]) -> None:
    renderer.fill(bar := renderer.screen._replace(top=HEIGHT - _BAR_HEIGHT), colours.INK)
    renderer.mark(Spot(bar))
    draw_prompts(renderer, device, prompts, complex(WIDTH / 2, HEIGHT - _BAR_HEIGHT / 2))
