"""What a match and the dojo share: a bout that people steer."""

from collections.abc import Mapping

from brawler.app.lobby.party import Seat
from brawler.app.play.debug_keys import DebugKeys
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.screen import Screen
from brawler.app.session import Session
from brawler.app.shell.gc_tuning import sweep_memory
from brawler.input.bindings import Control
from brawler.input.device import Device
from brawler.protocol.command import ChangeClass, Command
from brawler.protocol.events import EntityEvent, Event
from brawler.protocol.units import unit

_RUMBLES = {"hurt": (0.5, 0.35, 0.12), "parried": (0.1, 0.9, 0.1), "died": (1.0, 0.7, 0.45)}
"""The heavy motor, the light one, and seconds."""


class PlayScreen(Screen):
    clicks, frame_rate = False, 240

    def __init__(self, session: Session, live: LiveMatch, host: int) -> None:
        """The debug keys act on the `host` seat."""
        super().__init__(session)
        session.live = self.live = live
        session.attract_mode.start_again()
        sweep_memory()
        self.debugger = DebugKeys(session, live, host) if session.launch.debug else None

    @property
    def speed(self) -> float:
        return (
            self.session.preferences.settings.speed
            / 100
            * (self.debugger.speed if self.debugger else 1)
        )

    def key(self, source: str) -> None:
        if self.debugger:
            self.debugger.key(source)

    def may_tick(self) -> bool:
        return self.debugger is None or self.debugger.may_tick()

    def play(self, commands: Mapping[int, Command]) -> list[Event]:
        tick, events = self.live.match.tick, self.live.tick(commands)
        self.session.audio.hear(events, len(self.live.scene.frame.arena.grounds[0]))
        for event in events:
            self.session.trace.write_event(tick, event)
            self._rumble(event)
        return events

    def command_of(self, seat: Seat, device: Device) -> Command:
        if self.debugger and device.was_pressed(Control.NEXT_CLASS):
            classes = list(self.live.match.rules.classes)
            following = classes.index(self.live.match.class_of(seat.number)) + 1
            self.live.orders.append(ChangeClass(seat.number, classes[following % len(classes)]))
        command = device.take_command()
        pointer, (first, second) = self.session.pointer, self.session.devices.keyboards
        has_mouse = device is first and not self.party.seat_of(second)
        if pointer and has_mouse and (at := self.live.scene.place_of(seat.number)):
            return command._replace(aim=unit(pointer - at))
        return command

    def draw(self, blend: float) -> None:
        if self.debugger:
            self.debugger.draw(blend)
        else:
            self.live.scene.draw_live(blend)

    def pass_spare_time(self, seconds: float) -> None:
        self.live.pass_spare_time(seconds)

    def draw_behind(self) -> None:
        self.live.scene.draw()

    def _rumble(self, event: Event) -> None:
        if event.kind in _RUMBLES and isinstance(event, EntityEvent) and event.who.seat is not None:
            seat = self.party.numbered(event.who.seat)
            if seat and seat.device:
                self.session.rumble(seat.device, *_RUMBLES[event.kind])
