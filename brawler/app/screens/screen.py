"""What every screen has in common."""

from abc import ABC, abstractmethod

from brawler.app import routes
from brawler.app.lobby.party import Seat
from brawler.app.phones.sheets import OnPhones
from brawler.app.play.live_match import LiveMatch
from brawler.app.session import Session
from brawler.app.widgets.prompts import draw_prompt_bar
from brawler.input.bindings import STEPS, Button
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.protocol.units import MOST_SEATS

FORWARD = (Button.SOUTH, Button.START)
BACKWARD = (Button.EAST, Button.ESCAPE)
_CLICKS = (
    dict.fromkeys(FORWARD, "menu.confirm")
    | dict.fromkeys(BACKWARD, "menu.back")
    | dict.fromkeys((Button.UP, Button.DOWN), "menu.step")
)


class Screen(ABC, OnPhones):
    is_overlay = False
    tune: str | None = "menu"
    """The music that it starts. An overlay leaves what is playing."""
    frame_rate = 60
    """At most."""
    clicks = True
    """Whether presses make the menus' sounds."""
    patience = 0.0
    """The idle seconds for which it stays with whoever opened it."""
    is_busy = False
    """Whether everyone is doing something here, which a dialog would hold up."""
    live: LiveMatch | None = None
    """The match that it shows, or whose results it does."""
    plays_on = False
    """Whether it ticks under a dialog too."""
    room_badge_top: float | None = 2
    """None if it shows the room in its own way."""
    is_covered = waits_for_the_host = False

    def __init__(self, session: Session) -> None:
        self.session, self.renderer, self.navigator = session, session.renderer, session.navigator
        self.controllers, self.lobby = session.controllers, session.lobby
        self.party = session.lobby.party
        self.age = 0.0
        """The seconds for which it has been on top."""

    def receive(self, press: Press) -> None:
        """A pad without a seat moves nothing. The keyboard may always work a shared menu."""
        device = press.device
        if press.by_mouse:  # It takes no seat, or a host's click would leave a ghost in the fight.
            if self.session.menu_owner.allows(press, self.patience):
                self._pass_on(press)
            return
        if device.muted:
            return
        if not device.bindings:
            self.meet_stranger(device)
            return
        if self.party.seat_of(device) is None:
            in_doubt = device.kind != "keyboard" and len(self.party.lost_seats_for(device)) > 1
            if _asks_for_a_seat(press) and in_doubt:
                self.navigator.open(routes.ChooseSeat(device))
            elif _asks_for_a_seat(press) and self.welcome(device):
                self.controllers.last_device = device
                self.session.audio.play("menu.join")
                device.forget_presses()
                return
            if device.kind != "keyboard":
                return
        if not self.session.menu_owner.allows(press, self.patience):
            self.press_aside(press)
            return
        self.controllers.last_device = device
        self._pass_on(press)

    def _pass_on(self, press: Press) -> None:
        if not self.navigator.waiting:
            self.session.host_only.presser = press.device
            self.press(press)
            self._note_opening(press)
            if self.clicks:
                self.session.audio.play(_CLICKS.get(press.button, "menu.change"))

    @property
    def takes_mouse(self) -> bool:
        """A mouse whose keyboard has no seat is the host's."""
        owner, seat = self.session.menu_owner.seat(self.patience), self.party.mouse_seat
        return not (owner and seat) or owner is seat

    @property
    def addressed(self) -> Device:
        """Whose buttons the prompts show."""
        owner = self.session.menu_owner.seat(self.patience)
        return (owner and owner.device) or self.controllers.last_device

    def welcome(self, device: Device) -> Seat | None:
        """A free device asks for a seat."""
        return None if self.is_working_the_menu(device) else self.seat_newcomer(device)

    def seat_newcomer(self, device: Device) -> Seat | None:
        seat = self.lobby.join(device, self.seats_out())
        self.session.toasts.say(
            self.greeting(seat, device) if seat else f"All {MOST_SEATS} seats are taken."
        )
        return seat

    def seats_out(self) -> set[int]:
        """Those whose fighters are out of the match."""
        return set()

    def greeting(self, seat: Seat, device: Device) -> str:
        return f"{device.name} is now {seat.name}."

    def is_working_the_menu(self, device: Device) -> bool:
        """Whether a free keyboard's South means "confirm", as Enter does to a lone player."""
        keyboards, last = self.controllers.devices.keyboards, self.controllers.last_device
        is_host = last in keyboards and not self.party.seat_of(last)
        is_alone = [seat.device for seat in self.party.people] == keyboards[:1]
        return device in keyboards and (is_host or is_alone) and not self.is_busy

    def _note_opening(self, press: Press) -> None:
        """A dialog belongs to whoever opened it, but nobody may keep on opening them."""
        owner, waiting = self.session.menu_owner, self.navigator.waiting
        if self.is_overlay or not (waiting and waiting.over):
            return
        if self.is_busy and owner.is_pestering(press):
            self.navigator.take()
            if seat := self.party.seat_of(press.device):
                self.session.toasts.say(
                    f"{self.lobby.name_of(seat)}, give the others a few seconds.", 1.5
                )
        else:
            owner.open(press)

    def press_aside(self, press: Press) -> None:
        """A press by someone else than its owner."""
        if (owner := self.session.menu_owner.seat(self.patience)) and press.button not in STEPS:
            self.session.toasts.say(f"{self.lobby.name_of(owner)} has this menu for now.", 1.5)

    def meet_stranger(self, device: Device) -> None:
        """A button was pressed on a pad whose layout nobody knows."""
        self.navigator.open(routes.PadSetup(device))

    @property
    def speed(self) -> float:
        """How fast its ticks come, against real time."""
        return 1

    @property
    def ambience(self) -> tuple[str, ...]:
        """The names for what is heard of the arena while it is on top. A menu has none."""
        return ()

    def take_stop(self) -> float:
        """The seconds for which its last tick stops the world."""
        return 0

    def draw_behind(self) -> None:
        """What an overlay lies on. It is held still, or it would judder between two ticks."""
        self.session.attract_mode.draw(1, 0)

    def draw_prompts(self, *prompts: tuple[Button, str]) -> None:
        draw_prompt_bar(self.renderer, self.addressed, prompts)

    def key(self, source: str) -> None:
        """A key went down, whether or not it is bound."""

    def type_text(self, text: str) -> None:
        """Only while a screen has started text input."""

    @property
    def is_at_rest(self) -> bool:
        """Nobody would feel a late frame, so work ahead may have more of each."""
        return False

    def pass_spare_time(self, seconds: float) -> None:
        """The picture is shown, and the next is not due for so long."""

    def rules_changed(self) -> None:
        """A rule file was saved and loaded. Every open screen is told."""

    def leave(self) -> None:
        """It is being closed."""

    def lose_focus(self) -> None:
        """The window is no longer in front."""

    @abstractmethod
    def press(self, press: Press) -> None: ...

    @abstractmethod
    def tick(self) -> None: ...

    @abstractmethod
    def draw(self, blend: float) -> None: ...


def _asks_for_a_seat(press: Press) -> bool:
    """Keys get brushed, and East is how a player leaves."""
    if press.device.kind == "keyboard":
        return press.button in FORWARD
    return press.button not in (*STEPS, *BACKWARD)
