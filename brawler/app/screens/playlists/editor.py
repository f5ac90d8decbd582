"""Builds a playlist: its name, its settings, and on pages of their own, what it draws from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from brawler.app import routes
from brawler.app.screens.playlists.asking import AskingForm
from brawler.app.screens.playlists.card import drafts, draw_card, often
from brawler.app.screens.playlists.plan import Plan, Pool
from brawler.app.session import Session
from brawler.app.shell.launch import choosing_playlist
from brawler.app.widgets.form import Form, Row, choice_row, on_off
from brawler.rules.playlists import Playlist

_NEW_NAME = "My playlist"
_TARGETS, _ROULETTES = (10, 15, 25, 40, 60, 80, 100, 120), (0.0, 0.2, 0.4, 0.7, 1.0)


class PlaylistEditorScreen(AskingForm):
    def __init__(self, session: Session, start: str | None, is_new: bool) -> None:
        super().__init__(session)
        self._start, self._is_new, self._shelf = start, is_new, session.playlists
        playlist = session.rules.playlists.get(start or "") or Playlist(name=_NEW_NAME)
        if is_new:
            playlist = playlist.model_copy(update={"name": self._free_name()})
        self._plan = Plan(session.rules, playlist, self._shelf.lasts)
        self._main, self._page = self.form, ""
        self._turn_to("")

    def rows(self) -> list[Row]:
        if self._page:
            return _rows_of(self._plan.pools[self._page])
        pools, row = self._plan.pools, self._setting
        return [
            Row("Name…", self._plan.settings["name"], choose=self._rename),
            *(
                Row(
                    f"{kind.capitalize()}…",
                    "All" if pool.is_whole else f"{len(pool.on)} of {len(pool.offered)}",
                    choose=partial(self._turn_to, kind),
                    about=f"The {kind} that its rounds are drawn from.",
                )
                for kind, pool in pools.items()
            ),
            row("Roulette", "roulette", _ROULETTES, often, "How often a round has a mutator."),
            row("New arenas", "generated", _ROULETTES, often, "How often one is generated afresh."),
            row("Length", "target", _TARGETS, "{} points".format, "For round wins and kills."),
            row("Charms", "draft_every", (0, 1, 2, 3), drafts, "Those who trail draft them."),
            row("Vote", "vote", (False, True), on_off, "Players choose between two next rounds."),
            Row("Save", choose=self._save, about="It is kept, and is the one that is played next."),
        ]

    def go_back(self) -> None:
        if self._page in ("modes", "arenas") and not self._plan.pools[self._page].on:
            self._plan.pools[self._page].on.update(self._plan.pools[self._page].offered)
            self.session.toasts.say(f"A playlist needs some {self._page}, so all are on again.")
        if self._page:
            self._turn_to("")
        elif self._plan.changed:
            answers = {"Save it": self._save, "Throw it away": self.navigator.close}
            self.ask("Keep what you changed?", answers)
        else:
            self.navigator.close()

    def draw_aside(self) -> None:
        draw_card(self.renderer, self._plan)

    def _turn_to(self, page: str) -> None:
        self._page, self.form = page, Form(self.rows, self.box) if page else self._main
        self.title = page.capitalize() or ("New playlist" if self._is_new else "Change a playlist")

    def _setting(
        self, label: str, key: str, choices: Sequence[Any], show: Callable[[Any], str], about: str
    ) -> Row:
        settings = self._plan.settings
        change = partial(settings.__setitem__, key)
        return choice_row(label, settings[key], choices, change, show, about)

    def _free_name(self) -> str:
        taken = {playlist.name for playlist in self.session.rules.playlists.values()}
        names = (f"{_NEW_NAME} {number}" for number in range(2, len(taken) + 3))
        return next(name for name in (_NEW_NAME, *names) if name not in taken)

    def _rename(self) -> None:
        rename = partial(self._plan.settings.__setitem__, "name")
        self.navigator.open(routes.NameEntry(self.controllers.last_device, rename))

    def _save(self) -> None:
        if not self._is_new and self.session.host_only.refuses("save over a playlist"):
            return
        if self.attempt(self._write):
            self.navigator.close()

    def _write(self) -> None:
        """If it has been deleted meanwhile, it is saved as a new one."""
        start = self._start if self._start in self.session.rules.playlists else None
        if start and not self._is_new:
            self._plan.save_over(self._shelf, saved := start)
        else:
            saved = self._plan.save_as_new(self._shelf, start)
        self.session.preferences.set_rules(choosing_playlist(saved))


def _rows_of(pool: Pool) -> list[Row]:
    def switch(name: str, _step: int) -> None:
        pool.on ^= {name}

    def switch_all() -> None:
        pool.on = set() if pool.is_whole else set(pool.offered)

    return [
        Row("Switch all off" if pool.is_whole else "Switch all on", choose=switch_all),
        *(
            Row(entry.name, on_off(name in pool.on), partial(switch, name), about=entry.about)
            for name, entry in pool.offered.items()
        ),
    ]
