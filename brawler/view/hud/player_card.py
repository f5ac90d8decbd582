"""The parts of a player's card that seldom change."""

from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.hud.card_counters import SLOT, CardCounters, draw_counters
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

CARD = Box(0, 0, 142, 68)
HEALTH, SPIRIT = Box(56, 7, 79, 14), Box(56, 26, 79, 5)


def draw_face(
    renderer: Renderer,
    seat: int,
    player_style: PlayerStyle,
    counters: CardCounters,
    look: str,
    alive: bool,
    out: bool,
    powerups: tuple[str, ...],
) -> None:
    renderer.panel(CARD, colours.NIGHT, colours.MUTED if out else player_style.colour)
    renderer.ellipse(29 + 30j, 22, colours.mix(colours.PANEL, player_style.colour, 0.3))
    pose = "idle" if alive else "hurt"
    portrait = SpriteKey(
        f"fighters/{look}", pose, view="portrait", tint=player_style.colour, size=0.95
    )
    renderer.keyed_sprite(portrait, 29 + 68j, 1 if alive else 0.4)
    draw_marker(renderer, seat, player_style, 8 + 8j, 0.9)
    if out:
        renderer.text(counters.out, 96 + 34j, 26, colours.MUTED, width=78)
        return
    renderer.panel(HEALTH, colours.INK, colours.INK)
    renderer.panel(SPIRIT, colours.INK, colours.INK)
    renderer.ellipse(SLOT, 13, colours.INK)
    for place, icon in reversed(list(enumerate(powerups))):
        key = SpriteKey(f"icons/{icon}", size=0.6 if place else 0.85)
        renderer.keyed_sprite(key, SLOT + place * (8 - 11j))
    draw_counters(renderer, counters)
