"""A village run: a match with build menus, an elder and a save at each dawn."""

from collections.abc import Sequence
from typing import cast

from brawler.app.lobby.party import Seat
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.play.fight import FightScreen
from brawler.app.session import Session
from brawler.app.village.autosave import Autosave
from brawler.app.village.build_menu import BuildMenu, MenuResult
from brawler.app.village.build_menu_view import BuildMenuView
from brawler.app.village.dawn_dialogue import DawnDialogue
from brawler.app.village.hero_seats import HeroSeats
from brawler.app.village.saved_run import SaveSlot, keeps_a_save
from brawler.app.widgets.hints_in_play import HintsInPlay
from brawler.app.widgets.prompts import Hint
from brawler.input.bindings import Button, Control
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.modes.village.events import Dawned, NightFell
from brawler.modes.village.queries import AskHero, AskRun
from brawler.modes.village.rules import VillageRules
from brawler.protocol.command import IDLE, Buy, Command
from brawler.protocol.events.base import Event
from brawler.protocol.events.powers import ChampionCame
from brawler.protocol.units import TICK_RATE, ticks
from brawler.protocol.village import READY, SeenLoot

_DAY_TUNE = "village_day"
_REFRESH_EVERY = 4
"""Ticks. Working out a hero's offers costs too much to do for eight in every one."""
_NOTICED_WITHIN = 1.8
_HOLD_TO_BUILD = 0.6
_IDLE = 10.0
"""Seconds after which someone whom everyone else is waiting for counts as ready."""


class VillageScreen(FightScreen):
    tune = _DAY_TUNE

    def __init__(self, session: Session, live: LiveMatch, slot: SaveSlot | None) -> None:
        super().__init__(session, live)
        self._match = live.source
        self.menus: dict[Seat, BuildMenu] = {}
        self._menu_view, self._build_hints = BuildMenuView(self.renderer), HintsInPlay()
        self.elder, self._by_day = DawnDialogue(), False
        self._loot_beside: dict[Seat, SeenLoot] = {}
        self._holding_south: set[Seat] = set()
        """Those who have pressed it outside their menu, and stood still since."""
        self._stirred: dict[Seat, int] = {}
        """The tick at which each player last did anything."""
        self.seats, self._autosave = HeroSeats(self.lobby, live), None
        if slot and keeps_a_save(self._match.mode):
            self._autosave = Autosave(self.seats, slot, self._match.setup.seed)

    @property
    def _rules(self) -> VillageRules:
        return cast(VillageRules, self._match.mode_rules)

    def greeting(self, seat: Seat, device: Device) -> str:
        return f"{device.name} is now {seat.name}, and joins the defence."

    def tick(self) -> None:
        self.seats.admit_latecomers()
        super().tick()

    def press(self, press: Press) -> None:
        seat, button = self.party.seat_of(press.device), press.button
        if seat in self.menus and button not in (Button.START, Button.ESCAPE):
            menu = self.menus[seat]
            self._carry_out(menu.press(button))
            if not menu.is_open:
                del self.menus[seat]
                press.device.forget_presses()
        elif seat and button is Button.EAST and self._by_day and self.elder.lines:
            self.elder.skip()
            press.device.forget_presses()
        elif seat and self._by_day and _opens_menu(press):
            self._open_menu(seat)
        else:
            if seat and button is Button.SOUTH:
                self._holding_south.add(seat)
            super().press(press)

    def command_of(self, seat: Seat, device: Device) -> Command:
        command = super().command_of(seat, device)
        if command != IDLE or seat not in self._stirred:
            self._stirred[seat] = self._match.tick
        if (self._match.tick + seat.number) % _REFRESH_EVERY == 0:
            self._refresh(seat)
        if not self._by_day or device.move or device.held_for(Button.EAST):
            self._holding_south.discard(seat)
        elif seat in self._holding_south and device.held_for(Button.SOUTH) >= _HOLD_TO_BUILD:
            self._open_menu(seat)
        if (menu := self.menus.get(seat)) is None:
            return command
        self._carry_out(menu.tick(device))
        return menu.command()

    def on_events(self, events: Sequence[Event]) -> None:
        run, audio = self._match.ask(AskRun()), self.session.audio
        assert run
        playing = not self._match.frame().countdown and self._match.result is None
        self._by_day = playing and run.by_day
        self.seats.hear(events)
        if self._autosave:
            self._autosave.note(events, run)
        for event in events:
            if isinstance(event, Dawned):
                audio.tune = _DAY_TUNE
                self.elder.greet(self._rules, run)
                self.seats.change_classes()  # A dawn is the village's next round.
            elif isinstance(event, NightFell):
                audio.tune = self.next_battle_tune()
                self.menus, self.elder.lines = {}, []
            elif isinstance(event, ChampionCame):
                audio.raise_tension()
        self.menus = {seat: it for seat, it in self.menus.items() if seat.device and it.is_open}
        self._loot_beside = {seat: it for seat, it in self._loot_beside.items() if seat.device}
        if self._by_day:
            self.elder.tick()
            self._ready_the_idle()
        self.shows_tips = not self._by_day
        super().on_events(events)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        renderer, scene = self.renderer, self.live.scene
        if self._by_day:
            self.elder.draw(renderer, self.controllers.last_device, scene.bodies)
        elder = self.elder.boxes
        menus = self._menu_view.draw(scene, self.menus, self._loot_beside.values(), elder)
        hints = {
            seat.number: _build_hint(seat.device)
            for seat in self.party.people
            if self._by_day and seat.device and "Build" not in seat.taught
        }
        self._build_hints.draw(renderer, scene, hints, [*menus, *elder])

    def _ready_the_idle(self) -> None:
        match = self._match
        if match.tick % TICK_RATE:
            return
        cards = match.frame().cards
        ready = {card.seat for card in cards if any(it.id == READY for it in card.counters)}
        waited_for = [seat for seat in self.playing if seat.number not in ready]
        idle = (match.tick - self._stirred.get(it, match.tick) > ticks(_IDLE) for it in waited_for)
        if any(seat.number in ready for seat in self.party.players) and all(idle):
            for seat in waited_for:
                match.send(Buy(seat.number, READY))

    def _open_menu(self, seat: Seat) -> None:
        self._holding_south.discard(seat)
        if hero := self._match.ask(AskHero(seat.number)):
            self.menus[seat] = BuildMenu(self._match, seat.number, hero, self._rules.building.reach)
            seat.taught.add("Build")
            self._loot_beside.pop(seat, None)
            self.session.audio.play("menu.confirm")

    def _refresh(self, seat: Seat) -> None:
        self._loot_beside.pop(seat, None)
        if menu := self.menus.get(seat):
            menu.refresh()
        elif (hero := self._match.ask(AskHero(seat.number))) and (self._by_day or not hero.moving):
            for loot in hero.loot:
                if abs(loot.at - hero.at) < _NOTICED_WITHIN:
                    self._loot_beside[seat] = loot

    def _carry_out(self, result: MenuResult | None) -> None:
        if result:
            self.session.audio.play(result.sound)
            if result.order:
                self._match.send(result.order)


def _opens_menu(press: Press) -> bool:
    """With no Use button, South at a standstill does it at once. On the run it still dashes."""
    device = press.device
    if device.glyph_of(Control.USE):
        return press.control is Control.USE
    return press.button is Button.SOUTH and not device.move


def _build_hint(device: Device) -> Hint:
    if use := device.glyph_of(Control.USE):
        return [use], "Build"
    return [device.source_of(Button.SOUTH)], "Build, standing still"
