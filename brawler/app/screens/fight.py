"""The match itself, from the countdown to a little after the last blow."""

from collections.abc import Sequence

from brawler.app.coach import Coach
from brawler.app.lineup import begin_bout, count_round
from brawler.app.party import Seat
from brawler.app.screens.screen import Screen
from brawler.app.session import Route, Session
from brawler.input.bindings import Button, Control
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.protocol.command import ChangeClass, Command, HandOver
from brawler.protocol.events import ClosingBegan, Deed, Event, MatchEnded
from brawler.protocol.units import ticks, unit

_AFTERMATH = 1.9
_SLOW_MOTION, _SLOW_TICKS = 0.25, 18
_TUNES = ("battle_two", "battle_one")
_RUMBLES = {"hurt": (0.5, 0.35, 0.12), "parried": (0.1, 0.9, 0.1), "died": (1.0, 0.7, 0.45)}
"""The heavy motor, the light one, and seconds."""


class FightScreen(Screen):
    clicks = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._bout = begin_bout(session)
        self.tune = _TUNES[session.matches_begun % len(_TUNES)]
        self._coach = Coach(self._bout, self.party.people)
        self._pilots = {seat.number: seat.skill for seat in self.party}

    @property
    def speed(self) -> float:
        match = self._bout.match
        final_blow = (
            result := match.result
        ) is not None and match.tick < result.ticks + _SLOW_TICKS
        return self.session.preferences.settings.speed / 100 * (_SLOW_MOTION if final_blow else 1)

    def welcome(self, device: Device) -> Seat | None:
        """A latecomer takes a bot's seat. On a keyboard that needs Start: keys get brushed."""
        if device.kind == "keyboard" and not device.was_pressed(Control.START):
            return None
        out = {card.seat for card in self._bout.scene.frame.cards if card.out}
        seats = self.party.lost or sorted(self.party.bots, key=lambda seat: seat.number in out)
        if not seats:
            return None
        self.session.toasts.say(f"{device.name} is now {seats[0].name}.")
        return self.party.take_over(seats[0], device)

    def meet_stranger(self, device: Device) -> None:
        self.session.toasts.say(
            f"{device.name} needs setting up. Pause, then press its button again."
        )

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
        events = self._bout.tick(commands)
        self._sound(events)
        for event in events:
            self.session.trace.write_event(tick, event)
            self._rumble(event)
        self._coach.tick(self.party.people)
        if (result := match.result) and match.tick > result.ticks + ticks(_AFTERMATH):
            count_round(self.session, result)
            self.session.go(Route.RESULTS)

    def draw(self, blend: float) -> None:
        self._bout.draw(blend)
        self._coach.draw(self.painter)

    def draw_behind(self) -> None:
        self._bout.scene.draw()

    def _pause(self) -> bool:
        """False once the match is decided, when there is nothing left to pause."""
        if self._bout.match.result is None:
            self.session.open(Route.PAUSE)
        return self._bout.match.result is None

    def _sound(self, events: Sequence[Event]) -> None:
        audio = self.session.audio
        audio.hear(events, len(self._bout.scene.frame.arena.grounds[0]))
        for event in events:
            if isinstance(event, ClosingBegan):
                audio.tune = f"{self.tune}_tense"
            elif isinstance(event, MatchEnded):
                audio.tune = None

    def _rumble(self, event: Event) -> None:
        if event.kind in _RUMBLES and isinstance(event, Deed) and event.who.seat is not None:
            seat = self.party.numbered(event.who.seat)
            if seat and seat.device:
                self.session.rumble(seat.device, *_RUMBLES[event.kind])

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
