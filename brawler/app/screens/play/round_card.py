"""What a match is about, shown during its countdown. Its goal stays a little longer."""

from collections.abc import Sequence
from typing import NamedTuple

from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.menus.rule_rows import amount
from brawler.app.widgets.icon import draw_icon
from brawler.series.series import Series
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box, ease_out
from brawler.view.hud.make_way import opacity_among
from brawler.view.renderer import LEFT, Renderer

_CARD = Box(WIDTH / 2 - 390, 62, 780, 118)
_UNDER_THE_COUNT = 364
_TWIST_HEIGHT, _MOST_TWISTS, _FADE = 36, 2, 0.2
_GOAL_STAYS, _GOAL_AT = 4.0, complex(WIDTH / 2, HEIGHT - 26)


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


def card_of(live: LiveMatch, series: Series | None = None) -> RoundCard:
    match, styles = live.source, live.scene.player_styles
    mode, heads = match.mode_rules, len(match.setup.seats)
    heading = [f"Round {series.played + 1}"] if series else []
    heading += [f"{it.label} {amount(it.unit)(mode.setting(it, heads))}" for it in mode.options]
    close = filter(series.scores.at_match_point, series.scores.ranked) if series else ()
    if near := [styles[each.seat].name for each in close]:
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
    renderer: Renderer,
    card: RoundCard,
    bodies: Sequence[Box],
    words: Sequence[Box],
    age: float,
    left: float,
) -> None:
    """It keeps off other words, and off the fighters or else lets them show through."""
    box = _CARD._replace(height=_CARD.height + _TWIST_HEIGHT * len(card.twists))
    drops = (0, _UNDER_THE_COUNT - box.top, HEIGHT - 16 - box.height - box.top)
    hidden = {drop: sum(map(box.moved(drop * 1j).overlaps, bodies)) for drop in drops}
    drop = min(drops, key=lambda it: (any(map(box.moved(it * 1j).overlaps, words)), hidden[it]))
    opacity = min(0.6 if hidden[drop] else 0.94, age * 6, left / _FADE)
    at = (drop - 40 * (1 - ease_out(age * 4))) * 1j
    renderer.sprite(renderer.cached_panel(box, _paint, box, card), at, opacity)


def draw_goal(renderer: Renderer, card: RoundCard, bodies: Sequence[Box], fought: float) -> None:
    """A short countdown is not long enough to read a new mode's line."""
    if fought < _GOAL_STAYS:
        box = Box.around(
            _GOAL_AT, min(_CARD.width * 1.4, renderer.text_width(card.goal, 22) + 40), 36
        )
        opacity = min(
            0.9, fought / _FADE, (_GOAL_STAYS - fought) / _FADE, opacity_among(box, bodies)
        )
        renderer.sprite(renderer.cached_panel(box, _paint_goal, box, card.goal), 0j, opacity)


def _paint_goal(renderer: Renderer, box: Box, goal: str) -> None:
    renderer.panel(box, colours.INK, colours.GOLD, 18)
    renderer.text(goal, box.centre, 22, width=box.width - 30)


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
