"""What every request passes through."""

import sys
import traceback

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from cachetools import LRUCache
from sqlalchemy.exc import OperationalError

from brawler.net.addresses import is_loopback
from brawler.net.listener import prove
from brawler.net.token_bucket import Rate, TokenBucket
from brawler.relay.messages import PATH
from brawler.server.site.context import address_of
from brawler.server.site.sofa_routes import answer
from brawler.server.site.visit import Visit

_REQUESTS = Rate(20, 400)
"""Of one address. A first look at a record fetches forty hats."""
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_FAULTS = {
    401: ("invalid_token", "", ""),
    403: (
        "forbidden",
        "That form is stale",
        "Go back, reload the page, and try again. It needs cookies.",
    ),
    404: ("not_found", "Nothing here", "There is no such page."),
    405: ("not_found", "Nothing here", "That page is only reached from a form."),
    413: ("too_large", "Too much", "That is more than this server takes."),
    429: ("too_many", "Too many tries", "Wait a quarter of an hour, then try again."),
    500: ("server_error", "Something went wrong", "The fault is the server's."),
    503: ("unavailable", "Not just now", "The server cannot reach its database. Try again soon."),
}
_BAD_REQUEST = "invalid_request", "That did not work", "The request could not be read."


@web.middleware
async def forwarded(request: web.Request, handler: Handler) -> web.StreamResponse:
    """The proxy adds the last address. Any before it are the caller's own claims."""
    named = ",".join(request.headers.getall("X-Forwarded-For", ())).rpartition(",")[2].strip()
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else "http"
    return await handler(request.clone(remote=named or request.remote or "", scheme=scheme))


def guard() -> Middleware:
    allowances = LRUCache[str, TokenBucket](10_000)

    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path == PATH and request.method == "GET":
            return await handler(request)
        if request.transport:
            prove(request.transport)
        address = address_of(request)
        allowance = allowances.setdefault(address, TokenBucket(_REQUESTS))
        if is_loopback(address) or allowance.take():
            response = await _answered(request, handler)
        else:
            response = _fault(request, 429)
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        if not request.content.at_eof():
            response.force_close()
        return response

    return guarded


async def _answered(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPException as refusal:
        response = _fault(request, refusal.status)
        kept = ("Retry-After", "WWW-Authenticate", "Allow")
        response.headers.update({it: refusal.headers[it] for it in kept if it in refusal.headers})
        return response
    except (ConnectionError, web.RequestPayloadError):
        return _fault(request, 400)
    except Exception as error:
        # Where it happened, but not the error's own words, which may quote a request.
        places = "".join(traceback.format_tb(error.__traceback__)[-6:])
        print(f"{type(error).__name__}, at:\n{places}", file=sys.stderr, flush=True)
        return _fault(request, 503 if isinstance(error, OperationalError) else 500)


def _fault(request: web.Request, status: int) -> web.Response:
    code, title, words = _FAULTS.get(status, _BAD_REQUEST)
    if request.path.startswith("/api/"):
        return answer(code, status)
    return Visit(request).page("notice", status, title=title, words=words)
