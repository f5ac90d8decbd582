"""Training: one player and a dummy."""

from brawler.app import routes
from brawler.app.play.live_match import LiveMatch
from brawler.app.play.training import LESSON, Dojo, Readout, dummy_command
from brawler.app.screens.play.match_base import PlayScreen
from brawler.app.session import Session
from brawler.app.widgets.prompts import draw_hints
from brawler.input.bindings import Button, Control
from brawler.input.devices import Press
from brawler.protocol.command import Give, SetController
from brawler.protocol.events import EntityEvent
from brawler.protocol.units import ticks
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.renderer import LEFT, RIGHT

_READOUT = 214 + 26j
"""Beside the first card."""


class DojoScreen(PlayScreen):
    def __init__(self, session: Session) -> None:
        lobby, device = session.lobby, session.controllers.last_device
        self._seat = lobby.party.seat_of(device) or lobby.join(device) or lobby.party.people[0]
        self._dojo = dojo = Dojo(session.rules, self._seat.number, self._seat.class_id)
        super().__init__(session, LiveMatch(dojo.match, session.renderer), dojo.pupil)
        self._readout = Readout(dojo.pupil)

    def press(self, press: Press) -> None:
        if press.control is Control.START or press.button is Button.ESCAPE:
            self.navigator.open(routes.DojoMenu(self._dojo, self.live))

    def tick(self) -> None:
        if not self.may_tick():
            return
        dojo, match, device = self._dojo, self._dojo.match, self._seat.device
        if dojo.lesson and device:
            dojo.lesson.left_out = device.missing
        step = dojo.lesson.step if dojo.lesson else None
        habit = step.habit if step else dojo.habit
        skill = self.lobby.skill_or_first("normal") if habit == "fights" else None
        if skill != match.skill_of(dojo.dummy):
            self.live.source.send(SetController(dojo.dummy, skill))
        commands = {dojo.dummy: dummy_command(habit, match.perceive(dojo.dummy))}
        if device:
            commands[dojo.pupil] = self.command_of(self._seat, device)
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
        super().draw(blend)
        renderer, device, lesson = (
            self.renderer,
            self._seat.device or self.controllers.last_device,
            self._dojo.lesson,
        )
        renderer.text(self._readout.damage, _READOUT, 20, align=LEFT, width=410)
        renderer.text(
            self._readout.timing, WIDTH - _READOUT.conjugate(), 20, align=RIGHT, width=410
        )
        at = complex(WIDTH / 2, 676)
        menu = "Lesson, classes, dummy and powerups"
        held = len(device.pause_glyphs) > 1
        hints = [(device.pause_glyphs, f"Hold both: {menu.lower()}" if held else menu)]
        if lesson and (step := lesson.step):
            progress = f"{lesson.index + 1}/{len(LESSON)}"
            hints = [
                ([], progress),
                ([device.glyph_of(step.control)], f"{step.words}  ({lesson.done}/{step.times})"),
            ]
        renderer.panel(
            Box.around(at, 600, 46), colours.NIGHT, colours.GOLD if lesson else colours.PANEL, 23
        )
        draw_hints(renderer, hints, at)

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
