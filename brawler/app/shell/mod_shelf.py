"""The mods as the running game knows them."""

from collections.abc import Callable
from pathlib import Path

from brawler.datafile.mods import Mod, installed_mods, names_of
from brawler.datafile.problem import DataError, printable
from brawler.rules.loading.mod_check import checked_mods, stamps_of
from brawler.storage.mod_files import ModError, add_mod, arrange_mods


class ModShelf:
    def __init__(self, say: Callable[[str, float], None]) -> None:
        self._say = say
        self.mods: list[Mod] = []
        self._stamps: object = None
        self.look()

    @property
    def in_play(self) -> list[Mod]:
        return [mod for mod in self.mods if mod.is_on and not mod.problems]

    @property
    def folders(self) -> list[Path]:
        return [mod.folder for mod in self.in_play]

    @property
    def names(self) -> dict[str, str]:
        return names_of(self.in_play)

    def look(self) -> None:
        """A mod that has just been set aside is told of."""
        mods = installed_mods()
        if (stamps := (mods, stamps_of([it.folder for it in mods if it.is_on]))) != self._stamps:
            before, self.mods, self._stamps = self.mods, checked_mods(), stamps
            for mod in self.mods:
                if mod.is_on and mod.problems and mod not in before:
                    place, cause = mod.problems[0]
                    where = f"{Path(place.file).name}:{place.line}"
                    self._say(printable(f"{mod.name} is set aside. {where}: {cause}"), 10)

    def add(self, path: Path) -> None:
        try:
            mod_id, left_out = add_mod(path)
        except (ModError, DataError) as error:
            self._say(str(error).partition("\n")[0], 8)
            return
        self.look()
        for mod in (it for it in self.in_play if it.id == mod_id):
            rest = " Only its rules, art and sound were taken." * bool(left_out)
            self._say(printable(f"{mod.name} is added, and on.{rest}"), 5)

    def arrange(self, mods: list[Mod]) -> None:
        try:
            arrange_mods(mods)
        except ModError as error:
            self._say(str(error), 8)
        self.look()
