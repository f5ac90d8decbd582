"""What killed whom, as a sentence with each name in its player's colour."""

import re
from collections.abc import Mapping, Sequence

from brawler.protocol.events.match import Died
from brawler.protocol.units import Vec
from brawler.view.gfx.colours import INK, PAPER
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box
from brawler.view.recipes.hud import Death, label_of
from brawler.view.renderer import LEFT, Renderer
from brawler.view.sprites.schemas import PlayerStyle

Sentence = tuple[tuple[str, str], ...]
"""Runs of words, each with its colour."""
_PLACES = re.compile(r"(\$killer|\$victim)")
_PLAIN = Death()
_SUBTITLE, _SUBTITLE_AT = 26, complex(WIDTH / 2, HEIGHT - 64)


def style_of(death: Died, deaths: Mapping[str, Death]) -> Death:
    return deaths.get(death.cause) or deaths.get(death.means) or _PLAIN


def sentence_of(
    death: Died, deaths: Mapping[str, Death], player_styles: Sequence[PlayerStyle]
) -> Sentence:
    style, thing = style_of(death, deaths), label_of(death.cause or "blow").lower()
    what = style.what or f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}"
    text = style.alone if death.by_seat in (None, death.who.seat) else style.text
    names = {"$victim": (f"the {label_of(death.who.look)}", PAPER)}
    for place, seat in (("$killer", death.by_seat), ("$victim", death.who.seat)):
        if seat is not None:
            names[place] = player_styles[seat].name, player_styles[seat].colour
    runs = filter(None, _PLACES.split(text))
    return tuple(names.get(run, (run.replace("$what", what), PAPER)) for run in runs)


def sentence_width(renderer: Renderer, sentence: Sentence, size: float) -> float:
    return sum(renderer.text_width(words, size) for words, _ in sentence)


def draw_sentence(renderer: Renderer, sentence: Sentence, left: Vec, size: float) -> None:
    for words, colour in sentence:
        renderer.text(words, left, size, colour, align=LEFT)
        left += renderer.text_width(words, size)


def draw_subtitle(renderer: Renderer, sentence: Sentence) -> None:
    """For a close-up, on the edge of its lower bar."""
    if width := round(sentence_width(renderer, sentence, _SUBTITLE)):
        renderer.panel(Box.around(_SUBTITLE_AT, width + 48, 46), INK, radius=20)
        draw_sentence(renderer, sentence, _SUBTITLE_AT - width / 2, _SUBTITLE)
