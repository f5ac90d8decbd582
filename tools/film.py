"""The README's film: the liveliest moments of a few bot matches. `python tools/film.py`."""

from itertools import cycle, islice
from pathlib import Path

from brawler import Match, MatchSetup, SeatSetup, load_rules
from brawler.app.sources.local_match import LocalMatch
from brawler.app.sources.match_view import MatchView
from brawler.cli.graphics import make_renderer
from brawler.protocol.units import ticks
from brawler.rules.root import Rules
from brawler.view.gfx.gif_writer import TICKS_PER_PICTURE, GifWriter
from brawler.view.renderer import Accessibility, Renderer

LINES = 405
SCENES = (
    ("survival", "bell_tower", 4),
    ("kemari", None, 4),
    ("deathmatch", "rope_bridge", 3),
    ("oni", "kabuki_stage", 5),
    ("deathmatch", "dohyo", 4),
    ("deathmatch", "pagoda_roof", 6),
)
"""A mode, an arena and a head count. The arenas fit the screen, so their ground packs small."""
WORTH = {"died": 6, "teetered": 4, "blasted": 3, "slammed": 3, "parried": 3, "ball_ignited": 6}
_SHOWN, _SEARCHED, _SETTLING = ticks(2.4), ticks(30), 20


def liveliest(match: Match) -> int:
    """The first tick of a stretch whose events come early enough to be seen through."""
    worth = [sum(WORTH.get(it.kind, 0.2) for it in match.step()) for _ in range(_SEARCHED)]
    lead, telling = _SHOWN // 5, _SHOWN * 3 // 5
    first = ticks(match.rules.match.countdown + 2)
    last = (match.result.ticks if match.result else _SEARCHED) - _SHOWN
    return max(range(first, last), key=lambda at: sum(worth[at + lead : at + lead + telling]))


def draw_film(renderer: Renderer, rules: Rules, file: Path) -> None:
    renderer.accessibility, films = Accessibility(shake=0, still_camera=True), []
    for place, (mode, arena, heads) in enumerate(SCENES):
        classes = enumerate(islice(cycle(rules.classes), 3 * place, 3 * place + heads))
        seats = tuple(SeatSetup(seat=seat, class_id=it, skill="hard") for seat, it in classes)
        setup = MatchSetup(seats=seats, seed=place, mode=mode, arena=arena)
        start = liveliest(Match(rules, setup))
        view = MatchView(LocalMatch.start(rules, setup), renderer)
        films.append(GifWriter())
        for tick in range(start + _SHOWN):
            view.advance()
            if tick > start - _SETTLING and tick % TICKS_PER_PICTURE == 0:
                view.scene.draw()
                if tick >= start:
                    films[-1].add(renderer.canvas)
    with file.open("wb") as opened:
        films[0].save(opened, *films[1:])


if __name__ == "__main__":
    out = Path(__file__).parents[1] / "docs" / "pictures" / "play.gif"
    draw_film(make_renderer(None, LINES), load_rules(), out)
