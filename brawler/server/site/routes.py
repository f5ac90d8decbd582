"""Every route, and who may use it."""

from pathlib import Path

import font_fredoka_one
from aiohttp import web
from aiohttp.typedefs import Handler

from brawler.account import api
from brawler.datafile.folders import shipped
from brawler.server.site import entrance, own_pages, sofa_routes
from brawler.server.site.visit import Page, for_anyone, for_members

OPEN: dict[tuple[str, str], Page] = {
    ("GET", "/"): entrance.home,
    **{(method, "/register"): entrance.register for method in ("GET", "POST")},
    **{(method, "/sign-in"): entrance.sign_in for method in ("GET", "POST")},
    **{(method, "/recover"): entrance.recover for method in ("GET", "POST")},
}
MEMBERS_ONLY: dict[tuple[str, str], Page] = {
    ("GET", "/me"): own_pages.me,
    ("GET", "/settings"): own_pages.settings,
    ("GET", "/export"): own_pages.export,
    **{(method, api.APPROVAL_PAGE): own_pages.link for method in ("GET", "POST")},
    ("POST", "/sign-out"): entrance.sign_out,
    ("POST", "/password"): own_pages.change_password,
    ("POST", "/revoke"): own_pages.revoke,
    ("POST", "/forget"): own_pages.forget_journey,
    ("POST", "/delete"): own_pages.delete,
}
FOR_SOFAS: dict[str, Handler] = {
    api.DEVICE_CODE: sofa_routes.device_code,
    api.TOKEN: sofa_routes.token,
    api.SYNC: sofa_routes.sync,
    api.SIGN_OUT: sofa_routes.sign_out,
}
_TYPES = {".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


def site_routes() -> list[web.RouteDef]:
    return [
        *(web.route(*where, for_anyone(page)) for where, page in OPEN.items()),
        *(web.route(*where, for_members(page)) for where, page in MEMBERS_ONLY.items()),
        *(web.post(path, handler) for path, handler in FOR_SOFAS.items()),
        web.get("/static/{name}", _static_files()),
    ]


def _static_files() -> Handler:
    """A request picks one from a table, and never names a path."""
    art = shipped("assets")
    paths = {f"hat_{path.name}": path for path in (art / "hats").glob("*.svg")}
    paths |= {path.name: path for path in (Path(__file__).parent / "static").iterdir()}
    paths |= {"logo.svg": art / "ui" / "logo.svg"}
    paths |= {"typeface.ttf": Path(font_fredoka_one.font_files["FredokaOne"])}
    files = {name: (it.read_bytes(), _TYPES[it.suffix]) for name, it in paths.items()}

    async def handle(request: web.Request) -> web.Response:
        if not (found := files.get(request.match_info["name"])):
            raise web.HTTPNotFound
        kept = {"Cache-Control": "max-age=86400"}
        return web.Response(body=found[0], content_type=found[1], headers=kept)

    return handle
