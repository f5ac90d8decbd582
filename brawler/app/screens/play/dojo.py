"""Training: everyone on the sofa, and a dummy."""

from brawler.app import routes
from brawler.app.play.debug_keys import DebugKeys
from brawler.app.play.live_match import LiveMatch
from brawler.app.play.training import LESSON, Dojo, Readout, dummy_command
from brawler.app.screens.play.match_base import PlayScreen
from brawler.app.session import Session
from brawler.app.widgets.prompts import draw_hints, hint_width
from brawler.input.bindings import Button, Control
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.protocol.command import Give, SetController
from brawler.protocol.events.base import EntityEvent
from brawler.protocol.units import MOST_SEATS, ticks
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.renderer import LEFT, RIGHT

_READOUT = 214 + 26j
"""Beside the first card."""
_UNDER_THE_CARDS = 14 + 72j
_AFTERMATH = 3


class DojoScreen(PlayScreen):
    def __init__(self, session: Session) -> None:
        lobby, device = session.lobby, session.controllers.last_device
        seat = lobby.party.seat_of(device) or lobby.join(device) or lobby.party.people[0]
        self._seats = lobby.party.people
        self._dojo = dojo = Dojo(session.rules, seat.number, self._classes)
        super().__init__(session, LiveMatch(dojo.match, session.renderer), dojo.pupil)
        self._readouts = {number: Readout(number) for number in range(MOST_SEATS)}
        self._dress()

    @property
    def _classes(self) -> dict[int, str | None]:
        return {seat.number: seat.class_id for seat in self._seats}

    @property
    def _readout(self) -> Readout:
        return self._readouts[self._dojo.pupil]

    @property
    def _device(self) -> Device | None:
        return seat.device if (seat := self.party.numbered(self._dojo.pupil)) else None

    def press(self, press: Press) -> None:
        if press.control is Control.START or press.button is Button.ESCAPE:
            dojo, seat = self._dojo, self.party.seat_of(press.device)
            dojo.chooser = seat.number if seat and seat in self._seats else dojo.pupil
            dojo.pupil = dojo.pupil if dojo.lesson else dojo.chooser
            self.navigator.open(routes.DojoMenu(dojo, self.live))

    def tick(self) -> None:
        if not self.may_tick():
            return
        self._take_in_newcomers()
        self._play_again_if_over()
        self._follow_restart()
        dojo, match = self._dojo, self._dojo.match
        if dojo.lesson and self._device:
            dojo.lesson.left_out = self._device.missing
        commands = {it.number: self.command_of(it, it.device) for it in self._seats if it.device}
        if dojo.dummy is not None:
            step = dojo.lesson.step if dojo.lesson else None
            habit = step.habit if step else dojo.habit
            skill = self.lobby.skill_or_first("normal") if habit == "fights" else None
            if skill != match.skill_of(dojo.dummy):
                self.live.source.send(SetController(dojo.dummy, skill))
            commands[dojo.dummy] = dummy_command(habit, match.perceive(dojo.dummy))
        events = self.play(commands)
        dojo.classes = {seat: match.class_of(seat) for seat in dojo.classes}
        window = (
            match.rules.combat.block.parry
            * match.rules.classes[dojo.classes[dojo.pupil]].parry_window
        )
        self._readout.note(events, match.tick, ticks(window))
        self._teach(
            [
                each.kind
                for each in events
                if isinstance(each, EntityEvent) and each.who.seat == dojo.pupil
            ]
        )

    def draw(self, blend: float) -> None:
        self._follow_restart()
        super().draw(blend)
        renderer, device, lesson = (
            self.renderer,
            self._device or self.controllers.last_device,
            self._dojo.lesson,
        )
        if not self._dojo.drill.mode:  # A mode needs the room for its own counters.
            self._draw_readouts()
        at = complex(WIDTH / 2, 676)
        menu = "Lesson, classes, powerups, mutators and modes"
        held = len(device.pause_glyphs) > 1
        hints = [(device.pause_glyphs, f"Hold both: {menu.lower()}" if held else menu)]
        if lesson and (step := lesson.step):
            progress = f"{lesson.index + 1}/{len(LESSON)}"
            hints = [
                ([], progress),
                ([device.glyph_of(step.control)], f"{step.words}  ({lesson.done}/{step.times})"),
            ]
        elif self._dojo.drill.mode:
            about = self._dojo.match.mode_rules.about
            hints = [([], about), (device.pause_glyphs, "Hold both: menu" if held else "Menu")]
        words = sum(hint_width(renderer, hint) for hint in hints)
        box = Box.around(at, min(WIDTH - 20, max(600, round(words) + 70)), 46)
        renderer.panel(box, colours.NIGHT, colours.GOLD if lesson else colours.PANEL, 23)
        draw_hints(renderer, hints, at)

    def _draw_readouts(self) -> None:
        renderer = self.renderer
        damage, left = self._readout.damage, _READOUT
        if len(self._seats) > 1:
            name = self.live.scene.player_styles[self._dojo.pupil].name
            damage, left = f"{name}: {damage}", _UNDER_THE_CARDS
        renderer.text(damage, left, 20, align=LEFT, width=410 if left == _READOUT else 600)
        renderer.text(self._readout.timing, WIDTH - left.conjugate(), 20, align=RIGHT, width=410)

    def rules_changed(self) -> None:
        self._follow_restart()
        super().rules_changed()

    def _take_in_newcomers(self) -> None:
        if newcomers := [seat for seat in self.party.people if seat not in self._seats]:
            self._seats = [*self._seats, *newcomers]
            self._dojo.seat(self.session.rules, self._classes)

    def _play_again_if_over(self) -> None:
        match = self._dojo.match
        if match.result and match.tick > match.result.ticks + ticks(_AFTERMATH):
            self._dojo.play_again(self.session.rules)

    def _follow_restart(self) -> None:
        if self.live.source is not self._dojo.match:
            self.live = LiveMatch(self._dojo.match, self.renderer)
            if self.debugger:
                self.debugger = DebugKeys(self._dojo.match, self._dojo.pupil)
            self._dress()

    def _dress(self) -> None:
        """The dummy may stand in the seat of a bot, or of someone without a pad."""
        personas = self.lobby.personas()
        self.live.dress({seat.number: personas[seat.number] for seat in self._seats})

    def _teach(self, kinds: list[str]) -> None:
        dojo, session = self._dojo, self.session
        if dojo.lesson is None or not dojo.lesson.note(kinds):
            return
        session.audio.play("menu.confirm")
        powerups = session.rules.powerups
        if dojo.lesson.step is None:
            dojo.lesson = None
            session.toasts.say("That is all of it. Go and fight!")
        elif dojo.lesson.step.control is Control.USE and powerups:
            self.live.source.send(
                Give(dojo.pupil, max(powerups, key=lambda name: powerups[name].beginner))
            )
