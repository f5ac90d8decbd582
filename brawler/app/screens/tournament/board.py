"""Between bouts: how the tournament stands, and who takes which pad."""

import math

from brawler.app import routes
from brawler.app.lobby.party import Seat
from brawler.app.screens.screen import FORWARD, Screen
from brawler.app.screens.tournament.bout import bout_objection
from brawler.app.screens.tournament.charts import draw_bracket, draw_queue
from brawler.app.session import Session
from brawler.app.widgets.form import stepped
from brawler.app.widgets.holds import Holds
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.protocol.units import TICK_RATE
from brawler.view.fx.weather import celebration, draw_weather
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.hud.nameplates import draw_marker
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

_DEAF_FOR = 1.0
"""The last bout's mashing must not ready the next one's players."""
_WAITS = 20.0
"""Seconds for the others, once anybody is ready."""
_STAGES = ("The final", "Semi-finals", "Quarter-finals", "First round")
_SIDES = {Button.LEFT: -1, Button.RIGHT: 1}


class BoardScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._tournament, self._holds = session.tournament, Holds()
        self._ready: set[Seat] = set()
        self._left = _WAITS
        self._champion = game.champion if (game := self._tournament.game) else None
        self.tune = "victory" if self._champion else self.tune
        self.party.under_way = False
        self._seat_the_next()

    def press(self, press: Press) -> None:
        seat, button = self.party.seat_of(press.device), press.button
        if self.age < _DEAF_FOR:
            return
        self._holds.press(press)
        if button is Button.ESCAPE or (press.by_mouse and button is Button.EAST):
            self.navigator.go(routes.Entries())
        elif seat and button in FORWARD:
            self._ready.add(seat)
        elif seat and button is Button.EAST:
            self._ready.discard(seat)
        elif seat and button in _SIDES and seat.number in self._bout and seat not in self._ready:
            classes, name = self._tournament.classes, self._bout[seat.number]
            classes[name] = stepped(list(self.session.rules.classes), classes[name], _SIDES[button])

    def tick(self) -> None:
        self.session.attract_mode.tick()
        self._seat_the_next()
        self._ready = {seat for seat in self._ready if seat.device}
        self._left = self._left - 1 / TICK_RATE if self._ready else _WAITS
        is_set = self._bout.keys() <= {seat.number for seat in self._ready}
        if self._holds.take(Button.EAST):
            self.navigator.go(routes.Entries())
        elif self._bout and (is_set or self._left <= 0):
            if objection := bout_objection(self.session, self._bout):
                self.session.toasts.say(objection, 5)
                self._ready.clear()
            else:
                self.navigator.go(routes.Bout())

    def draw(self, blend: float) -> None:
        renderer, tournament = self.renderer, self._tournament
        styles = self.lobby.player_styles(renderer.palette, teams=False)
        self.session.attract_mode.draw(blend, 0.88)
        if self._champion:
            draw_weather(renderer, celebration([it.colour for it in styles]), self.age)
        renderer.keyed_sprite(SpriteKey("ui/ribbon"), complex(WIDTH / 2, 56))
        renderer.text(self._title(), complex(WIDTH / 2, 49), 34, width=560)
        up = {name: styles[seat].colour for seat, name in self._bout.items()}
        if tournament.bracket:
            draw_bracket(renderer, tournament.bracket, up)
        elif tournament.line:
            draw_queue(renderer, tournament.line, up)
        pitch = min(250, (WIDTH - 12) // max(1, len(self._bout)))
        for place, (seat, name) in enumerate(self._bout.items()):
            across = (place - (len(self._bout) - 1) / 2) * pitch
            box = Box.around(complex(WIDTH / 2 + across, 553), pitch - 8, 180)
            self._draw_card(seat, name, styles[seat], box)
        if self._champion:
            self._draw_fighter(self._champion, "victory", colours.GOLD, 2.2, WIDTH / 2 + 630j)
        renderer.text(self._status(), complex(WIDTH / 2, 658), 19, colours.GOLD, width=WIDTH - 40)
        playing = [(Button.SOUTH, "Ready"), *((side, "Class") for side in _SIDES)]
        leave = "Hold: leave" if self._champion else "Hold: names, rules, or leave"
        self.draw_prompts(*playing * bool(self._bout), (Button.EAST, leave))

    def _seat_the_next(self) -> None:
        """Pads may come and go. Each name starts on a class that few others have."""
        classes, known = self._tournament.classes, self.session.rules.classes
        self._bout = self._tournament.next_bout([seat.number for seat in self.party.people])
        for name in filter(None, (*self._bout.values(), self._champion)):
            if classes.get(name) not in known:
                classes[name] = min(known, key=list(classes.values()).count)

    def _title(self) -> str:
        if self._champion:
            return f"{self._champion} is the champion!"
        if (bracket := self._tournament.bracket) and (place := bracket.next_place):
            return _STAGES[len(bracket.columns) - 1 - place[0]]
        return "Winner stays"

    def _status(self) -> str:
        if not self._bout:
            return "" if self._champion else "It takes two pads. Press a button on another."
        if self._ready:
            return f"The bout begins in {max(1, math.ceil(self._left))} s, or when all are ready"
        return "Pass the pads, choose a class, and get ready"

    def _draw_card(self, seat: int, name: str, style: PlayerStyle, box: Box) -> None:
        renderer, top, inner = self.renderer, box.corner + box.width / 2, box.width - 16
        is_ready = self.party.numbered(seat) in self._ready
        fill = colours.mix(colours.NIGHT, style.colour, 0.2 if is_ready else 0.05)
        renderer.panel(box, fill, style.colour, 14)
        self._draw_fighter(name, "victory" if is_ready else "idle", style.colour, 1.0, top + 144j)
        draw_marker(renderer, seat, style, box.corner + 20 + 110j, 1.25)
        renderer.text(name, top + 20j, 24, width=inner)
        before = self._tournament.holders.get(seat)
        verb, giver = ("keeps", None) if before == name else ("takes", before)
        renderer.text(f"{verb} pad {seat + 1}", top + 44j, 18, colours.GOLD, width=inner)
        renderer.text(f"from {giver}" if giver else "", top + 63j, 15, colours.SOFT, width=inner)
        if is_ready:
            renderer.text("Ready!", top + 162j, 22, colours.GOOD)
        elif kind := self.session.rules.classes.get(self._tournament.classes[name]):
            renderer.text(kind.name, top + 162j, 18, width=inner - 30)
            for side in _SIDES.values():
                arrow = renderer.library.key("effects/chevron", facing=side, tint=style.colour)
                renderer.keyed_sprite(arrow, top + 162j + side * (inner / 2 - 6))

    def _draw_fighter(self, name: str, pose: str, tint: str, size: float, feet: complex) -> None:
        if kind := self.session.rules.classes.get(self._tournament.classes[name]):
            look = f"fighters/{kind.look}"
            key = self.renderer.library.key(look, pose, 0, self.age, tint=tint, size=size)
            self.renderer.keyed_sprite(key, feet)
