"""The server, over real sockets on loopback."""

import asyncio
import http.client
import json
import socket
import time
from contextlib import ExitStack, suppress

import aiohttp
import pytest

from brawler.phones import limits
from brawler.phones.messages import Beat, Pad, Picture
from brawler.phones.page_files import page_files
from brawler.phones.server import PhoneServer
from tests.phones.browser import PATIENCE, until

HELLO = json.dumps({"type": "hello", "code": "CODE", "key": "0" * 32})
PAD = json.dumps({"type": "pad", "move": [1, 0], "down": ["west"]})


@pytest.fixture
def server(capfd):
    server = PhoneServer("127.0.0.1")
    yield server
    server.close()
    assert capfd.readouterr() == ("", "")


def get(server, path, method="GET", **headers):
    client = http.client.HTTPConnection(server.host, timeout=PATIENCE)
    client.request(method, path, headers=headers)
    with client.getresponse() as response:
        return response.status, response.read(), response.headers


def connect(server):
    return socket.create_connection(("127.0.0.1", int(server.host.split(":")[1])), PATIENCE)


def is_cut(client):
    with suppress(ConnectionError):
        while client.recv(65536):
            pass
    return True


def talk(server, script, **options):
    """`script` is given the socket, once it has said hello, and the game's end of it."""

    async def run():
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"http://{server.host}/socket", **options) as phone,
        ):
            await phone.send_str(HELLO)
            link = until(lambda: server.arrivals).popleft()
            link.send(Beat())  # As the game does, when it admits one.
            await phone.receive()
            return await script(phone, link)

    # Windows' usual loop would send nothing while a script sleeps.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(asyncio.wait_for(run(), PATIENCE))


def test_it_serves_the_page_and_forbids_it_anything_from_outside(server):
    for path, file in page_files().items():
        status, body, headers = get(server, path)
        assert (status, body, headers["Content-Type"]) == (200, *file)
        assert headers["Content-Security-Policy"].startswith("default-src 'self';")


@pytest.mark.parametrize(
    "path",
    ["/../server.py", "/%2e%2e/server.py", "/page/main.js", "//etc/passwd", "/main.js/", "/%00"],
)
def test_it_serves_no_other_file(server, path):
    assert get(server, path)[0] == 404


def test_it_takes_no_upload(server):
    assert get(server, "/", "POST")[0] == get(server, "/socket", "PUT")[0] == 404


def test_a_name_that_another_site_has_pointed_here_is_refused(server):
    assert get(server, "/", Host="rebound.test")[0] == 403


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1"])
def test_another_sites_page_cannot_connect(server, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        talk(server, None, origin=origin)


def test_messages_go_both_ways_and_a_goodbye_is_the_last(server):
    async def script(phone, link):
        await phone.send_str(PAD)
        link.send(Beat())
        heard = until(lambda: link.inbox)[0]
        link.close("removed")
        return heard, [json.loads(it.data) async for it in phone]

    assert talk(server, script, origin=f"http://{server.host}") == (
        Pad((1, 0), down=frozenset(["west"])),
        [{"type": "beat"}, {"type": "goodbye", "reason": "removed"}],
    )


@pytest.mark.parametrize(
    "garbage",
    [
        "",
        "[" * 500,
        HELLO,
        '{"type": "pad", "move": [NaN, 0]}',
        '{"type": "pad", "move": [2, 0]}',
        '{"type": "pad", "down": ["escape"]}',
        '{"type": "join", "seat": -1}',
        '{"type": "name", "name": "\\ud800"}',
        '{"type": "quit"}',
        PAD + " " * limits.LONGEST_MESSAGE,
        b"\xff\x00",
        b'{"type": "name", "name": "\xff"}',
    ],
)
def test_garbage_ends_the_connection_and_never_reaches_the_game(server, garbage):
    async def script(phone, link):
        await (phone.send_str if isinstance(garbage, str) else phone.send_bytes)(garbage)
        until(lambda: not link.is_open)
        return list(link.inbox)

    assert talk(server, script) == []


@pytest.mark.parametrize("flood", ["send_str", "ping"])
def test_a_flood_is_cut_off_after_its_allowance(server, flood):
    async def script(phone, link):
        with suppress(ConnectionError):
            for _ in range(5000):
                await getattr(phone, flood)('{"type":"pad"}' if flood == "send_str" else b"")
        until(lambda: not link.is_open)
        return len(link.inbox)

    assert talk(server, script) <= limits.MESSAGES.burst


def test_a_phone_that_stops_reading_is_dropped(server):
    async def script(_, link):
        for _ in range(4000):
            if link.is_open:
                link.send(Picture("large", bytes(30_000)))
                time.sleep(0.0005)
        return until(lambda: not link.is_open)

    assert talk(server, script)


def test_an_endless_request_is_cut_off_and_the_next_is_served(server):
    with connect(server) as client, suppress(ConnectionError):
        client.sendall(b"GET / HTTP/1.1\r\n" + b"A: " + b"a" * 200_000)
        assert is_cut(client)
    with connect(server) as client:
        client.sendall(bytes(range(256)))
        assert is_cut(client)
    assert get(server, "/")[0] == 200


def test_idle_connections_are_few_and_brief(monkeypatch):
    brief = limits.CONNECTIONS._replace(most_from_one=3, seconds_unproven=PATIENCE * 2)
    monkeypatch.setattr(limits, "CONNECTIONS", brief)
    with ExitStack() as stack:
        stack.callback((server := PhoneServer("127.0.0.1")).close)
        *held, spare = [stack.enter_context(connect(server)) for _ in range(4)]
        assert is_cut(spare)
        held[0].sendall(f"GET / HTTP/1.1\r\nHost: {server.host}\r\n\r\n".encode())
        assert held[0].recv(15) == b"HTTP/1.1 200 OK"
        monkeypatch.setattr(limits, "CONNECTIONS", brief._replace(seconds_unproven=0.05))
        stack.callback((server := PhoneServer("127.0.0.1")).close)
        assert is_cut(stack.enter_context(connect(server)))
