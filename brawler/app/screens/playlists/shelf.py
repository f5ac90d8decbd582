"""Every playlist, to play, change, copy or delete."""

from functools import partial

from brawler.app import routes
from brawler.app.screens.playlists.asking import AskingForm
from brawler.app.screens.playlists.card import draw_card
from brawler.app.screens.playlists.plan import Plan
from brawler.app.session import Session
from brawler.app.shell.launch import choosing_playlist
from brawler.app.widgets.form import Row

_USUAL = "party"


class PlaylistsScreen(AskingForm):
    title = "Playlists"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shelf, self._asked_about = session.playlists, ""
        self._shelf.look()

    def rules_changed(self) -> None:
        self._shelf.look()
        if self._asked_about not in self.session.rules.playlists:
            self._question = None

    def rows(self) -> list[Row]:
        rules = self.session.rules
        new = partial(self._build, _USUAL if _USUAL in rules.playlists else None)
        rows = [Row("New playlist…", choose=new, about="Your own mix of modes and arenas.")]
        for name, playlist in rules.playlists.items():
            state = "Playing" if name == rules.playlist_id else "Yours" * self._shelf.owns(name)
            offer = partial(self._offer, name)
            rows.append(Row(playlist.name, state, choose=offer, about=playlist.about))
        return rows

    def draw_aside(self) -> None:
        rules = self.session.rules
        shown = [rules.playlist_id or _USUAL, *rules.playlists][self.form.index]
        if playlist := rules.playlists.get(shown):
            draw_card(self.renderer, Plan(rules, playlist, lambda *_: True))

    def _offer(self, name: str) -> None:
        self._asked_about = name
        answers = {"Play it": partial(self._play, name)}
        if self._shelf.owns(name):
            answers["Change it"] = partial(self.navigator.open, routes.PlaylistEditor(name, False))
            answers["Delete it"] = partial(self._ask_to_delete, name)
        elif self._shelf.lasts("playlists", name):
            answers["Make a copy"] = partial(self._build, name)
        self.ask(self.session.rules.playlists[name].name, answers)

    def _play(self, name: str) -> None:
        self.session.preferences.set_rules(choosing_playlist(name))
        self.navigator.close()

    def _build(self, parent: str | None) -> None:
        lasting = parent if parent and self._shelf.lasts("playlists", parent) else None
        self.navigator.open(routes.PlaylistEditor(lasting, True))

    def _ask_to_delete(self, name: str) -> None:
        self.ask(
            f"Delete {self.session.rules.playlists[name].name}?",
            {"No, keep it": lambda: None, "Yes, delete it": partial(self._delete, name)},
        )

    def _delete(self, name: str) -> None:
        if self.session.host_only.refuses("delete a playlist"):
            return
        preferences = self.session.preferences
        was_chosen = self.session.rules.match.playlist == name
        if self.attempt(partial(self._shelf.remove, name)) and was_chosen:
            # Or the settings would still name it.
            preferences.set_rule("match.playlist", self.session.rules.match.playlist)
