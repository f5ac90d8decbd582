"""Each profile's record, and its scroll of slimes."""

import math

from brawler.app.screens.dialog import Dialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Route, Session
from brawler.app.widgets.icon import draw_icon
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.modes.village.rules import village_rules
from brawler.storage.profiles import COLOURS, Profile
from brawler.view.gfx import colours
from brawler.view.gfx.layout import CENTRE, Box
from brawler.view.renderer import LEFT, RIGHT

_RECORD, _SCROLL = Box(30, 110, 380, 540), Box(450, 118, 780, 524)
_COLUMNS, _ROWS = 9, 6
_ROLLER = "#c9453a"


class ProfilesScreen(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._index = self._page = 0
        self._deleting = False
        self._slimes: dict[tuple[int, int], list[str]] = {}

    @property
    def profile(self) -> Profile | None:
        profiles = list(self.session.profile_store.profiles.values())
        return profiles[self._index % len(profiles)] if profiles else None

    def press(self, press: Press) -> None:
        button, profile, deleting, self._deleting = (
            press.button,
            self.profile,
            self._deleting,
            False,
        )
        if deleting:
            if button is Button.NORTH and profile:
                self._delete(profile)
        elif button in BACKWARD:
            self.session.close()
        elif button is Button.SOUTH:
            self._index = -1
            self.session.open(Route.NAMING)
        elif button is Button.WEST:
            self._deleting = profile is not None
        elif button in (Button.LEFT, Button.RIGHT):
            self._index, self._page = self._index + (1 if button is Button.RIGHT else -1), 0
        elif button in (Button.UP, Button.DOWN) and profile:
            self._page = (self._page + (1 if button is Button.DOWN else -1)) % _pages(profile)

    def draw(self, blend: float) -> None:
        renderer, profile = self.renderer, self.profile
        self.draw_dialog("Profiles")
        if profile is None:
            draw_icon(
                renderer, "things/slime", CENTRE - 70j, 110, seconds=self.age, tint=colours.GOOD
            )
            words = "A profile keeps your record, your village level and your slimes."
            renderer.text(words, CENTRE + 30j, 26)
            self.draw_prompts((Button.SOUTH, "New profile"), (Button.EAST, "Back"))
            return
        self._draw_record(profile)
        self._draw_scroll(profile)
        if self._deleting:
            self.draw_prompts(
                (Button.NORTH, f"Delete {profile.name} for good"), (Button.EAST, "Keep")
            )
        else:
            self.draw_prompts(
                (Button.SOUTH, "New profile"), (Button.WEST, "Delete"), (Button.EAST, "Back")
            )

    def _delete(self, profile: Profile) -> None:
        self.session.profile_store.remove_profile(profile.id)
        self._page = 0
        for seat in self.party:
            seat.profile = None if seat.profile == profile.id else seat.profile

    def _draw_record(self, profile: Profile) -> None:
        renderer, rules, top = self.renderer, self.session.rules, _RECORD.corner + _RECORD.width / 2
        level = village_rules(rules).growth.level(profile.experience)
        renderer.panel(_RECORD, colours.NIGHT, colours.PANEL, 16)
        renderer.text(profile.name, top + 42j, 36, colours.GOLD, width=290)
        for side in (-1, 1) if len(self.session.profile_store.profiles) > 1 else ():
            arrow = renderer.library.key(
                "effects/chevron", facing=side, tint=colours.GOLD, size=1.6
            )
            renderer.keyed_sprite(arrow, top + side * 168 + 42j)
        figures = {
            "Village level": level,
            "Best wave": profile.best_wave,
            "Versus matches": profile.matches,
            "Wins": profile.wins,
            "Kills": profile.kills,
            "Deaths": profile.deaths,
        }
        for row, (name, figure) in enumerate(figures.items()):
            line = top + (104 + row * 40 + 20 * (row > 1)) * 1j
            renderer.text(name, line - 160, 22, colours.SOFT, align=LEFT)
            renderer.text(f"{figure:,}", line + 160, 24, align=RIGHT, width=130)
        companions = list(village_rules(rules).companions.items())[:3]
        for place, (thing_id, joins) in enumerate(companions):
            at, thing = (
                top + (place - (len(companions) - 1) / 2) * 116 + 430j,
                rules.things[thing_id],
            )
            renderer.ellipse(at, 44, colours.PANEL)
            has = level >= joins
            draw_icon(renderer, f"things/{thing.look}", at, 64, opacity=1 if has else 0.25)
            renderer.text(thing.name if has else f"Level {joins}", at + 66j, 18, width=110)

    def _draw_scroll(self, profile: Profile) -> None:
        renderer, size, box = self.renderer, _COLUMNS * _ROWS, _SCROLL
        renderer.panel(box, colours.PAPER, colours.INK, 4)
        for left in (box.left - 16, box.left + box.width - 8):
            renderer.panel(Box(left, box.top - 10, 24, box.height + 20), _ROLLER, colours.INK, 8)
        count = f"Slimes: {profile.slimes:,} of {COLOURS:,} colours"
        renderer.text(count, box.corner + 30 + 28j, 24, colours.INK, align=LEFT)
        page = f"{self._page + 1} / {_pages(profile)}"
        renderer.text(page, box.corner + box.width - 30 + 28j, 20, colours.INK, align=RIGHT)
        if (key := (profile.id, self._page)) not in self._slimes:
            self._slimes[key] = self.session.profile_store.slimes_of(
                profile.id, self._page * size, size
            )
        for place, colour in enumerate(self._slimes[key]):
            row, column = divmod(place, _COLUMNS)
            at = box.corner + complex(62 + column * 82, 102 + row * 76)
            seconds = self.age + place * 0.37
            renderer.keyed_sprite(
                renderer.library.key("things/slime", seconds=seconds, tint=colour, size=1.5), at
            )
            renderer.text(colour, at + 18j, 15, colours.INK)


def _pages(profile: Profile) -> int:
    return math.ceil(profile.slimes / (_COLUMNS * _ROWS)) or 1
