"""Switches mutators on and off, one by one or by preset."""

from functools import partial

from brawler.app import routes
from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.mutators.switching import in_its_way, names_of, switch, switch_to
from brawler.app.session import Session
from brawler.app.widgets.form import Row, on_off
from brawler.app.widgets.tile_grid import Sections, TileGrid
from brawler.rules.composing.mutator_sets import Preset, why_not, with_drawn
from brawler.rules.composing.patches import Mutator
from brawler.rules.root import Rules


class MutatorsScreen(FormDialog):
    title = "Mutators"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = TileGrid(self._sections)
        self._kept: tuple[Rules, Sections] | None = None
        """They are asked for several times in a frame, and change only with the rules."""

    def rows(self) -> list[Row]:
        return [row for rows in self._sections().values() for row in rows]

    def _sections(self) -> Sections:
        if self._kept is None or self._kept[0] is not self.session.rules:
            self._kept = self.session.rules, self._made_afresh()
        return self._kept[1]

    def _made_afresh(self) -> Sections:
        rules, offered, on = self.session.rules, self.lobby.mutators_offered, {*self.lobby.mutators}
        heading = f"{len(on)} of {len(offered)} on"
        if left_out := len(rules.mutators) - len(offered):
            heading += f". {left_out} more are not for {rules.mode.name}"
        all_off = Row(
            "Switch all off",
            choose=partial(switch_to, self.session, ()),
            about="Back to the plain rules.",
        )
        saved = Row(
            "Your sets…",
            choose=partial(self.navigator.open, routes.MutatorSets()),
            about="Save those that are on under a name, or go back to a set that you saved.",
        )
        presets = [
            self._preset_row(it, on)
            for it in rules.presets.values()
            if (it.mutators or it.draws) and offered.keys() >= set(it.mutators)
        ]
        return {
            heading: [*(self._mutator_row(*it, on) for it in offered.items()), all_off],
            "Presets": [*presets, saved],
        }

    def _mutator_row(self, name: str, mutator: Mutator, on: set[str]) -> Row:
        value, about = on_off(name in on), mutator.about
        if rivals := in_its_way(self.session, name):
            value += f": not with {names_of(self.session, rivals[:1])}"
            about += f"  {why_not(self.session.rules.mutators, [name, rivals[0]])}"
        choose = partial(switch, self.session, name)
        return Row(mutator.name, value, None, choose, about, icon=f"icons/{mutator.icon}")

    def _preset_row(self, preset: Preset, on: set[str]) -> Row:
        names = names_of(self.session, preset.mutators)
        return Row(
            preset.name,
            "On" if on == set(preset.mutators) and not preset.draws else "",
            choose=partial(self._take, preset),
            about=f"{preset.about}  {names}{'.' * bool(names)}".strip(),
            icon=f"icons/{preset.icon}",
        )

    def _take(self, preset: Preset) -> None:
        known = self.lobby.mutators_offered
        switch_to(self.session, with_drawn(known, preset.mutators, preset.draws, self.lobby.luck))
