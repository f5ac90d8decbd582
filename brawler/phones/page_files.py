"""The only files that are served. A request picks one from this table, and never names a path."""

from pathlib import Path
from typing import NamedTuple

import font_fredoka_one

from brawler.datafile.folders import shipped

# Not from `mimetypes`, which on Windows goes by whatever the registry says.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class PageFile(NamedTuple):
    body: bytes
    content_type: str


def page_files() -> dict[str, PageFile]:
    folder = Path(__file__).parent / "page"
    paths = {f"/{path.name}": path for path in folder.iterdir() if path.suffix in _TYPES}
    paths["/"] = paths.pop("/index.html")
    paths["/logo.svg"] = shipped("assets") / "ui" / "logo.svg"
    paths["/typeface.ttf"] = Path(font_fredoka_one.font_files["FredokaOne"])
    return {name: PageFile(it.read_bytes(), _TYPES[it.suffix]) for name, it in paths.items()}
