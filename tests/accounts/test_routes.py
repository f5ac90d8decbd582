"""Who may use each route, and what happens to bad input."""

import json
import re
from urllib.parse import urlencode

import msgspec
import pytest

from brawler.account import api
from brawler.account.client import Client, ServerError
from brawler.account.progress import JourneyCopy, Progress
from brawler.server.site import routes
from brawler.server.store import accounts, attempts
from tests.accounts.visitors import PASSWORD, Browser

JOURNEY = JourneyCopy("secret road", {"a": 1}, "{}")
EARNED = api.SyncRequest("", Progress({"den": {"wins": 4242}}, journeys=(JOURNEY,)))
WITH_A_TOKEN = api.SYNC, api.SIGN_OUT


def rows_of(server, name):
    own = f"(SELECT id FROM accounts WHERE name = '{name}')"
    return (
        server.sql(f"SELECT * FROM accounts WHERE id = {own}"),
        server.sql(f"SELECT hash FROM tokens WHERE account = {own} ORDER BY hash"),
    )


def use(browser, method, path, **fields):
    fields = {"password": PASSWORD, "new_password": "another horse", "answer": "remember"} | fields
    return (
        browser.post(path, **fields)
        if method == "POST"
        else browser.get(f"{path}?{urlencode(fields)}")
    )


@pytest.mark.parametrize("holding", ["nothing", "an expired token", "a sofa's token"])
def test_no_members_route_works_with(server, holding):
    aki, stranger = server.member("Aki"), Browser(server)
    token = aki.seat().access_token
    server.client.sync(token, EARNED)
    if holding == "an expired token":
        server.sql("UPDATE tokens SET expires = 5 WHERE kind = 'browser'")
        stranger.cookie = aki.cookie
    elif holding == "a sofa's token":
        stranger.cookie, stranger.headers = f"brawler={token}", {"Authorization": f"Bearer {token}"}
    before, code = rows_of(server, "Aki"), server.client.device_code("Den").user_code
    for method, path in routes.MEMBERS_ONLY:
        answer = use(stranger, method, path, code=code, journey=accounts.mark_of(JOURNEY))
        assert (answer.status, answer.headers["Location"]) == (303, f"sign-in?code={code}"), path
    for method, path in routes.OPEN:
        assert "Aki" not in use(stranger, method, path).text
    assert rows_of(server, "Aki") == before
    assert server.sql("SELECT account FROM grants") == [(None,)]


def test_no_route_reads_or_changes_another_account(server):
    aki = server.member("Aki")
    granted = aki.seat()
    server.client.sync(granted.access_token, EARNED)
    before, (machine,) = rows_of(server, "Aki"), server.sql("SELECT id FROM tokens")[-1]
    akis = {"account": granted.account, "machine": machine, "journey": accounts.mark_of(JOURNEY)}
    for number, (method, path) in enumerate([*routes.MEMBERS_ONLY, *routes.OPEN]):
        server.sql("DELETE FROM attempts")
        other = server.member(f"Other {number}")
        name = {"name": "Aki"} if (method, path) in routes.MEMBERS_ONLY else {}
        answer = use(other, method, path, **akis, **name)
        assert answer.status < 500
        assert not re.search("Aki|4,?242|secret road|Den", answer.text), path
    token = server.member("Ben").seat().access_token
    assert server.client.sync(token, api.SyncRequest()).progress == Progress()
    server.client.sync(token, api.SyncRequest("", Progress({"den": {"wins": 9999}})))
    server.client.sign_out(token)
    assert rows_of(server, "Aki") == before


@pytest.mark.parametrize("holding", ["nothing", "an expired token", "a revoked token", "a cookie"])
def test_no_sofas_route_works_with(server, holding):
    assert set(routes.FOR_SOFAS) == {*WITH_A_TOKEN, api.DEVICE_CODE, api.TOKEN}
    aki = server.member("Aki")
    token = {"nothing": "", "a cookie": aki.cookie.partition("=")[2]}.get(holding)
    token = aki.seat().access_token if token is None else token
    if holding == "an expired token":
        server.sql("UPDATE tokens SET expires = 5 WHERE kind <> 'browser'")
    elif holding == "a revoked token":
        aki.post(
            "/revoke", machine=server.sql("SELECT id FROM tokens WHERE kind <> 'browser'")[0][0]
        )
    before = rows_of(server, "Aki")
    for path in WITH_A_TOKEN:
        headers = {"Authorization": f"Bearer {token}", "Cookie": aki.cookie}
        answer = server.ask("POST", path, msgspec.json.encode(EARNED), **headers)
        assert (answer.status, json.loads(answer.text)) == (401, {"error": "invalid_token"})
    assert rows_of(server, "Aki") == before


