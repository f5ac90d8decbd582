"""The match itself, from the countdown to a little after the last blow."""

from brawler.app.lineup import begin_bout
from brawler.app.party import Seat
from brawler.app.screens.screen import Screen
from brawler.app.session import Route, Session
from brawler.input.bindings import Button, Control
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.protocol.command import ChangeClass, Command, HandOver
from brawler.protocol.units import ticks, unit

_AFTERMATH = 2.4
_REHEARSAL = 0.010
"""Of each frame in the countdown, the seconds that go to rasterising ahead."""


class FightScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._bout = begin_bout(session)
        self._pilots = {seat.number: seat.skill for seat in self.party}

    def press(self, press: Press) -> None:
        seated = self.party.seat_of(press.device) is not None
        starts = press.button is Button.START and seated and not self._bout.scene.frame.countdown
        if starts or press.button is Button.ESCAPE:
            self._pause()

    def lose_focus(self) -> None:
        self._pause()

    def tick(self) -> None:
        match = self._bout.match
        if any(seat.skill is None for seat in self.party.lost) and self._pause():
            return
        commands = {}
        for seat in self.party:
            if self._pilots[seat.number] != seat.skill:
                self._pilots[seat.number] = seat.skill
                self._bout.orders.append(HandOver(seat.number, seat.skill))
            if seat.device:
                commands[seat.number] = self._command(seat, seat.device)
        tick = match.tick
        for event in self._bout.tick(commands):
            self.session.trace.write_event(tick, event)
        if (result := match.result) and match.tick > result.ticks + ticks(_AFTERMATH):
            self.session.go(Route.RESULTS)

    def draw(self, blend: float) -> None:
        self._bout.scene.draw(blend)
        if self._bout.scene.frame.countdown:
            self._bout.scene.rehearse(_REHEARSAL)

    def _pause(self) -> bool:
        """False once the match is decided, when there is nothing left to pause."""
        if self._bout.match.result is None:
            self.session.open(Route.PAUSE)
        return self._bout.match.result is None

    def _command(self, seat: Seat, device: Device) -> Command:
        if self.session.launch.debug and device.was_pressed(Control.NEXT_CLASS):
            classes = list(self.session.rules.classes)
            following = classes.index(self._bout.match.class_of(seat.number)) + 1
            self._bout.orders.append(ChangeClass(seat.number, classes[following % len(classes)]))
        command = device.take_command()
        pointer, (first, second) = self.session.pointer, self.session.devices.keyboards
        has_mouse = device is first and not self.party.seat_of(second)
        if pointer and has_mouse and (at := self._bout.scene.place_of(seat.number)):
            return command._replace(aim=unit(pointer - at))
        return command
