"""What a round is, shown during its countdown."""

from collections.abc import Sequence
from typing import NamedTuple

from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.menus.rule_rows import amount
from brawler.app.widgets.icon import draw_icon
from brawler.series.series import Series
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box, ease_out
from brawler.view.renderer import LEFT, Renderer

_CARD = Box(WIDTH / 2 - 390, 62, 780, 118)
_UNDER_THE_COUNT = 364
_TWIST_HEIGHT, _MOST_TWISTS, _FADE = 36, 2, 0.2


class Twist(NamedTuple):
    icon: str
    name: str
    about: str


class RoundCard(NamedTuple):
    heading: str
    mode: str
    arena: str
    goal: str
    twists: tuple[Twist, ...]


def card_of(series: Series, live: LiveMatch) -> RoundCard:
    match, scores, styles = live.source, series.scores, live.scene.player_styles
    mode, heading = match.mode_rules, [f"Round {series.played + 1}"]
    heads = len(match.setup.seats)
    heading += [f"{it.label} {amount(it.unit)(mode.setting(it, heads))}" for it in mode.options]
    if near := [styles[each.seat].name for each in scores.ranked if scores.at_match_point(each)]:
        heading.append(
            f"Match point: {', '.join(near) if len(near) < 3 else f'{len(near)} players'}"
        )
    mutators = [match.rules.mutators[name] for name in dict.fromkeys(match.setup.mutators or ())]
    twists = [Twist(it.icon, it.name, it.about) for it in mutators]
    if len(twists) > _MOST_TWISTS:  # The roulette's is the last.
        twists[:-1] = [Twist("patch", "Also", ", ".join(each.name for each in twists[:-1]))]
    arena = live.scene.frame.arena.name
    return RoundCard("  ·  ".join(heading), mode.name, arena, mode.about, tuple(twists))


def draw_round_card(
    renderer: Renderer, card: RoundCard, bodies: Sequence[Box], age: float, left: float
) -> None:
    """It keeps off the fighters, or else lets them show through, and is gone by the fight."""
    box = _CARD._replace(height=_CARD.height + _TWIST_HEIGHT * len(card.twists))
    drops = (0, _UNDER_THE_COUNT - box.top, HEIGHT - 16 - box.height - box.top)
    hidden = {drop: sum(map(box.moved(drop * 1j).overlaps, bodies)) for drop in drops}
    drop = min(drops, key=hidden.__getitem__)
    opacity = min(0.6 if hidden[drop] else 0.94, age * 6, left / _FADE)
    at = (drop - 40 * (1 - ease_out(age * 4))) * 1j
    renderer.sprite(renderer.cached_panel(box, _paint, box, card), at, opacity)


def _paint(renderer: Renderer, box: Box, card: RoundCard) -> None:
    renderer.panel(box, colours.INK, colours.GOLD, 18)
    top, inner = box.corner + box.width / 2, box.width - 40
    renderer.text(card.heading, top + 21j, 18, colours.SOFT, width=inner)
    renderer.text(f"{card.mode}  ·  {card.arena}", top + 56j, 40, colours.GOLD, width=inner)
    renderer.text(card.goal, top + 95j, 23, width=inner)
    for row, twist in enumerate(card.twists):
        words = ": ".join(filter(None, (twist.name, twist.about)))
        width = min(inner - 40, renderer.text_width(words, 21))
        at = top + (_CARD.height + 12 + row * _TWIST_HEIGHT) * 1j - width / 2 + 19
        draw_icon(renderer, f"icons/{twist.icon}", at - 22, 28)
        renderer.text(words, at, 21, colours.SPIRIT, align=LEFT, width=inner - 40)
