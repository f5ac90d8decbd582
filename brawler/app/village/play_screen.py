"""A village run: a match with wheels, an elder and a save at each dawn."""

from brawler.app.lobby.party import Seat
from brawler.app.screens.play.fight import BATTLE_TUNES, FightScreen
from brawler.app.session import Session
from brawler.app.village.autosave import Autosave
from brawler.app.village.build_menu import BuildMenu, MenuResult
from brawler.app.village.build_menu_view import BuildMenuView
from brawler.app.village.dawn_dialogue import DawnDialogue
from brawler.app.widgets.prompts import draw_hint_under
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.modes.village.events import Dawned, NightFell
from brawler.modes.village.queries import AskRun
from brawler.modes.village.rules import village_rules
from brawler.protocol.command import Command
from brawler.protocol.events import ChampionCame, Event
from brawler.protocol.perception import Perception
from brawler.protocol.village import SeenLoot, VillageInfo

_DAY_TUNE = "village_day"
_LOOKS_EVERY = 4
_NOTICED_WITHIN = 1.8


class VillageScreen(FightScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.tune = _DAY_TUNE
        self.wheels: dict[Seat, BuildMenu] = {}
        self.elder, self._autosave = DawnDialogue(), Autosave(session, self.live.match)
        self._notices: dict[Seat, SeenLoot] = {}

    @property
    def by_day(self) -> bool:
        live = not self.live.scene.frame.countdown and self.live.match.result is None
        return live and (run := self.live.match.ask(AskRun())) is not None and run.by_day

    def press(self, press: Press) -> None:
        seat, button = self.party.seat_of(press.device), press.button
        if seat in self.wheels and button not in (Button.START, Button.ESCAPE):
            wheel = self.wheels[seat]
            self._follow(wheel.press(button))
            if not wheel.is_open:
                del self.wheels[seat]
                press.device.forget_presses()
        elif seat and button is Button.NORTH and self.by_day and (sees := self._sees(seat)):
            self.wheels[seat] = BuildMenu(
                seat.number, sees, village_rules(self.live.match.rules).building.reach
            )
            seat.taught.add("wheel")
            self._notices.pop(seat, None)
            self.session.audio.play("menu.confirm")
        elif seat and button is Button.EAST and self.by_day and self.elder.lines:
            self.elder.skip()
            press.device.forget_presses()
        else:
            super().press(press)

    def command_of(self, seat: Seat, device: Device) -> Command:
        command, wheel = super().command_of(seat, device), self.wheels.get(seat)
        if (self.live.match.tick + seat.number) % _LOOKS_EVERY == 0:
            self._look_round(seat)
        if wheel is None:
            return command
        self._follow(wheel.tick(device))
        return wheel.command()

    def heed(self, events: list[Event]) -> None:
        self._autosave.note(events)
        audio = self.session.audio
        for event in events:
            if isinstance(event, Dawned) and (run := self.live.match.ask(AskRun())):
                audio.tune = _DAY_TUNE
                self.elder.greet(village_rules(self.live.match.rules), run)
            elif isinstance(event, NightFell):
                audio.tune = BATTLE_TUNES[event.number % len(BATTLE_TUNES)]
                self.wheels, self.elder.lines = {}, []
            elif isinstance(event, ChampionCame) and audio.tune in BATTLE_TUNES:
                audio.tune = f"{audio.tune}_tense"
        self.wheels = {seat: wheel for seat, wheel in self.wheels.items() if seat.device}
        self._notices = {seat: find for seat, find in self._notices.items() if seat.device}
        if self.by_day:
            self.elder.tick()
        self.shows_tips = not self.by_day
        super().heed(events)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        renderer, scene = self.renderer, self.live.scene
        if self.by_day:
            self.elder.draw(renderer, self.session.last_device)
        for seat in self.party.people if self.by_day else ():
            if seat.device and "wheel" not in seat.taught and (feet := scene.place_of(seat.number)):
                draw_hint_under(renderer, ([seat.device.source_of(Button.NORTH)], "Build"), feet)
        BuildMenuView(renderer, scene, self.live.player_styles).draw(
            self.wheels, self._notices.values()
        )

    def _sees(self, seat: Seat) -> Perception | None:
        return self.live.match.perceive(seat.number)

    def _look_round(self, seat: Seat) -> None:
        self._notices.pop(seat, None)
        if (sees := self._sees(seat)) is None or not isinstance(sees.briefing, VillageInfo):
            self.wheels.pop(seat, None)
        elif wheel := self.wheels.get(seat):
            wheel.look_round(sees)
        elif not sees.me.velocity or self.by_day:
            for find in sees.briefing.finds():
                if abs(find.at - sees.me.at) < _NOTICED_WITHIN:
                    self._notices[seat] = find

    def _follow(self, outcome: MenuResult | None) -> None:
        if outcome:
            self.session.audio.play(outcome.sound)
            self.live.orders += [outcome.order] if outcome.order else []
