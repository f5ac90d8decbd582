"""Finds the file of a look and reads it, with a stand-in for one that is missing or broken."""

from brawler.datafile.assets import AssetFile, Assets
from brawler.datafile.problem import DataError
from brawler.view.sprites.hats import with_hat
from brawler.view.sprites.png_icon import read_png
from brawler.view.sprites.schemas import WITH_HAT
from brawler.view.sprites.svg_model import SvgModel, read_svg

FALLBACK = "things/unknown"


def is_icon(look: str) -> bool:
    return look.startswith("icons/")


def suffixes_of(look: str) -> tuple[str, ...]:
    return (".svg", ".png") if is_icon(look) else (".svg",)


def read_model(assets: Assets, file: AssetFile, *, as_icon: bool) -> SvgModel | None:
    """Whatever is wrong with it is reported."""
    try:
        is_png = file.name.endswith(".png")
        model = read_png(file.path) if is_png else read_svg(file.path, is_icon=as_icon)
    except DataError as error:
        assets.report(error.problems)
        return None
    assets.report(model.omissions)
    return model


class Models:
    """A broken file gives way to its namesake in an earlier folder, and then to the fallback."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._models: dict[tuple[str, bool], SvgModel] = {}

    def files(self, look: str) -> list[AssetFile]:
        return self._assets.find(look, *suffixes_of(look))

    def get(self, look: str, *, as_icon: bool) -> SvgModel:
        if (look, as_icon) not in self._models:
            model = self._read(look, as_icon=as_icon)
            self._models[look, as_icon] = model or self.get(FALLBACK, as_icon=as_icon)
        return self._models[look, as_icon]

    def _read(self, look: str, *, as_icon: bool) -> SvgModel | None:
        """A hat that this machine lacks, as a replay's may be, is left off."""
        bare, _, name = look.partition(WITH_HAT)
        if name:
            fighter, hat = self.get(bare, as_icon=False), self._read(f"hats/{name}", as_icon=False)
            return with_hat(fighter, hat) if hat else fighter
        read = (read_model(self._assets, file, as_icon=as_icon) for file in self.files(look))
        return next(filter(None, read), None)
