"""The match rules: mode, arena, and what is in play."""

from collections.abc import Iterator
from functools import partial

from brawler.app import routes
from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.menus.rule_rows import amount, mode_row, option_path, rounds_row, rule_row
from brawler.app.screens.select.rules_summary import mutator_names
from brawler.app.session import Session
from brawler.app.widgets.arena_preview import preview_of
from brawler.app.widgets.form import Row, choice_row
from brawler.app.widgets.icon import draw_icon
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.rules.difficulty import Difficulties
from brawler.rules.maps.arena_draw import arena_chosen, possible_arenas
from brawler.rules.maps.arenas import HeadCount
from brawler.rules.match import RANDOM
from brawler.rules.modes import ModeRules, Option
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.renderer import MIDDLE

_PREVIEW = Box(720, 110, 512, 256)


class RulesScreen(FormDialog):
    title = "Match rules"
    box = Box(48, 104, 630, 520)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._previews: dict[tuple[str, str], Sprite] = {}

    def rows(self) -> list[Row]:
        return list(self._rows())

    def press(self, press: Press) -> None:
        if press.button in (Button.BACK, Button.START):
            self.navigator.close()
        else:
            super().press(press)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        renderer, rules = self.renderer, self.session.rules
        frame = Box.around(_PREVIEW.centre, _PREVIEW.width + 8, _PREVIEW.height + 8)
        renderer.panel(frame, colours.NIGHT, colours.SOFT, 4)
        mode = rules.mode
        chosen = None if mode.has_own_maps else arena_chosen(rules)
        if arena := rules.arenas.get(chosen) if chosen else mode.own_arena:
            if (key := (arena.map, rules.match.mode)) not in self._previews:
                self._previews[key] = preview_of(renderer, rules, chosen, _PREVIEW)
            renderer.sprite(self._previews[key], _PREVIEW.corner)
            if not mode.has_own_maps:
                self._draw_head_count(arena.players)
            self._draw_caption(400, arena.name, arena.about)
        elif mode.has_own_maps:
            icon = renderer.recipes.hud.modes.get(mode.kind)
            draw_icon(renderer, icon.icon if icon else "icons/bell", _PREVIEW.centre, 90)
        else:
            renderer.text("?", _PREVIEW.centre, 150, colours.MUTED)
            self._draw_caption(400, "Random", "A new arena for every round, to suit the party.")
        played = rules.playlists.get(rules.playlist_id or "", rules.mode)
        self._draw_caption(505, played.name, played.about)

    def _draw_head_count(self, heads: HeadCount) -> None:
        count = " to ".join(map(str, dict.fromkeys((heads.least, heads.most))))
        plate = Box(_PREVIEW.left + _PREVIEW.width - 158, _PREVIEW.top + 8, 150, 30)
        self.renderer.panel(plate, colours.NIGHT, colours.SOFT, 4)
        self.renderer.text(f"Best for {count}", plate.centre, 19, width=plate.width - 12)

    def _draw_caption(self, top: int, heading: str, words: str) -> None:
        left, width = _PREVIEW.left, _PREVIEW.width
        self.renderer.text(heading, complex(left + width / 2, top), 28, colours.GOLD, width=width)
        self.renderer.paragraph(words, Box(left, top + 22, width, 50), 19, align=MIDDLE)

    def _rows(self) -> Iterator[Row]:
        """Only those that matter in the mode that is chosen."""
        rules, row = self.session.rules, partial(rule_row, self.session.preferences)
        mode = rules.mode
        yield mode_row(self.session.preferences)
        if len(maps := mode.own_arenas) > 1:
            path, about = (
                f"modes.{rules.match.mode}.map",
                "For a new run. A saved one keeps its own.",
            )
            yield row("Map", path, tuple(maps), lambda name: maps[str(name)].name, about)
        if not mode.has_own_maps:
            possible = possible_arenas(rules, rules.match.mode)
            arenas = {RANDOM: "Random"} | {id_: rules.arenas[id_].name for id_ in possible}
            about = "Choosing one plays Survival there, in place of the series." * bool(
                rules.playlist_id
            )
            choose = partial(self.session.preferences.set_rule, "match.arena")
            yield choice_row(
                "Arena", arena_chosen(rules), list(arenas), choose, arenas.__getitem__, about
            )
        if not rules.playlist_id:
            for option in mode.options:
                path = option_path(rules.match.mode, option)
                about = _by_head_count(mode, option)
                yield row(option.label, path, option.choices, amount(option.unit), about)
            if not mode.cooperative:
                yield rounds_row(self.session.preferences)
        if mode.cooperative:
            about = "How tough the enemies are. Their numbers go by the size of the party."
            choices = tuple(Difficulties.model_fields)
            yield row("Difficulty", "match.difficulty", choices, _capitalised, about)
        if self.session.modes.of(mode).offers_items and not mode.bare:
            yield row(
                "Powerups",
                "match.powerups.preset",
                ("all", "beginner", "none"),
                _capitalised,
                "Beginner keeps only those that take one press and no explaining.",
            )
            choose_items = partial(self.navigator.open, routes.Items())
            yield Row("Choose powerups and hazards…", choose=choose_items)
        if not mode.cooperative:
            yield row("Friendly fire", "match.friendly_fire", about="Teammates' attacks hurt.")
        if self.lobby.mutators_offered:
            on = len(set(self.lobby.mutators))
            yield Row(
                "Mutators…",
                f"{on} on" if on else "None",
                choose=partial(self.navigator.open, routes.Mutators()),
                about=mutator_names(self.lobby) or "Twists on the rules. Any number can be on.",
            )
        if not mode.cooperative:
            shelf = partial(self.navigator.open, routes.Playlists())
            yield Row("Playlists…", choose=shelf, about="Choose a series, or build your own.")
        yield Row("Reset all", choose=self._reset)

    def _reset(self) -> None:
        if not self.session.host_only.refuses("reset the rules"):
            self.session.preferences.reset_rules()


def _capitalised(name: object) -> str:
    return str(name).capitalize()


def _by_head_count(mode: ModeRules, option: Option) -> str:
    fewest, show = mode.seats[0], amount(option.unit)
    few, usual, many = (mode.setting(option, heads) for heads in (fewest, 4, 8))
    if few == usual == many:
        return ""
    return f"For four players. It is {show(few)} with {fewest}, and {show(many)} with 8."
