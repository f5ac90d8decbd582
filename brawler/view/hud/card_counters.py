"""A mode's counters on a player's card, each in the place that its style asks for."""

from collections.abc import Iterable
from typing import NamedTuple

from brawler.protocol.hud import Counter
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.hud.card_layout import PORTRAIT, CardLayout
from brawler.view.recipes.hud import CardCounter, HudStyles, label_of
from brawler.view.renderer import LEFT, RIGHT, Renderer
from brawler.view.sprites.skeleton import SpriteKey

TAB_HEIGHT, TAB_PITCH = 18, 20
_MOST_PIPS = 4
_SMALLEST_TALLY = 11
"""A number that would be smaller than this takes its icon's room too."""
_SMALLEST_WITH_TARGET = 12
"""One that would be smaller than this drops its target, and is never cut short."""


class Styled(NamedTuple):
    counter: Counter
    style: CardCounter


class CardCounters(NamedTuple):
    portrait: Styled | None = None
    corner: Styled | None = None
    slot: Styled | None = None
    tabs: tuple[Styled, ...] = ()
    out: str = "OUT"
    """What the card says when its player is out."""


def place_counters(styles: HudStyles, counters: Iterable[Counter]) -> CardCounters:
    placed: dict[str, Styled] = {}
    tabs, out = [], None
    for counter in counters:
        style = styles.cards.get(counter.id) or CardCounter()
        out = out or style.out
        if style.place == "slot" and not counter.value:
            continue
        if style.place == "tab":
            tabs.append(Styled(counter, style))
        elif style.place in placed:
            # Its short text counted on its place to say what it is.
            named = style.model_copy(update={"text": f"{label_of(counter.id)} $value"})
            tabs.append(Styled(counter, named))
        else:
            placed[style.place] = Styled(counter, style)
    on_card = placed.get("portrait"), placed.get("corner"), placed.get("slot")
    return CardCounters(*on_card, tuple(tabs), out or CardCounters().out)


def draw_counters(renderer: Renderer, layout: CardLayout, counters: CardCounters) -> None:
    """All but the tabs."""
    if counters.portrait:
        _draw_tally(renderer, layout.tally, *counters.portrait)
    if counters.corner:
        counter, style = counters.corner
        at = PORTRAIT + 24 + 19j
        renderer.text(style.words(counter), at, 12, style.colour, align=RIGHT, width=24)
    if counters.slot:
        style, radius = counters.slot.style, layout.slot_radius
        renderer.ellipse(layout.slot, radius, style.colour)
        if style.icon:
            renderer.keyed_sprite(SpriteKey(style.icon, size=radius / 18), layout.slot)


def draw_tab(renderer: Renderer, box: Box, tab: Styled) -> None:
    counter, style = tab
    renderer.panel(box, colours.INK, opacity=0.85)
    left, middle = 22 if style.icon else 6, box.height / 2 * 1j
    if style.icon:
        renderer.keyed_sprite(SpriteKey(style.icon, size=0.7), 12 + middle)
    is_nought = not counter.value and "$value" in (style.text or "")
    width, ink = box.width - left - 6, colours.MUTED if is_nought else style.colour
    renderer.text(style.words(counter), left + width / 2 + middle, 14, ink, width=width)


def _draw_tally(renderer: Renderer, box: Box, counter: Counter, style: CardCounter) -> None:
    words, left = style.words(counter), complex(box.left, box.centre.imag)
    if renderer.text_width(words, _SMALLEST_WITH_TARGET) > box.width - 2:
        words = style.words(counter._replace(full=0))
    if not style.icon:
        renderer.text(words, left + 2, 18, style.colour, align=LEFT, width=box.width - 2)
    elif not style.pips and renderer.text_width(words, _SMALLEST_TALLY) > box.width - 10:
        renderer.text(words, left, 15, style.colour, align=LEFT, width=box.width)
    elif style.pips and 0 < counter.full <= _MOST_PIPS and counter.value <= counter.full:
        pitch = min(13, box.width / counter.full)
        for pip in range(counter.full):
            tint = style.colour if pip < counter.value else colours.MUTED
            key = SpriteKey(style.icon, tint=tint, size=0.95 if pip < counter.value else 0.7)
            renderer.keyed_sprite(key, left + (pip + 0.5) * pitch)
    else:
        key = SpriteKey(style.icon, tint=style.colour if style.pips else None, size=0.9)
        renderer.keyed_sprite(key, left + 5)
        renderer.text(words, left + 11, 15, style.colour, align=LEFT, width=box.width - 10)
