"""The parts of a HUD card that seldom change."""

from brawler.protocol.frame import Meter
from brawler.protocol.units import Vec
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, RIGHT, Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

CARD = Box(0, 0, 142, 68)
HEALTH, SPIRIT = Box(56, 7, 79, 14), Box(56, 26, 79, 5)
_MOST_LIFE_PIPS = 4


def draw_face(
    renderer: Renderer,
    seat: int,
    player_style: PlayerStyle,
    level: int,
    look: str,
    alive: bool,
    out: bool,
    kind: str,
    standing: Meter,
    powerups: tuple[str, ...],
) -> None:
    """`kind` names the meter that `standing` is: lives, score or gold."""
    renderer.panel(CARD, colours.NIGHT, colours.MUTED if out else player_style.colour)
    renderer.ellipse(29 + 30j, 22, colours.mix(colours.PANEL, player_style.colour, 0.3))
    pose = "idle" if alive else "hurt"
    portrait = SpriteKey(
        f"fighters/{look}", pose, view="portrait", tint=player_style.colour, size=0.95
    )
    renderer.keyed_sprite(portrait, 29 + 68j, 1 if alive else 0.4)
    draw_marker(renderer, seat, player_style, 8 + 8j, 0.9)
    if out:
        renderer.text("DOWN" if kind == "gold" else "OUT", 96 + 34j, 26, colours.MUTED, width=78)
        return
    renderer.panel(HEALTH, colours.INK, colours.INK)
    renderer.panel(SPIRIT, colours.INK, colours.INK)
    if kind == "gold":
        renderer.keyed_sprite(SpriteKey("ui/coin", size=0.9), 11 + 58j)
        renderer.text(f"{standing.value:.0f}", 19 + 57j, 17, colours.GOLD, align=LEFT, width=35)
        renderer.text(f"Lv{level}", 54 + 9j, 12, align=RIGHT)
    elif kind == "score":
        score = f"{standing.value:.0f}" + f"/{standing.full:.0f}" * bool(standing.full)
        renderer.text(score, 29 + 56j, 19, colours.GOLD, width=50)
    else:
        _draw_lives(renderer, standing, 29 + 58j)
    slot = 124 + 49j
    renderer.ellipse(slot, 13, colours.INK)
    for place, icon in reversed(list(enumerate(powerups))):
        renderer.keyed_sprite(
            SpriteKey(f"icons/{icon}", size=0.6 if place else 0.85), slot + place * (8 - 11j)
        )


def _draw_lives(renderer: Renderer, lives: Meter, at: Vec) -> None:
    if lives.full > _MOST_LIFE_PIPS:
        renderer.keyed_sprite(SpriteKey("ui/life"), at - 12)
        renderer.text(f"{lives.value:.0f}", at + 8, 16)
        return
    for life in range(round(lives.full)):
        heart = SpriteKey("ui/life", tint=None if life < lives.value else colours.PANEL)
        renderer.keyed_sprite(heart, at + (life - (lives.full - 1) / 2) * 13)
