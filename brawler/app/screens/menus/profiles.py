"""Each profile's record, and whatever the modes keep in it."""

from brawler.app import routes
from brawler.app.screens.dialog import Dialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.widgets.icon import draw_icon
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.storage.profiles import Profile
from brawler.view.gfx import colours
from brawler.view.gfx.layout import CENTRE, Box
from brawler.view.renderer import LEFT, RIGHT

_RECORD = Box(30, 110, 380, 540)


class ProfilesScreen(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._index = self._page = 0
        self._deleting = False
        self._sections = [each for mode in session.modes if (each := mode.profile_section())]

    @property
    def profile(self) -> Profile | None:
        profiles = list(self.lobby.profile_store.profiles.values())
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
            self.navigator.close()
        elif button is Button.SOUTH:
            self._index = -1
            self.navigator.open(routes.NameEntry(press.device))
        elif button is Button.WEST:
            self._deleting = profile is not None
        elif button in (Button.LEFT, Button.RIGHT):
            self._index, self._page = self._index + (1 if button is Button.RIGHT else -1), 0
        elif button in (Button.UP, Button.DOWN):
            self._page += 1 if button is Button.DOWN else -1

    def draw(self, blend: float) -> None:
        renderer, profile = self.renderer, self.profile
        self.draw_dialog("Profiles")
        if profile is None:
            draw_icon(
                renderer, "things/slime", CENTRE - 70j, 110, seconds=self.age, tint=colours.GOOD
            )
            *most, last = "your record", *(each for part in self._sections for each in part.keeps)
            kept = f"{', '.join(most)} and {last}" if most else last
            renderer.text(f"A profile keeps {kept}.", CENTRE + 30j, 26, width=1220)
            self.draw_prompts((Button.SOUTH, "New profile"), (Button.EAST, "Back"))
            return
        self._draw_record(profile)
        pages = [
            (part, page) for part in self._sections for page in range(part.page_count(profile))
        ]
        if pages:
            section, page = pages[self._page % len(pages)]
            section.draw(renderer, profile, page, self.age)
        if self._deleting:
            self.draw_prompts(
                (Button.NORTH, f"Delete {profile.name} for good"), (Button.EAST, "Keep")
            )
        else:
            self.draw_prompts(
                (Button.SOUTH, "New profile"), (Button.WEST, "Delete"), (Button.EAST, "Back")
            )

    def _delete(self, profile: Profile) -> None:
        self.lobby.profile_store.remove_profile(profile.id)
        self._page = 0
        for seat in self.party:
            seat.profile = None if seat.profile == profile.id else seat.profile

    def _draw_record(self, profile: Profile) -> None:
        renderer, top = self.renderer, _RECORD.corner + _RECORD.width / 2
        renderer.panel(_RECORD, colours.NIGHT, colours.PANEL, 16)
        renderer.text(profile.name, top + 42j, 36, colours.GOLD, width=290)
        for side in (-1, 1) if len(self.lobby.profile_store.profiles) > 1 else ():
            arrow = renderer.library.key(
                "effects/chevron", facing=side, tint=colours.GOLD, size=1.6
            )
            renderer.keyed_sprite(arrow, top + side * 168 + 42j)
        from_modes = [figure for part in self._sections for figure in part.figures(profile).items()]
        versus = {
            "Versus matches": profile.matches,
            "Wins": profile.wins,
            "Kills": profile.kills,
            "Deaths": profile.deaths,
        }
        for row, (name, figure) in enumerate([*from_modes, *versus.items()]):
            line = top + (104 + row * 40 + 20 * (row >= len(from_modes))) * 1j
            renderer.text(name, line - 160, 22, colours.SOFT, align=LEFT)
            renderer.text(f"{figure:,}", line + 160, 24, align=RIGHT, width=130)
