"""Finds the file of a look and reads it, with a stand-in for one that is missing or broken."""

from brawler.datafile.assets import AssetFile, Assets
from brawler.datafile.problem import DataError
from brawler.view.sprites.png_icon import read_png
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
            read = (read_model(self._assets, file, as_icon=as_icon) for file in self.files(look))
            model = next(filter(None, read), None)
            self._models[look, as_icon] = model or self.get(FALLBACK, as_icon=as_icon)
        return self._models[look, as_icon]