def test_no_form_is_taken_from_another_site(server):
    aki, before = server.member("Aki"), rows_of(server, "Aki")
    proof, strangers = aki.proof, Browser(server).proof
    for method, path in [*routes.MEMBERS_ONLY, *routes.OPEN]:
        for given, origin in (
            ("", server.url),
            (strangers, server.url),
            (proof, "http://example.org"),
        ):
            body = urlencode({"proof": given, "password": PASSWORD, "name": "Ben"})
            if method == "POST":
                assert (
                    server.ask(method, path, body, Cookie=aki.cookie, Origin=origin).status == 403
                )
    assert rows_of(server, "Aki") == before


def test_cookies_are_strict_and_behind_tls_secure(start_server):
    server = start_server(behind_proxy=True)
    plain, secure = (
        server.ask("GET", "/", X_Forwarded_Proto=it).headers for it in ("http", "https")
    )
    assert {"HttpOnly", "SameSite=Strict"} <= set(plain["Set-Cookie"].split("; "))
    assert secure["Set-Cookie"].startswith("__Host-")
    assert "Secure" in secure["Set-Cookie"].split("; ")
    assert "default-src 'none'" in plain["Content-Security-Policy"]


def test_the_device_flow_answers_as_its_standard_says(server):
    aki, client = server.member("Aki"), server.client

    def poll(code):
        try:
            return client.token(code.device_code)
        except ServerError as error:
            return error.code

    good, refused, late = (client.device_code("Den") for _ in range(3))
    assert good.verification_uri_complete == f"{server.url}/link?code={good.user_code}"
    assert "Den" in aki.get(f"/link?code={good.user_code}&answer=remember").text
    assert poll(good) == "authorization_pending"
    server.sql("UPDATE grants SET polled = polled + 5")
    assert poll(good) == "slow_down"
    aki.post("/link", code=good.user_code.lower().replace("-", " "), answer="tonight")
    assert server.member("Ben").post("/link", code=good.user_code, answer="remember").status == 400
    aki.post("/link", code=refused.user_code, answer="no")
    granted = poll(good)
    assert (granted.name, granted.remember, granted.expires_in) == ("Aki", False, 12 * 3600)
    server.sql("UPDATE grants SET expires = 5")
    assert [poll(it) for it in (good, refused, late)] == [
        "invalid_grant",
        "access_denied",
        "expired_token",
    ]
    assert aki.post("/link", code=late.user_code, answer="tonight").status == 400


def test_a_password_is_changed_only_by_one_who_knows_it(server):
    aki, other = server.member("Aki"), Browser(server)
    other.post("/sign-in", name=" aki ", password=PASSWORD)
    assert (
        aki.post("/password", password="a guess", new_password="cafe\u0301 au lait").status == 400
    )
    assert aki.post("/password", password=PASSWORD, new_password="short").status == 400
    assert other.is_signed_in
    aki.post("/password", password=PASSWORD, new_password="cafe\u0301 au lait")
    assert (aki.is_signed_in, other.is_signed_in) == (True, False)
    assert other.post("/sign-in", name="Aki", password=PASSWORD).status == 400
    assert other.post("/sign-in", name="Aki", password="caf\u00e9 au lait").status == 303
    cookie = other.cookie
    other.post("/sign-out")
    other.cookie = cookie
    assert not other.is_signed_in


def test_a_recovery_code_works_once_and_signs_everyone_else_out(server):
    thief, aki = server.member("Aki"), Browser(server)
    token, form = thief.seat().access_token, {"name": "Aki", "password": "a new horse"}
    assert aki.post("/recover", recovery=server.member("Ben").recovery, **form).status == 400
    answer = aki.post("/recover", recovery=thief.recovery.lower(), **form)
    assert (aki.is_signed_in, thief.is_signed_in, thief.recovery in answer.text) == (
        True,
        False,
        False,
    )
    with pytest.raises(ServerError):
        server.client.sync(token, EARNED)
    assert thief.post("/recover", recovery=thief.recovery, **form).status == 400


def test_an_export_has_everything_and_deleting_leaves_nothing(server):
    aki = server.member("Aki")
    server.client.sync(aki.seat().access_token, EARNED)
    exported = json.loads(aki.get("/export").text)
    assert msgspec.convert(exported["progress"], Progress) == EARNED.news
    assert (exported["totals"], len(exported["machines"])) == ({"wins": 4242}, 2)
    assert aki.post("/delete", password="a guess").status == 400
    aki.post("/delete", password=PASSWORD)
    assert server.sql("SELECT * FROM accounts") == server.sql("SELECT * FROM tokens") == []


def test_no_secret_is_stored_or_printed(server, capfd, monkeypatch):
    aki, code = server.member("Aki"), server.client.device_code("Den")
    secrets = [PASSWORD, aki.recovery, aki.cookie.partition("=")[2], aki.seat().access_token]
    secrets += [code.device_code, code.user_code, code.user_code.replace("-", "")]
    stored = str(
        [server.sql(f"SELECT * FROM {it}") for it in ("accounts", "tokens", "grants", "attempts")]
    )
    assert "$argon2id$" in stored
    monkeypatch.setattr(accounts, "name_key", lambda name: int(name + PASSWORD))
    assert aki.post(f"/sign-in?code={code.user_code}", name="Aki", password=PASSWORD).status == 500
    printed = "".join(capfd.readouterr())
    assert "ValueError" in printed
    assert [it for it in secrets if it in stored + printed] == []


