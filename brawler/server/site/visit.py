"""One request for a page: who asks, what their form holds, and the answer."""

import secrets
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from urllib.parse import urlencode

from aiohttp import web
from aiohttp.typedefs import Handler
from jinja2 import Environment, PackageLoader, StrictUndefined

from brawler.server.site.context import SITE, address_of
from brawler.server.site.forms import read_form
from brawler.server.store import keys, tokens
from brawler.server.store.accounts import Account

TEMPLATES = Environment(
    loader=PackageLoader("brawler.server.site"), autoescape=True, undefined=StrictUndefined
)
TEMPLATES.filters["day"] = lambda at: f"{datetime.fromtimestamp(at, UTC):%d %b %Y}".lstrip("0")
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "CrOS", "Linux")


class Visit:
    """A browser has one cookie. It is a token once it has signed in, and until then only random."""

    def __init__(self, request: web.Request) -> None:
        self.request, self.site, self.address = request, request.app[SITE], address_of(request)
        self.run = self.site.database.run
        self.caller: tokens.Caller | None = None
        self.form: dict[str, str] = {}
        self._cookie_name = "__Host-brawler" if request.secure else "brawler"
        self._sent = request.cookies.get(self._cookie_name, "")
        self._cookie = self._sent or keys.new_token()

    @property
    def account(self) -> Account:
        assert self.caller
        return self.caller.account

    @property
    def code(self) -> str:
        """A sofa's, which waits while its player registers or signs in."""
        return (self.form.get("code") or self.request.query.get("code", ""))[:20]

    def field(self, name: str) -> str:
        return self.form.get(name, "")

    async def begin(self) -> None:
        """A form must come from one of this site's own pages."""
        request = self.request
        if self._sent:
            self.caller = await self.run(tokens.caller_with, self._sent, ["browser"])
        if request.method == "POST":
            self.form, own = await read_form(request), f"{request.scheme}://{request.host}"
            is_ours = secrets.compare_digest(self.field("proof").encode(), self._proof.encode())
            if not is_ours or request.headers.get("Origin", own) != own:
                raise web.HTTPForbidden

    async def sign_in(self, account: Account) -> None:
        agent = self.request.headers.get("User-Agent", "")
        system = next((name for name in _SYSTEMS if name in agent), "")
        machine = f"A browser on {system}" if system else "A browser"
        self._cookie = await self.run(tokens.issue, account.id, "browser", machine)
        self.caller = await self.run(tokens.caller_with, self._cookie, ["browser"])

    def sign_out(self) -> None:
        self.caller, self._cookie = None, keys.new_token()

    def page(self, template: str, status: int = 200, **values: object) -> web.Response:
        usual = {
            "account": self.caller and self.account,
            "proof": self._proof,
            "code": self.code,
            "carried": self.carried,
            "takes_registrations": self.site.takes_registrations,
            "name": self.field("name"),
            "problem": "",
        }
        text = TEMPLATES.get_template(f"{template}.html").render(usual | values)
        body = text.encode(errors="replace")
        return self._with_cookie(
            web.Response(body=body, status=status, content_type="text/html", charset="utf-8")
        )

    def redirect(self, page: str) -> web.Response:
        """Every page is at the top, and every link relative, so the site works under any path."""
        return self._with_cookie(web.Response(status=303, headers={"Location": page}))

    @property
    def carried(self) -> str:
        return f"?{urlencode({'code': self.code}, errors='replace')}" if self.code else ""

    @property
    def onward(self) -> str:
        """Where someone who has just signed in was going."""
        return f"link{self.carried}" if self.code else "me"

    @property
    def _proof(self) -> str:
        return keys.hash_of(f"form {self._cookie}")

    def _with_cookie(self, response: web.Response) -> web.Response:
        if self._cookie != self._sent:
            response.set_cookie(
                self._cookie_name,
                self._cookie,
                max_age=tokens.LIFETIMES["browser"],
                secure=self.request.secure,
                httponly=True,
                samesite="Strict",
            )
        return response


Page = Callable[[Visit], Awaitable[web.Response]]


def for_anyone(page: Page) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        await (visit := Visit(request)).begin()
        return await page(visit)

    return handle


def for_members(page: Page) -> Handler:
    async def guarded(visit: Visit) -> web.Response:
        return await page(visit) if visit.caller else visit.redirect(f"sign-in{visit.carried}")

    return for_anyone(guarded)
