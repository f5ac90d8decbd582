"""Every hat, and what earns those that a player lacks."""

from functools import partial

from brawler.app.lobby.party import Seat
from brawler.app.screens.dialog import Dialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.widgets.icon import draw_icon
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.storage.profiles.records import Profile
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.spots import Spot
from brawler.view.renderer import MIDDLE
from brawler.view.sprites.skeleton import SpriteKey

_COLUMNS, _ROWS = 8, 4
_CELL, _PITCH = Box(334, 104, 110, 133), 117 + 141j
_STAND = Box(18, 104, 304, 556)
_STEPS = {Button.LEFT: -1, Button.RIGHT: 1, Button.UP: -_COLUMNS, Button.DOWN: _COLUMNS}
_NEW_CLASS_EVERY = 2.0


class HatsScreen(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._wardrobe, self._hats = session.wardrobe, list(session.wardrobe.hats)
        self._index = self._whose = 0
        first = self.party.seat_of(self.controllers.last_device)
        seats = sorted(self.party.people, key=lambda seat: seat is not first)
        playing = [seat.profile for seat in seats]
        others = [it for it in self.lobby.profile_store.profiles.values() if it.id not in playing]
        self._owners: list[Profile | Seat] = [*map(self._wardrobe.owner, seats), *others]
        self._owners = self._owners or [Seat(0)]

    def press(self, press: Press) -> None:
        if press.button in BACKWARD:
            self.navigator.close()
        elif press.button is Button.SOUTH:
            self._whose = (self._whose + 1) % len(self._owners)
        elif self._hats:
            self._index = (self._index + _STEPS.get(press.button, 0)) % len(self._hats)

    def draw(self, blend: float) -> None:
        owner, on_a_page = self._owners[self._whose], _COLUMNS * _ROWS
        self.draw_dialog("Hats")
        first = self._index - self._index % on_a_page
        for place, hat in enumerate(self._hats[first : first + on_a_page]):
            row, column = divmod(place, _COLUMNS)
            box = _CELL.moved(complex(column * _PITCH.real, row * _PITCH.imag))
            self.renderer.mark(Spot(box, hover=partial(self._point_at, first + place)))
            self._draw_cell(owner, hat, box, chosen=first + place == self._index)
        if self._hats:
            self._draw_stand(owner, self._hats[self._index])
        another = [(Button.SOUTH, "Next player")] if len(self._owners) > 1 else []
        self.draw_prompts(*another, (Button.EAST, "Back"))

    def _point_at(self, index: int) -> None:
        self._index = index

    def _draw_cell(self, owner: Profile | Seat, hat: str, box: Box, *, chosen: bool) -> None:
        renderer, entry, has = (
            self.renderer,
            self._wardrobe.hats[hat],
            self._wardrobe.has(owner, hat),
        )
        top = box.corner + box.width / 2
        edge = colours.GOLD if chosen else colours.PANEL
        renderer.panel(box, colours.PANEL if has else colours.NIGHT, edge, 14)
        renderer.ellipse(top + 50j, 42, colours.SOFT if has else colours.PANEL)
        draw_icon(renderer, f"hats/{hat}", top + 50j, 62, opacity=1 if has or chosen else 0.4)
        ink = colours.PAPER if has else colours.SOFT
        renderer.text(entry.name, top + 105j, 16, ink, width=box.width - 10)
        if entry.feat and not has:
            renderer.keyed_sprite(SpriteKey("ui/lock"), top + 36 + 20j)
            bar = Box.around(top + 121j, 80, 6)
            renderer.bar(bar, 1, colours.INK)
            renderer.bar(bar, owner.feats.get(hat, 0) / entry.feat.times, colours.GOLD)

    def _draw_stand(self, owner: Profile | Seat, hat: str) -> None:
        renderer, wardrobe, top = self.renderer, self._wardrobe, _STAND.corner + _STAND.width / 2
        entry, room = wardrobe.hats[hat], _STAND.width - 28
        renderer.panel(_STAND, colours.NIGHT, colours.PANEL, 16)
        name = owner.name if isinstance(owner, Profile) else f"{owner.name}, a guest"
        renderer.text(name, top + 32j, 30, colours.GOLD, width=room)
        count = f"{len(wardrobe.hats_of(owner))} of {len(self._hats)} hats"
        renderer.text(count, top + 64j, 19, colours.SOFT)
        classes = list(self.session.rules.classes.values())
        kind = classes[int(self.age / _NEW_CLASS_EVERY) % len(classes)]
        look = renderer.palette[0]._replace(hat=hat).wearing(f"fighters/{kind.look}")
        renderer.ellipse(top + 210j, 112, colours.mix(colours.PANEL, colours.MUTED, 0.5))
        renderer.keyed_sprite(renderer.library.key(look, seconds=self.age, size=2.6), top + 310j)
        renderer.text(entry.name, top + 356j, 28, width=room)
        about = entry.feat.about if entry.feat else "Free for everyone."
        renderer.paragraph(about, Box(_STAND.left + 14, top.imag + 380, room, 76), 20, align=MIDDLE)
        if entry.feat is None or wardrobe.has(owner, hat):
            state, ink = "Wear it in character select", colours.GOOD
        elif entry.feat.in_one_round or entry.feat.times == 1:
            state, ink = "Locked", colours.GOLD
        else:
            state, ink = f"Locked: {owner.feats.get(hat, 0)} of {entry.feat.times}", colours.GOLD
        renderer.text(state, top + 476j, 20, ink, width=room)
        if isinstance(owner, Seat):
            advice = "A guest's hats last the evening. A profile keeps them."
            box = Box(_STAND.left + 14, top.imag + 502, room, 42)
            renderer.paragraph(advice, box, 16, colours.SOFT, MIDDLE)
