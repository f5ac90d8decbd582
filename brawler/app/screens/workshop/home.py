"""Begins an arena, opens one, or leads on to the mods."""

from functools import partial

from brawler.app import routes
from brawler.app.screens.playlists.asking import AskingForm
from brawler.app.session import Session
from brawler.app.widgets.arena_preview import preview_of
from brawler.app.widgets.form import Row, stepped
from brawler.app.workshop.editing import EDITED, Editing
from brawler.mapmaking.generator import generate_arena
from brawler.mapmaking.sketch import Sketch, blank_sketch
from brawler.protocol.setup import SetupError
from brawler.rules.maps.arenas import Arena
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.svg_raster import Sprite

_PICTURE, _USUAL_PLAYERS = Box(716, 104, 524, 295), 4


class WorkshopScreen(AskingForm):
    title, is_overlay = "Workshop", False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shelf, self._copied = session.arenas, next(iter(session.rules.arenas))
        self._drafts, self._own = self._shelf.drafts(), self._shelf.own()
        self._pictures: dict[str, Sprite | None] = {}

    def rows(self) -> list[Row]:
        arenas = self.session.rules.arenas
        self._copied = self._copied if self._copied in arenas else next(iter(arenas))
        return [
            Row(
                "New arena",
                choose=self._begin,
                about="Paint it, try it with one press, and share it.",
            ),
            Row("Generate one", choose=self._generate, about="A new arena to start from."),
            Row(
                "Open a copy of",
                arenas[self._copied].name,
                lambda step: setattr(self, "_copied", stepped(list(arenas), self._copied, step)),
                lambda: self._open(self._shelf.new_id(), arenas[self._copied]),
            ),
            Row(
                "Mods",
                str(len(self.session.mods.mods)),
                choose=partial(self.navigator.open, routes.Mods()),
            ),
            *(
                Row(
                    arena.name,
                    "Not saved" if name in self._drafts else "",
                    choose=partial(self._resume, name),
                )
                for name, arena in self._yours.items()
            ),
        ]

    def go_back(self) -> None:
        self.navigator.go(routes.MainMenu())

    def draw(self, blend: float) -> None:
        self.draw_behind()
        super().draw(blend)

    def draw_aside(self) -> None:
        shown = [None, None, self._copied, None, *self._yours][self.form.index] or self._copied
        renderer = self.renderer
        renderer.panel(
            Box.around(_PICTURE.centre, _PICTURE.width + 16, _PICTURE.height + 16),
            colours.INK,
            colours.PANEL,
            12,
        )
        if picture := self._picture_of(shown):
            renderer.sprite(picture, _PICTURE.corner)
        else:
            renderer.text("It has faults to mend.", _PICTURE.centre, 22, colours.SOFT)

    @property
    def _yours(self) -> dict[str, Arena]:
        arenas = self.session.rules.arenas
        return {name: arenas[name] for name in self._own if name in arenas} | self._drafts

    def _picture_of(self, name: str) -> Sprite | None:
        if name not in self._pictures:
            rules = self.session.rules
            arena, self._pictures[name] = self._yours.get(name) or rules.arenas[name], None
            if not Sketch.of(arena, rules.terrain).flaws(rules):
                with_it = rules.changed(arenas={EDITED: arena})
                self._pictures[name] = preview_of(self.renderer, with_it, EDITED, _PICTURE)
        return self._pictures[name]

    def _begin(self) -> None:
        self._open(
            self._shelf.new_id(),
            blank_sketch(self.session.rules).as_arena(self.session.rules.terrain),
        )

    def _generate(self) -> None:
        try:
            arena = generate_arena(
                self.session.rules, self.lobby.luck.below(1 << 30), _USUAL_PLAYERS
            )
        except SetupError as error:
            self.session.toasts.say(str(error))
        else:
            self._open(self._shelf.new_id(), arena)

    def _resume(self, name: str) -> None:
        def throw_away() -> None:
            if not self.session.host_only.refuses("throw a draft away"):
                self._shelf.keep_draft(name, None)
                del self._drafts[name]
                self._pictures.pop(name, None)

        go_on = partial(self._open, name, self._yours[name])
        if name in self._drafts:
            self.ask(
                "It has changes that are not saved",
                {"Go on with it": go_on, "Throw them away": throw_away},
            )
        else:
            go_on()

    def _open(self, name: str, arena: Arena) -> None:
        if self.session.host_only.refuses("edit an arena"):
            return
        lobby, sketch = self.lobby, Sketch.of(arena, self.session.rules.terrain)
        editing = Editing(name, sketch, lambda: lobby.rules, self._shelf.keep_draft)
        editing.saved = sketch if name in self._own and name not in self._drafts else None
        self.navigator.go(routes.Editor(editing))
