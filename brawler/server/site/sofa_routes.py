"""The routes that a game calls. They take no cookie, and the pages take no sofa's token."""

import msgspec
from aiohttp import web
from sqlalchemy.exc import NoResultFound

from brawler.account import api
from brawler.server.site.context import SITE, address_of
from brawler.server.site.forms import one_line, read_body, read_form
from brawler.server.store import accounts, attempts, grants, tokens

_BEARER = {"WWW-Authenticate": 'Bearer error="invalid_token"'}


def answer(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(api.Failure(value) if isinstance(value, str) else value)
    return web.Response(body=body, status=status, content_type="application/json")


async def device_code(request: web.Request) -> web.Response:
    site, form = request.app[SITE], await read_form(request)
    if form.get("client_id") != api.CLIENT_ID:
        return answer("invalid_client", 400)
    await site.count_try(attempts.DEVICE_CODES, address_of(request))
    machine, profile = (one_line(form.get(name, ""), 60) for name in grants.Asked._fields)
    device, user = await site.database.run(grants.begin, grants.Asked(machine or "A sofa", profile))
    page = f"{request.scheme}://{one_line(request.host, 300)}{api.APPROVAL_PAGE}"
    lasts = grants.LIFETIME, grants.INTERVAL
    return answer(api.DeviceCode(device, user, page, f"{page}?code={user}", *lasts))


async def token(request: web.Request) -> web.Response:
    form = await read_form(request)
    if form.get("grant_type") != api.GRANT_TYPE:
        return answer("unsupported_grant_type", 400)
    granted = await request.app[SITE].database.run(grants.poll, form.get("device_code", ""))
    return answer(granted, 400 if isinstance(granted, str) else 200)


async def sync(request: web.Request) -> web.Response:
    account = (await _caller(request)).account
    body = await read_body(request, api.LONGEST_BODY)
    request.app[SITE].count_upload(account.id, len(body))
    try:
        asked = msgspec.json.decode(body, type=api.SyncRequest)
        return answer(await request.app[SITE].database.run(accounts.sync, account.id, asked))
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return answer("invalid_request", 400)
    except accounts.FullError:
        return answer("too_large", 413)
    except NoResultFound:
        raise web.HTTPUnauthorized(headers=_BEARER) from None


async def sign_out(request: web.Request) -> web.Response:
    caller = await _caller(request)
    await request.app[SITE].database.run(tokens.revoke, caller.account.id, caller.token.id)
    return answer({})


async def _caller(request: web.Request) -> tokens.Caller:
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    caller = await request.app[SITE].database.run(tokens.caller_with, secret, tokens.SOFAS)
    if not caller or scheme.lower() != "bearer":
        raise web.HTTPUnauthorized(headers=_BEARER)
    return caller
