"""What a match and the dojo share: fighters that people steer."""

from collections.abc import Mapping, Sequence

from brawler.app.lobby.party import Seat
from brawler.app.play.debug_keys import DebugKeys
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.screen import Screen
from brawler.app.session import Session
from brawler.app.shell.gc_tuning import sweep_memory
from brawler.app.sources.local_match import LocalMatch
from brawler.audio.ambience import ambience_names
from brawler.input.bindings import Control
from brawler.input.device import Device
from brawler.online.online_match import OnlineMatch
from brawler.protocol.command import ChangeClass, Command
from brawler.protocol.events.base import EntityEvent, Event
from brawler.protocol.secret import AskSecret
from brawler.protocol.units import unit
from brawler.rules.root import ReplaceRules
from brawler.view.gfx.layout import HEIGHT

_RUMBLES = {"hurt": (0.5, 0.35, 0.12), "parried": (0.1, 0.9, 0.1), "died": (1.0, 0.7, 0.45)}
"""The heavy motor, the light one, and seconds."""


class PlayScreen(Screen):
    clicks, frame_rate, is_busy = False, 240, True
    start_does, room_badge_top = "Pause", HEIGHT - 24
    live: LiveMatch

    def __init__(self, session: Session, live: LiveMatch, host: int) -> None:
        """The debug keys act on the `host` seat."""
        super().__init__(session)
        self.live = live
        self._keep_secrets()
        live.dress(self.lobby.personas())
        session.attract_mode.start_again()
        sweep_memory()
        self.debugger: DebugKeys | None = None
        if session.launch.debug and isinstance(live.source, LocalMatch):
            self.debugger = DebugKeys(live.source, host)

    @property
    def ambience(self) -> tuple[str, ...]:
        return ambience_names(self.live.scene.frame)

    @property
    def speed(self) -> float:
        if self.live.source.is_online:
            return self.live.source.speed
        return (
            self.session.preferences.settings.speed
            / 100
            * (self.debugger.speed if self.debugger else 1)
        )

    @property
    def takes_mouse(self) -> bool:
        """Here it aims."""
        return False

    def match_for(self, seat: Seat) -> LiveMatch:
        return self.live

    def take_stop(self) -> float:
        """Online, no sofa can stop the others' clocks."""
        return 0 if self.live.source.is_online else self.live.stops.take()

    def key(self, source: str) -> None:
        if self.debugger:
            self.debugger.key(source)

    def rules_changed(self) -> None:
        self.live.source.send(ReplaceRules(self.session.rules))

    def may_tick(self) -> bool:
        return self.debugger is None or self.debugger.may_tick()

    def play(self, commands: Mapping[int, Command]) -> Sequence[Event]:
        events = self.live.advance(commands, self._take_settled)
        self._keep_secrets()
        self.session.audio.hear(events, self.live.scene.side_of)
        for event in events:
            self._rumble(event)
        return events

    def on_events(self, events: Sequence[Event]) -> None:
        """Of one tick, once it is certain."""

    def _take_settled(self, events: Sequence[Event]) -> None:
        match = self.live.source
        for event in events:
            self.session.trace.write_event(match.tick - 1, event, match.state_hash)
        self.on_events(events)

    def command_of(self, seat: Seat, device: Device) -> Command:
        if self.debugger and device.was_pressed(Control.NEXT_CLASS):
            classes = list(self.live.source.rules.classes)
            following = classes.index(self.live.source.class_of(seat.number)) + 1
            self.live.source.send(ChangeClass(seat.number, classes[following % len(classes)]))
        if device.was_pressed(Control.FIND):
            self.live.scene.point_out(seat.number)
        if device.was_pressed(Control.TAUNT):
            self.live.taunts.wanted.append(seat.number)
            if isinstance(self.live.source, OnlineMatch):
                self.live.source.exchange.taunts_to_send |= 1 << seat.number
        command = device.take_command()
        pointer, (first, second) = self.controllers.pointer, self.controllers.devices.keyboards
        has_mouse = device is first and not self.party.seat_of(second)
        if pointer and has_mouse and (at := self.live.scene.place_of(seat.number)):
            return command._replace(aim=unit(pointer - at))
        return command

    def draw(self, blend: float) -> None:
        if self.debugger:
            self.debugger.draw(self.renderer, self.live.scene, blend)
        else:
            self.live.scene.draw(blend)

    @property
    def is_at_rest(self) -> bool:
        return bool(self.live.scene.frame.countdown)

    def pass_spare_time(self, seconds: float) -> None:
        self.live.pass_spare_time(seconds)

    def draw_behind(self) -> None:
        self.live.scene.draw()

    def _keep_secrets(self) -> None:
        """Only when rivals all have phones, so that nobody on a pad sees less than before."""
        people, live = [it for it in self.party if it.device or it.lost], self.live
        is_private = len(people) > 1 and all(map(self.party.is_on_a_phone, people))
        secrets = (
            live.source.ask(AskSecret(it.number)) for it in people if is_private and it.device
        )
        signs = {sign for secret in secrets if secret for sign in secret.signs}
        if signs and not live.unseen:
            self.session.toasts.say("Look at your phone: only you can see your target.", 4)
        live.hide(signs)

    def _rumble(self, event: Event) -> None:
        if event.kind in _RUMBLES and isinstance(event, EntityEvent) and event.who.seat is not None:
            seat = self.party.numbered(event.who.seat)
            if seat and seat.device:
                self.controllers.rumble(seat.device, *_RUMBLES[event.kind])
