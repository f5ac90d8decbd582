"""A player's card: a face that seldom changes, with the meters laid over it."""

from brawler.protocol.frame import PlayerHud
from brawler.protocol.persona import seat_name
from brawler.view.gfx import colours
from brawler.view.gfx.layout import BAR_HEIGHT, Box
from brawler.view.gfx.svg_raster import BLANK, Sprite
from brawler.view.hud.card_counters import (
    TAB_HEIGHT,
    TAB_PITCH,
    CardCounters,
    draw_counters,
    draw_tab,
    place_counters,
)
from brawler.view.hud.card_layout import PORTRAIT, CardLayout
from brawler.view.hud.card_meters import CardMeters, Placed, Readings, draw_full_bar, place_meters
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

_PORTRAIT_RADIUS = 20


class PlayerCard:
    """It keeps its list of sprites until something that it shows has changed."""

    def __init__(self, renderer: Renderer, layout: CardLayout, left: float) -> None:
        self._renderer, self._layout, self._corner = renderer, layout, complex(left)
        self._meters, self._counters = CardMeters(renderer, layout), CardCounters()
        self._face, self._face_details = BLANK, tuple[object, ...]()
        self._readings: Readings | None = None
        self._placed: list[Placed] = []
        self.tabs: list[tuple[Sprite, Box]] = []

    def sprites(self, hud: PlayerHud, player_style: PlayerStyle, now: float) -> list[Placed]:
        alive = hud.meters["health"].value > 0
        details = hud.seat, player_style, hud.look, alive, hud.out, hud.powerups, hud.counters
        readings = None if hud.out else self._meters.read(hud, now)
        if details != self._face_details:
            self._face_details = details
            self._paint_face(hud, player_style, alive)
        elif readings == self._readings:
            return self._placed
        self._readings, self._placed = readings, [(self._face, self._corner)]
        if readings:
            if self._counters.slot:  # It hides the skill.
                readings = readings._replace(skill_wait=0)
            meters = place_meters(self._renderer, self._layout, readings, player_style.colour)
            self._placed += [(sprite, self._corner + at) for sprite, at in meters]
        return self._placed

    def _paint_face(self, hud: PlayerHud, player_style: PlayerStyle, alive: bool) -> None:
        renderer, layout = self._renderer, self._layout
        self._counters = counters = place_counters(renderer.recipes.hud, hud.counters)
        self._face = renderer.cached_panel(
            Box(0, 0, layout.width, BAR_HEIGHT),
            _draw_face,
            layout,
            hud.seat,
            player_style,
            counters,
            hud.look,
            alive,
            hud.out,
            hud.powerups,
        )
        shape = Box(0, 0, layout.width - 16, TAB_HEIGHT)
        self.tabs = [
            (
                renderer.cached_panel(shape, draw_tab, shape, tab),
                shape.moved(self._corner + complex(8, BAR_HEIGHT + row * TAB_PITCH)),
            )
            for row, tab in enumerate(counters.tabs)
        ]


def _draw_face(
    renderer: Renderer,
    layout: CardLayout,
    seat: int,
    player_style: PlayerStyle,
    counters: CardCounters,
    look: str,
    alive: bool,
    out: bool,
    powerups: tuple[str, ...],
) -> None:
    colour = colours.MUTED if out else player_style.colour
    pill = Box(6, 4, layout.width - 7, 44)
    renderer.panel(pill, colour, radius=20)
    inside = Box.around(pill.centre, pill.width - 4, pill.height - 4)
    renderer.panel(inside, colours.NIGHT, radius=18)
    renderer.ellipse(PORTRAIT, _PORTRAIT_RADIUS + 2.5, colours.INK)
    wash = colours.mix(colour, colours.PAPER, 0.4) if alive else colours.PANEL
    renderer.ellipse(PORTRAIT, _PORTRAIT_RADIUS, wash)
    pose = "idle" if alive else "hurt"
    head = SpriteKey(
        player_style.wearing(f"fighters/{look}"),
        pose,
        view="portrait",
        tint=player_style.colour,
        size=0.8,
    )
    renderer.keyed_sprite(head, PORTRAIT + 33j, 1 if alive else 0.7)
    draw_marker(renderer, seat, player_style, 11 + 40j, 0.8)
    if player_style.name != seat_name(seat):
        ink, name = colours.SOFT if out else colours.PAPER, layout.name
        at = name.corner + name.height / 2 * 1j
        renderer.text(player_style.name, at, name.height, ink, align=LEFT, width=name.width)
    if out:
        room = layout.width - 62
        renderer.text(counters.out, 50 + room / 2 + 29j, 24, colours.SOFT, width=room)
        return
    draw_full_bar(renderer, layout.health, colour)
    renderer.ellipse(layout.slot, layout.slot_radius, colours.INK)
    for place, icon in reversed(list(enumerate(powerups))):
        # Spares peep out from behind the one that the button would use.
        key = SpriteKey(f"icons/{icon}", size=layout.slot_radius / (21 if place else 15))
        renderer.keyed_sprite(key, layout.slot + place * (0.55 - 0.7j) * layout.slot_radius)
    draw_counters(renderer, layout, counters)
