"""Each profile's record, and whatever the modes keep in it."""

from functools import partial

from brawler.app import routes
from brawler.app.mode_screens import ProfileSection
from brawler.app.screens.dialog import Dialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.widgets.icon import draw_icon
from brawler.app.widgets.menu import Menu, MenuItem
from brawler.app.widgets.shortcuts import Shortcut, Shortcuts
from brawler.input.bindings import STEPS, Button
from brawler.input.devices import Press
from brawler.storage.profiles.records import Profile
from brawler.view.gfx import colours
from brawler.view.gfx.layout import CENTRE, Box
from brawler.view.gfx.spots import Spot
from brawler.view.renderer import LEFT, RIGHT

_RECORD = Box(30, 110, 380, 540)


class ProfilesScreen(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._index = self._page = 0
        self._confirmation: Menu | None = None
        self._shortcuts = Shortcuts(self._offered)
        self._sections = [each for mode in session.modes if (each := mode.profile_section())]

    @property
    def profile(self) -> Profile | None:
        profiles = list(self.lobby.profile_store.profiles.values())
        return profiles[self._index % len(profiles)] if profiles else None

    def press(self, press: Press) -> None:
        button = press.button
        if self._confirmation:
            self._answer(self._confirmation, button)
        elif self._shortcuts.press(button):
            return
        elif button in BACKWARD:
            self.navigator.close()
        elif button is Button.SOUTH:
            self._index = -1
            self.navigator.open(routes.NameEntry(press.device))
        elif button in (Button.LEFT, Button.RIGHT):
            self._index, self._page = self._index + (1 if button is Button.RIGHT else -1), 0
        elif button is Button.UP and not self._page:
            self._shortcuts.open()
        elif button in (Button.UP, Button.DOWN) and self._pages:
            self._page = (self._page + (1 if button is Button.DOWN else -1)) % len(self._pages)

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
        if pages := self._pages:
            section, page = pages[self._page % len(pages)]
            section.draw(renderer, profile, page, self.age)
        self._shortcuts.draw(renderer)
        if self._confirmation:
            self._confirmation.draw_popup(renderer, f"Delete {profile.name} for good?")
        if self._confirmation or self._shortcuts.is_open:
            shortcut = [(Button.NORTH, "Delete")] if self._confirmation else []
            self.draw_prompts((Button.SOUTH, "Choose"), *shortcut, (Button.EAST, "Back"))
        else:
            shortcuts = self._shortcuts.prompts(self.controllers.last_device)
            self.draw_prompts((Button.SOUTH, "New profile"), *shortcuts, (Button.EAST, "Back"))

    @property
    def _pages(self) -> list[tuple[ProfileSection, int]]:
        if (profile := self.profile) is None:
            return []
        return [(part, page) for part in self._sections for page in range(part.page_count(profile))]

    def _offered(self) -> list[Shortcut]:
        if (profile := self.profile) is None:
            return []
        label = "Sign out" if profile.account else "Attach to an account"
        return [
            Shortcut(Button.WEST, "Delete", partial(self._ask, profile)),
            Shortcut(Button.RIGHT_SHOULDER, label, partial(self._sign_in_or_out, profile)),
        ]

    def _sign_in_or_out(self, profile: Profile) -> None:
        if self.session.host_only.refuses("manage accounts here"):
            return
        if profile.account:
            self.session.accounts.sign_out(profile)
        else:
            has_server = self.session.online.server
            self.navigator.open(routes.Attach(profile) if has_server else routes.ServerEntry())

    def _ask(self, profile: Profile) -> None:
        self._confirmation = Menu(
            [
                MenuItem("No, keep it", lambda: None),
                MenuItem("Yes, delete it", partial(self._delete, profile)),
            ]
        )

    def _answer(self, confirmation: Menu, button: Button) -> None:
        """Any other button means no."""
        if button is Button.NORTH:
            confirmation.items[-1].choose()
        else:
            confirmation.press(button)
        if button not in STEPS:
            self._confirmation = None

    def _delete(self, profile: Profile) -> None:
        if self.session.host_only.refuses("delete a profile"):
            return
        self.session.accounts.sign_out(profile, is_deleted=True)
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
            renderer.keyed_sprite(arrow, at := top + side * 168 + 42j)
            renderer.mark(Spot(Box.around(at, 44, 60), Button.RIGHT if side > 0 else Button.LEFT))
        if profile.account:
            trouble = self.session.accounts.troubles.get(profile.name)
            words, ink = (
                trouble or f"Signed in as {profile.account}",
                colours.GOLD if trouble else colours.GOOD,
            )
            renderer.text(words, top + 73j, 15, ink, width=_RECORD.width - 20)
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
