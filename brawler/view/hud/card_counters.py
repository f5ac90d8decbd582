"""A mode's counters on a player's card, each in the place that its style asks for."""

from collections.abc import Iterable
from typing import NamedTuple

from brawler.protocol.hud import Counter
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.recipes.hud import CardCounter, HudStyles, label_of
from brawler.view.renderer import LEFT, RIGHT, Renderer
from brawler.view.sprites.skeleton import SpriteKey

SLOT = 124 + 49j
TAB, TAB_PITCH = Box(0, 0, 142, 20), 22
_UNDER_PORTRAIT, _MOST_PIPS = 29 + 58j, 4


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


def draw_counters(renderer: Renderer, counters: CardCounters) -> None:
    """All but the tabs."""
    if counters.portrait:
        _draw_under_portrait(renderer, *counters.portrait)
    if counters.corner:
        counter, style = counters.corner
        renderer.text(style.words(counter), 54 + 9j, 12, style.colour, align=RIGHT, width=36)
    if counters.slot:
        style = counters.slot.style
        renderer.ellipse(SLOT, 13, style.colour)
        if style.icon:
            renderer.keyed_sprite(SpriteKey(style.icon, size=0.7), SLOT)


def draw_tab(renderer: Renderer, tab: Styled) -> None:
    counter, style = tab
    renderer.panel(TAB, colours.INK, radius=10, opacity=0.85)
    left = 22 if style.icon else 6
    if style.icon:
        renderer.keyed_sprite(SpriteKey(style.icon, size=0.7), 12 + 10j)
    width = TAB.width - left - 6
    renderer.text(style.words(counter), left + width / 2 + 10j, 15, style.colour, width=width)


def _draw_under_portrait(renderer: Renderer, counter: Counter, style: CardCounter) -> None:
    words, at = style.words(counter), _UNDER_PORTRAIT
    if not style.icon:
        renderer.text(words, at - 2j, 19, style.colour, width=50)
    elif not style.pips:
        renderer.keyed_sprite(SpriteKey(style.icon, size=0.9), at - 18)
        renderer.text(words, at - 10 - 1j, 17, style.colour, align=LEFT, width=35)
    elif 0 < counter.full <= _MOST_PIPS and counter.value <= counter.full:
        for pip in range(counter.full):
            key = SpriteKey(style.icon, tint=None if pip < counter.value else colours.PANEL)
            renderer.keyed_sprite(key, at + (pip - (counter.full - 1) / 2) * 13)
    else:
        renderer.keyed_sprite(SpriteKey(style.icon), at - 12)
        renderer.text(words, at + 8, 16, style.colour)
