"""The pages of someone who is signed in. Each acts only on the account of its own cookie."""

import msgspec
from aiohttp import web

from brawler.server.site import record
from brawler.server.site.entrance import password_problem, with_password
from brawler.server.site.visit import Visit
from brawler.server.store import accounts, attempts, grants, tokens

_WRONG_PASSWORD = "That is not your password."
_NO_SUCH_CODE = "No sofa is waiting with that code. It may have run out."


async def me(visit: Visit) -> web.Response:
    progress = await visit.run(accounts.progress_of, visit.account.id)
    page = visit.request.query.get("slimes", "")
    number = int(page) if page.isascii() and page.isdigit() and len(page) < 6 else 0
    return visit.page("me", record=record.record_of(progress, number))


async def settings(visit: Visit, status: int = 200, **words: str) -> web.Response:
    assert visit.caller
    machines = await visit.run(tokens.of_account, visit.account.id)
    values = {"machines": machines, "own": visit.caller.token.id, "news": ""}
    return visit.page("settings", status, **values | words)


async def revoke(visit: Visit) -> web.Response:
    await visit.run(tokens.revoke, visit.account.id, visit.field("machine"))
    return visit.redirect("settings")


async def forget_journey(visit: Visit) -> web.Response:
    await visit.run(accounts.forget_journey, visit.account.id, visit.field("journey"))
    return visit.redirect("me#journeys")


async def change_password(visit: Visit) -> web.Response:
    if problem := password_problem(visit.field("new_password")):
        return await settings(visit, 400, problem=problem)
    if account := await with_password(visit, visit.account.name):
        hashed = await visit.site.hash_password(visit.field("new_password"))
        if await visit.run(accounts.change_secrets, account, {"password_hash": hashed}):
            await visit.run(tokens.revoke_all, account.id, ["browser"])
            await visit.sign_in(account)
            return await settings(visit, news="It is changed, and other browsers are signed out.")
    return await settings(visit, 400, problem=_WRONG_PASSWORD)


async def export(visit: Visit) -> web.Response:
    account = visit.account
    progress = await visit.run(accounts.progress_of, account.id)
    machines = await visit.run(tokens.of_account, account.id)
    everything = {
        "format": 1,
        "name": account.name,
        "created": account.created,
        "totals": {it: progress.total(it) for each in progress.tallies.values() for it in each},
        "progress": progress,
        "machines": [machine._asdict() for machine in machines],
    }
    return web.Response(
        body=msgspec.json.format(msgspec.json.encode(everything)),
        content_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="brawler-account.json"'},
    )


async def delete(visit: Visit) -> web.Response:
    if not await with_password(visit, visit.account.name):
        return await settings(visit, 400, problem=_WRONG_PASSWORD)
    await visit.run(accounts.remove, visit.account.id)
    visit.sign_out()
    words = "Your account is gone from this server. Any profile on a sofa stays there."
    return visit.page("notice", title="Deleted", words=words)


async def link(visit: Visit) -> web.Response:
    """A code alone does nothing, so that following someone's link signs nobody in."""
    if not (code := visit.code):
        return visit.page("link")
    limits = (attempts.USER_CODES, visit.account.id), (attempts.USER_CODES, visit.address)
    if not (asked := await visit.site.guess(lambda: visit.run(grants.waiting, code), *limits)):
        return visit.page("link", 400, problem=_NO_SUCH_CODE)
    if (answer := visit.field("answer")) not in ("tonight", "remember", "no"):
        return visit.page("approve", asked=asked)
    account = None if answer == "no" else visit.account.id
    if not await visit.run(grants.answer, code, account, remember=answer == "remember"):
        return visit.page("link", 400, problem=_NO_SUCH_CODE)
    if account is None:
        return visit.page("notice", title="Refused", words="That sofa has not been signed in.")
    return visit.page("notice", title="Have a good fight!", words="Look at the big screen.")
