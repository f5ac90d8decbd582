"""What every screen has in common."""

from abc import ABC, abstractmethod

from brawler.app import routes
from brawler.app.lobby.party import Seat
from brawler.app.session import Session
from brawler.app.widgets.prompts import draw_prompt_bar
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.input.devices import Press

FORWARD = (Button.SOUTH, Button.START)
BACKWARD = (Button.EAST, Button.ESCAPE)
_CLICKS = (
    dict.fromkeys(FORWARD, "menu.confirm")
    | dict.fromkeys(BACKWARD, "menu.back")
    | dict.fromkeys((Button.UP, Button.DOWN), "menu.step")
)


class Screen(ABC):
    is_overlay = False
    tune: str | None = "menu"
    """The music that it starts. An overlay leaves what is playing."""
    frame_rate = 60
    """At most."""
    clicks = True
    """Whether presses make the menus' sounds."""

    def __init__(self, session: Session) -> None:
        self.session, self.renderer, self.navigator = session, session.renderer, session.navigator
        self.controllers, self.lobby = session.controllers, session.lobby
        self.party = session.lobby.party
        self.age = 0.0
        """The seconds for which it has been on top."""

    def receive(self, press: Press) -> None:
        """A pad without a seat moves nothing. The keyboard may always work a shared menu."""
        device, button = press.device, press.button
        if device.muted:
            return
        if not device.bindings:
            self.meet_stranger(device)
            return
        if self.party.seat_of(device) is None:
            in_doubt = device.kind != "keyboard" and len(self.party.lost_seats_for(device)) > 1
            if button in FORWARD and in_doubt:
                self.reclaim(device)
            elif button in FORWARD and self.welcome(device):
                self.controllers.last_device = device
                self.session.audio.play("menu.join")
                device.forget_presses()
                return
            if device.kind != "keyboard":
                return
        self.controllers.last_device = device
        if not self.navigator.waiting:
            self.press(press)
            if self.clicks:
                self.session.audio.play(_CLICKS.get(button, "menu.change"))

    def welcome(self, device: Device) -> Seat | None:
        """A free device asks for a seat. Unless a screen offers more, it can reclaim a lost one."""
        return self.reclaim(device) if device.kind != "keyboard" else None

    def reclaim(self, device: Device) -> Seat | None:
        """Gives it the lost seat that its model points to, or else lets its player choose."""
        seats = self.party.lost_seats_for(device)
        if len(seats) > 1:
            self.navigator.open(routes.ChooseSeat(device))
        return self.party.take_over(seats[0], device) if len(seats) == 1 else None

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
        draw_prompt_bar(self.renderer, self.controllers.last_device, prompts)

    def key(self, source: str) -> None:  # noqa: B027 (most screens have nothing to do)
        """A key went down, whether or not it is bound."""

    def type_text(self, text: str) -> None:  # noqa: B027 (most screens have nothing to do)
        """Only while a screen has started text input."""

    def pass_spare_time(self, seconds: float) -> None:  # noqa: B027 (most screens rest)
        """The picture is shown, and the next is not due for so long."""

    def rules_changed(self) -> None:  # noqa: B027 (most screens read them afresh)
        """A rule file was saved and loaded. Every open screen is told."""

    def leave(self) -> None:  # noqa: B027 (most screens have nothing to do)
        """It is being closed."""

    def lose_focus(self) -> None:  # noqa: B027 (most screens have nothing to do)
        """The window is no longer in front."""

    @abstractmethod
    def press(self, press: Press) -> None: ...

    @abstractmethod
    def tick(self) -> None: ...

    @abstractmethod
    def draw(self, blend: float) -> None: ...
