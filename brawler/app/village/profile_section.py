"""What the village keeps in a profile: a level, companions, and a scroll of slimes."""

import math

from brawler.app.lobby.lobby import Lobby
from brawler.app.mode_screens import ProfileSection
from brawler.app.widgets.icon import draw_icon
from brawler.modes.village.rules import village_rules
from brawler.storage.profiles.records import COLOURS, Profile
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import LEFT, RIGHT, Renderer

_COMPANIONS, _MOST_COMPANIONS = 220 + 540j, 3
_SCROLL = Box(450, 118, 780, 524)
_COLUMNS, _ROWS = 9, 6
_ROLLER = "#c9453a"


class VillageProfileSection(ProfileSection):
    keeps = ("your village level", "your slimes")

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._slimes: dict[tuple[int, int, int], list[str]] = {}

    def figures(self, profile: Profile) -> dict[str, int]:
        return {"Village level": self._level(profile), "Best wave": profile.best_wave}

    def page_count(self, profile: Profile) -> int:
        return math.ceil(profile.slimes / (_COLUMNS * _ROWS)) or 1

    def draw(self, renderer: Renderer, profile: Profile, page: int, seconds: float) -> None:
        self._draw_companions(renderer, self._level(profile))
        self._draw_scroll(renderer, profile, page, seconds)

    def _level(self, profile: Profile) -> int:
        return village_rules(self._lobby.rules).growth.level(profile.experience)

    def _draw_companions(self, renderer: Renderer, level: int) -> None:
        rules = self._lobby.rules
        companions = list(village_rules(rules).companions.items())[:_MOST_COMPANIONS]
        for place, (thing_id, joins) in enumerate(companions):
            at = _COMPANIONS + (place - (len(companions) - 1) / 2) * 116
            thing, has = rules.things[thing_id], level >= joins
            renderer.ellipse(at, 44, colours.PANEL)
            draw_icon(renderer, f"things/{thing.look}", at, 64, opacity=1 if has else 0.25)
            renderer.text(thing.name if has else f"Level {joins}", at + 66j, 18, width=110)

    def _draw_scroll(self, renderer: Renderer, profile: Profile, page: int, seconds: float) -> None:
        size, box = _COLUMNS * _ROWS, _SCROLL
        renderer.panel(box, colours.PAPER, colours.INK, 4)
        for left in (box.left - 16, box.left + box.width - 8):
            renderer.panel(Box(left, box.top - 10, 24, box.height + 20), _ROLLER, colours.INK, 8)
        count = f"Slimes: {profile.slimes:,} of {COLOURS:,} colours"
        renderer.text(count, box.corner + 30 + 28j, 24, colours.INK, align=LEFT)
        pages = f"{page + 1} / {self.page_count(profile)}"
        renderer.text(pages, box.corner + box.width - 30 + 28j, 20, colours.INK, align=RIGHT)
        if (key := (profile.id, profile.slimes, page)) not in self._slimes:
            self._slimes[key] = self._lobby.profile_store.slimes_of(profile.id, page * size, size)
        for place, colour in enumerate(self._slimes[key]):
            row, column = divmod(place, _COLUMNS)
            at = box.corner + complex(62 + column * 82, 102 + row * 76)
            slime = renderer.library.key(
                "things/slime", seconds=seconds + place * 0.37, tint=colour, size=1.5
            )
            renderer.keyed_sprite(slime, at)
            renderer.text(colour, at + 18j, 15, colours.INK)
