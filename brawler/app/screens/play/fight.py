"""The match itself, from the countdown to a little after the last blow."""

from brawler.app.lobby.party import Seat
from brawler.app.lobby.rounds import begin_match, count_round
from brawler.app.play.live_match import LiveMatch
from brawler.app.play.tips import Tips
from brawler.app.replays.recording import AFTERMATH
from brawler.app.screens.play.match_base import PlayScreen
from brawler.app.session import Route, Session
from brawler.input.bindings import Button, Control
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.protocol.command import SetController
from brawler.protocol.events import ClosingBegan, Died, Event, MatchEnded
from brawler.protocol.setup import Result
from brawler.protocol.units import ticks

_SLOW_MOTION, _SLOW_TICKS = 0.25, 18
BATTLE_TUNES = ("battle_two", "battle_one")


class FightScreen(PlayScreen):
    def __init__(self, session: Session, live: LiveMatch | None = None) -> None:
        super().__init__(
            session, live or begin_match(session), [*session.party.people, *session.party][0].number
        )
        self.tune = BATTLE_TUNES[session.matches_begun % len(BATTLE_TUNES)]
        self._tips = Tips(self.live, self.party.people)
        self.shows_tips, self._ended_in_death = True, False

    @property
    def speed(self) -> float:
        match = self.live.match
        final_blow = (
            result := match.result
        ) is not None and match.tick < result.ticks + _SLOW_TICKS
        return super().speed * (_SLOW_MOTION if final_blow else 1)

    def welcome(self, device: Device) -> Seat | None:
        """A latecomer takes a bot's seat. On a keyboard that needs Start: keys get brushed."""
        if device.kind == "keyboard" and not device.was_pressed(Control.START):
            return None
        out = {card.seat for card in self.live.scene.frame.cards if card.out}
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
        starts = press.button is Button.START and seated and not self.live.scene.frame.countdown
        if starts or press.button is Button.ESCAPE:
            self._pause()

    def lose_focus(self) -> None:
        self._pause()

    def tick(self) -> None:
        match = self.live.match
        if (
            any(seat.skill is None for seat in self.party.lost) and self._pause()
        ) or not self.may_tick():
            return
        commands = {}
        for seat in self.party:
            if match.skill_of(seat.number) != seat.skill:
                self.live.orders.append(SetController(seat.number, seat.skill))
            if seat.device:
                commands[seat.number] = self.command_of(seat, seat.device)
        self.heed(self.play(commands))
        if (result := match.result) and match.tick > result.ticks + ticks(AFTERMATH):
            self.finish(result)

    def heed(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, ClosingBegan):
                self.session.audio.tune = f"{self.tune}_tense"
            elif isinstance(event, MatchEnded):
                self.session.audio.tune = None
                self._ended_in_death = any(isinstance(each, Died) for each in events)
        self._tips.tick(self.party.people if self.shows_tips else ())

    def finish(self, result: Result) -> None:
        count_round(self.session, self.live.match, result)
        kill_cam = self._ended_in_death and self.session.preferences.settings.kill_cam
        self.session.go(Route.KILL_CAM if kill_cam else Route.RESULTS)

    def leave(self) -> None:
        if recording := self.live.recording:
            recording.end()
            if recording.recorder.trouble:
                self.session.toasts.say(recording.recorder.trouble, 6)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        self._tips.draw(self.renderer)

    def _pause(self) -> bool:
        """False once the match is decided, when there is nothing left to pause."""
        if self.live.match.result is None:
            self.session.open(Route.PAUSE)
        return self.live.match.result is None
