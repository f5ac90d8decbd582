"""The points of a series, as runners in lanes."""

from collections.abc import Sequence
from typing import NamedTuple

from brawler.series.scores import Entrant, Scores
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box, ease_out
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, RIGHT, Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

_FIELD = Box(40, 104, 1200, 432)
_START, _FINISH, _WIDEST_PITCH = 290, 1090, 130
_WAIT, _RUN, _CHECK = 0.15, 0.8, 9


class Lane(NamedTuple):
    entrant: Entrant
    style: PlayerStyle
    look: str


def draw_race(renderer: Renderer, scores: Scores, lanes: Sequence[Lane], age: float) -> None:
    pitch = min(_WIDEST_PITCH, _FIELD.height // max(1, len(lanes)))
    top = _FIELD.centre.imag - pitch * len(lanes) / 2
    progress = ease_out((age - _WAIT) / _RUN)
    boxes = [
        Box(_FIELD.left, top + row * pitch, _FIELD.width, pitch - 6) for row in range(len(lanes))
    ]
    goal = f"First to {scores.target}" + (" points" if scores.kill else " rounds")
    renderer.text(
        goal, complex(_FIELD.left + _FIELD.width - 8, top - 16), 20, colours.GOLD, align=RIGHT
    )
    for lane, box in zip(lanes, boxes, strict=True):
        _draw_track(renderer, scores, lane, box, progress)
    for lane, box in zip(lanes, boxes, strict=True):
        _draw_runner(renderer, scores, lane, box, progress, age)


def _x_of(scores: Scores, points: float) -> float:
    return _START + (_FINISH - _START) * min(1, points / scores.target)


def _draw_track(renderer: Renderer, scores: Scores, lane: Lane, box: Box, progress: float) -> None:
    entrant, colour, middle = lane.entrant, lane.style.colour, box.centre.imag
    is_near = progress > 0.9 and scores.at_match_point(entrant)
    edge = colours.DANGER if is_near else colours.GOLD if entrant.from_win else colours.PANEL
    renderer.panel(box, colours.mix(colours.NIGHT, colour, 0.12), edge, 14)
    draw_marker(renderer, entrant.seat, lane.style, complex(box.left + 28, middle), 1.35)
    name = complex(box.left + 54, middle - 8 * is_near)
    renderer.text(lane.style.name, name, 24, colour, align=LEFT, width=160)
    if is_near:
        renderer.text("MATCH POINT", name + 21j, 15, colours.DANGER, align=LEFT)
    height = 10 if box.height < 70 else 16
    track = Box(_START, middle + min(box.height / 2 - 14, 26), _FINISH - _START, height)
    renderer.fill(track, colours.INK)
    near = _x_of(scores, max(0, scores.target - scores.win))
    renderer.fill(track._replace(left=near, width=_FINISH - near), colours.DANGER, 0.45)
    before = entrant.points - entrant.gained
    shown = before + entrant.gained * progress
    for points, ink in (
        (shown, colours.PAPER),
        (min(shown, before + entrant.from_win), colours.GOLD),
        (before, colour),
    ):
        renderer.fill(track._replace(width=_x_of(scores, points) - _START), ink)
    for row in range(int(box.height - 6) // _CHECK):
        for column in (0, 1):
            check = Box(_FINISH + column * _CHECK, box.top + 4 + row * _CHECK, _CHECK, _CHECK)
            renderer.fill(check, colours.PAPER if (row + column) % 2 else colours.INK)
    leads = entrant.seat in scores.leaders and len(scores.leaders) < len(scores.ranked)
    total = complex(box.left + box.width - 46, middle)
    renderer.text(str(round(shown)), total, 34, colours.GOLD if leads else colours.PAPER, width=72)
    if leads and progress > 0.9:
        renderer.keyed_sprite(SpriteKey("ui/crown", size=1.15), complex(_FINISH + 45, middle))


def _draw_runner(
    renderer: Renderer, scores: Scores, lane: Lane, box: Box, progress: float, age: float
) -> None:
    entrant, middle = lane.entrant, box.centre.imag
    x = _x_of(scores, entrant.points - entrant.gained * (1 - progress))
    is_running = entrant.gained and 0 < progress < 0.98
    pose = "run" if is_running else "victory" if entrant.from_win and progress else "idle"
    size = round(min(1.5, box.height / 56), 1)
    look, seconds = lane.style.wearing(lane.look), age + entrant.seat / 3
    key = renderer.library.key(look, pose, 1, seconds, tint=lane.style.colour, size=size)
    renderer.keyed_sprite(key, complex(x, middle + min(box.height / 2 - 8, 34)))
    feats = "score" if scores.by_score else "kills"
    gains = [(entrant.from_win, "win", colours.GOLD), (entrant.from_kills, feats, colours.PAPER)]
    labels = [
        (f"+{n} {what.removesuffix('s') if n == scores.kill else what}", ink)
        for n, what, ink in gains
        if n
    ]
    widths = [renderer.text_width(words, 21) + 14 for words, _ in labels]
    is_ahead = _x_of(scores, entrant.points) < (_START + _FINISH) / 2
    left = x + 36 * size if is_ahead else x - 30 * size - sum(widths)
    for (words, ink), width in zip(labels, widths, strict=True):
        renderer.text(words, complex(left, middle - 7), 21, ink, align=LEFT, opacity=progress * 2)
        left += width
