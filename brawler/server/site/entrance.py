"""The home page, and the ways in and out: registering, signing in and recovering."""

import secrets
import unicodedata

from aiohttp import web
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from brawler.server.site.visit import Visit
from brawler.server.store import accounts, attempts, grants, keys, tokens
from brawler.server.store.accounts import Account
from brawler.storage.profiles.records import LONGEST_NAME, tidy_name

_SHORTEST_PASSWORD, _LONGEST_PASSWORD, _RECOVERY_GROUPS = 8, 200, 6


def password_problem(password: str) -> str:
    is_sound = _SHORTEST_PASSWORD <= len(password) <= _LONGEST_PASSWORD
    return (
        "" if is_sound else f"A password has {_SHORTEST_PASSWORD} to {_LONGEST_PASSWORD} letters."
    )


async def home(visit: Visit) -> web.Response:
    return visit.page("home", address=str(visit.request.url.origin()))


async def register(visit: Visit) -> web.Response:
    if not visit.site.takes_registrations:
        return visit.page("notice", 403, title="Closed", words="This server takes no new accounts.")
    if visit.request.method != "POST":
        return visit.page("register")
    typed, password = " ".join(visit.field("name").split()), visit.field("password")
    if not (name := tidy_name(typed)) or len(name) < len(unicodedata.normalize("NFC", typed)):
        return visit.page("register", 400, problem=f"A name has 1 to {LONGEST_NAME} plain letters.")
    if problem := password_problem(password):
        return visit.page("register", 400, problem=problem)
    await visit.site.count_try(attempts.REGISTRATIONS, visit.address)
    hashed, recovery = await visit.site.hash_password(password), keys.new_code(_RECOVERY_GROUPS)
    try:
        await visit.sign_in(await visit.run(accounts.create, name, hashed, recovery))
    except IntegrityError:
        return visit.page("register", 409, problem="That name is taken.")
    return visit.page("recovery_code", recovery=recovery, onward=visit.onward)


async def sign_in(visit: Visit) -> web.Response:
    if visit.request.method != "POST":
        return visit.redirect(visit.onward) if visit.caller else visit.page("sign_in")
    if not (account := await with_password(visit, tidy_name(visit.field("name")))):
        return visit.page("sign_in", 400, problem="That name and password do not go together.")
    await visit.sign_in(account)
    return visit.redirect(visit.onward)


async def with_password(visit: Visit, name: str) -> Account | None:
    """The account of that name, if the form has its password."""

    async def check() -> Account | None:
        account = await visit.run(accounts.named, name)
        hashed = account.password_hash if account else None
        return account if await visit.site.is_password(visit.field("password"), hashed) else None

    of_the_name = attempts.PASSWORDS_FOR_A_NAME, accounts.name_key(name)
    return await visit.site.guess(check, (attempts.PASSWORDS, visit.address), of_the_name)


async def sign_out(visit: Visit) -> web.Response:
    assert visit.caller
    await visit.run(tokens.revoke, visit.account.id, visit.caller.token.id)
    visit.sign_out()
    return visit.redirect("./")


async def recover(visit: Visit) -> web.Response:
    """It is not limited by name, so that nobody can shut another out of it."""

    async def check() -> Account | None:
        account = await visit.run(accounts.named, tidy_name(visit.field("name")))
        given = keys.hash_of_code(visit.field("recovery"))
        return account if account and secrets.compare_digest(account.recovery_hash, given) else None

    if visit.request.method != "POST":
        return visit.page("recover")
    if problem := password_problem(visit.field("password")):
        return visit.page("recover", 400, problem=problem)
    if account := await visit.site.guess(check, (attempts.PASSWORDS, visit.address)):
        hashed = await visit.site.hash_password(visit.field("password"))
        if await visit.run(_start_afresh, account, hashed, code := keys.new_code(_RECOVERY_GROUPS)):
            await visit.sign_in(account)
            return visit.page("recovery_code", recovery=code, onward=visit.onward)
    return visit.page("recover", 400, problem="That name and code do not go together.")


def _start_afresh(connection: Connection, account: Account, hashed: str, recovery: str) -> bool:
    """Whoever else had the account is signed out everywhere."""
    hashes = {"password_hash": hashed, "recovery_hash": keys.hash_of_code(recovery)}
    if is_changed := accounts.change_secrets(connection, account, hashes):
        tokens.revoke_all(connection, account.id, tokens.LIFETIMES)
        grants.withdraw_all(connection, account.id)
    return is_changed