def test_tries_are_limited_by_address_and_by_name_across_processes(start_server, new_database):
    url = new_database()
    servers = [start_server(url, behind_proxy=True) for _ in range(2)]
    aki = servers[0].member("Aki")

    def statuses(count, path, who=lambda at: "192.0.2.1", **fields):
        browsers = (Browser(servers[at % 2], X_Forwarded_For=who(at)) for at in range(count))
        return [
            it.post(path, **{k: v.format(at) for k, v in fields.items()}).status
            for at, it in enumerate(browsers)
        ]

    assert set(statuses(25, "/sign-in", name="Aki", password=PASSWORD)) == {303}
    assert statuses(11, "/sign-in", "198.51.100.{}".format, name="Aki", password="x")[-2:] == [
        400,
        429,
    ]
    assert statuses(21, "/recover", name="n{}", password=PASSWORD, recovery="x")[-2:] == [400, 429]
    assert statuses(21, "/register", name="n{}", password=PASSWORD)[-2:] == [200, 429]
    assert statuses(61, api.DEVICE_CODE, client_id="brawler")[-2:] == [200, 429]
    assert [aki.get("/link?code=BBBB-BBBB").status for _ in range(11)][-2:] == [400, 429]
    servers[0].sql("UPDATE attempts SET expires = 5")
    assert statuses(1, "/sign-in", name="Aki", password=PASSWORD) == [303]
    servers[0].site.database.now(attempts.sweep)
    assert len(servers[0].sql("SELECT * FROM attempts")) == 2


@pytest.mark.parametrize("name", ["<b>&\"'{{7}}", "';--", "ゆみ"])
def test_names_stay_text(server, name):
    member = server.member(name)
    code = server.client.device_code("<img src=x>\0", "<script>").user_code
    pages = member.get(f"/link?code={code}").text + member.get("/me").text
    pages += Browser(server).post("/sign-in", name=name, password="x", code='"><u>').text
    assert not re.search("<b>|<img src=x|<script|<u>", pages)
    assert member.seat().name == name


def test_a_name_that_is_taken_too_long_or_unprintable_is_refused(server):
    server.member("Aki")
    tried = ("\uff41\uff4b\uff49", "AKI", "x" * 13, "a\x1b[2J", " ", "a\u202eb")
    answers = [Browser(server).post("/register", name=it, password=PASSWORD).status for it in tried]
    assert answers == [409, 409, 400, 400, 400, 400]
    server.site.takes_registrations = False
    assert Browser(server).post("/register", name="Ben", password=PASSWORD).status == 403
    assert Browser(server).post("/sign-in", name="Aki", password=PASSWORD).status == 303


def test_bodies_and_storage_have_limits(server):
    aki = server.member("Aki")
    token = aki.seat().access_token
    bearer = {"Authorization": f"Bearer {token}"}
    assert aki.post("/password", password="x" * 9000).status == 413
    assert server.ask("POST", api.SYNC, None, Content_Length="5000000", **bearer).status == 413
    for body in (
        b"",
        b"\xff",
        b"[" * 9999,
        b'{"news": {"best_wave": -1}}',
        b'{"news": {"hats": ["\\u0000"]}}',
    ):
        assert server.ask("POST", api.SYNC, body, **bearer).status == 400
    with pytest.raises(ServerError, match="full"):
        server.client.sync(
            token, api.SyncRequest("", Progress({str(it): {} for it in range(1001)}))
        )
    journeys = tuple(JourneyCopy(str(it), {"a": 1}, "{}") for it in range(25))
    answer = server.client.sync(
        token, api.SyncRequest("", Progress(best_wave=3, journeys=journeys))
    )
    assert (answer.is_full, answer.progress.best_wave, len(answer.progress.journeys)) == (
        True,
        3,
        20,
    )
    assert aki.get("/me?slimes=99999999999999999999").status == 200
    assert server.ask("GET", "/static/..%2f..%2fserve.py").status == 404


def test_no_token_goes_over_plain_http_to_another_machine_unless_allowed(monkeypatch):
    called = []
    monkeypatch.setattr(
        Client, "_exchange", lambda it, *_: called.append(it.server) or (200, b"{}")
    )
    with pytest.raises(ServerError, match="not encrypted"):
        Client("http://example.org").sign_out("token")
    with pytest.raises(ServerError, match="not encrypted"):
        Client("http://127.0.0.1.example.org").device_code("Den")
    Client("http://example.org:1", allows_http=True).sign_out("token")
    Client("https://example.org").sign_out("token")
    assert called == ["http://example.org:1", "https://example.org"]
