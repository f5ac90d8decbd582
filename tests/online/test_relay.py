"""What a relay lets through, and what it refuses."""

import asyncio
import socket
from contextlib import closing, suppress
from itertools import count
from random import Random

import aiohttp
import pytest

from brawler.bench.online.bad_link import BadLink, Weather
from brawler.relay import limits, messages
from brawler.relay.codes import RoomCode
from brawler.relay.link import Ended
from brawler.relay.messages import Hello, Lock, Mail, Ping, Quick, Remove, Roster
from brawler.relay.parcels import Parcel
from brawler.relay.seal import Seal
from tests.online.wires import HERE


def talk(url, *said, headers=None, then=None):
    """Returns what the relay answers, until it hangs up or `then` has run."""

    async def run():
        heard = []
        async with (
            asyncio.timeout(20),
            aiohttp.ClientSession() as session,
            session.ws_connect(url + messages.PATH, headers=headers) as ws,
        ):
            for message in said:
                await ws.send_bytes(
                    message if isinstance(message, bytes) else messages.encode(message)
                )
            async for frame in ws:
                if frame.type is aiohttp.WSMsgType.BINARY:
                    heard.append(messages.decode_downward(frame.data))
                if then and isinstance(heard[0], messages.Welcome):
                    return await then(heard[0], ws)
        return heard

    return asyncio.run(run())


def hello(secret="", number=9):
    return Hello(messages.PROTOCOL, "1", bytes([number]) * 32, secret)


@pytest.mark.parametrize("blocks_udp", [False, True])
def test_inputs_reach_the_others_by_udp_or_else_without_it(wires, blocks_udp):
    wires.server()
    bad = wires.enter_context(
        closing(BadLink(wires.endpoint, Weather(0.01, blocks_udp=blocks_udp)))
    )
    host, one, other = sofas = wires.room(3, "http://{}:{}".format(*bad.endpoint))
    wires.until(lambda: blocks_udp or all(it.uses_udp for it in sofas))
    one.send(Quick(b"jump"))
    wires.until(lambda: wires.last(host, Quick) and wires.last(other, Quick))
    assert wires.last(other, Quick) == Quick(b"jump", one.me)
    assert (wires.last(one, Quick), one.uses_udp) == (None, not blocks_udp)
    wires.until(lambda: all(it.ping >= 20 for it in wires.last(host, Roster).sofas))


def test_a_locked_room_takes_back_its_own_and_no_stranger(wires):
    host, guest = wires.room(2, url := wires.server())
    host.send(Lock(True))
    wires.until(lambda: wires.last(guest, Roster) and wires.last(guest, Roster).locked)
    assert wires.last(wires.link(7, wires.code(host), server=url), Ended)
    assert not wires.last(wires.link(2, wires.code(host), server=url), Ended)


def test_a_guests_overlong_mail_never_reaches_the_host(wires):
    host, guest = wires.room(2, wires.server())
    guest.send(Mail(bytes(limits.LONGEST_GUEST_MAIL + 1), host.me))
    guest.send(Mail(b"short", host.me))
    wires.until(lambda: b"short" in wires.bodies(host, Mail))
    assert wires.bodies(host, Mail) == [b"short"]


def test_a_guest_writes_only_to_the_host_and_has_none_of_its_powers(wires):
    host, cheat, other = wires.room(3, url := wires.server())
    for item in Mail(b"psst", other.me), Parcel("rules", b"mine"), Lock(True), Remove(other.me):
        cheat.send(item)
    host.send(Parcel("art", art := Random(1).randbytes(50_000)))
    wires.until(lambda: wires.last(host, Mail) and wires.last(other, Parcel))
    late = wires.link(7, wires.code(host), server=url)
    wires.until(lambda: wires.last(late, Parcel))
    assert wires.last(host, Mail) == Mail(b"psst", cheat.me)
    assert wires.bodies(other, Mail | Parcel) == wires.bodies(late, Parcel) == [art]
    assert not any(it.standby for it in wires.last(late, Roster).sofas)


def test_each_refusal_is_told_plainly(wires):
    host, guest = wires.room(2, url := wires.server())
    code = wires.code(host)

    def why(*given, **options):
        return wires.last(wires.link(*given, **{"server": url} | options), Ended).why

    assert "The room plays Brawler 1, and this is 2." in why(3, code, "2")
    assert "No room has that code" in why(3, RoomCode("AAAAAAA"))
    host.send(Remove(guest.me))
    wires.until(lambda: wires.last(guest, Ended))
    assert "removed" in why(2, code)
    assert "locked" in why(3, code)
    assert "is no Brawler server" in why(3, server=url + "/else")
    with closing(socket.socket()) as unused:
        unused.bind((HERE, 0))
        assert "does not answer" in why(3, server=f"http://{HERE}:{unused.getsockname()[1]}")
    assert talk(url, {"protocol": 2, "new": "thing"})[0].reason == "protocol"


def test_a_room_holds_twelve(wires):
    host, *_ = wires.room(limits.MOST_SOFAS, url := wires.server())
    assert talk(url, hello(wires.code(host).secret, 99))[0].reason == "full"


@pytest.mark.parametrize("behind_proxy", [False, True])
def test_one_who_guesses_is_refused_even_the_right_code_and_nobody_else_is(wires, behind_proxy):
    (host,) = wires.room(1, url := wires.server(behind_proxy=behind_proxy))

    claims = count()

    async def welcomed(*_):
        return [messages.Refused("busy", "welcomed")]

    def answer(secret, sender):
        headers = {"X-Forwarded-For": f"198.51.100.{next(claims)}, {sender}"}
        refused = talk(url, hello(secret), headers=headers, then=welcomed)[0]
        return refused.detail or refused.reason

    assert [answer("AAAAAAA", "192.0.2.1") for _ in range(6)] == ["no_room"] * 5 + ["slow_down"]
    assert answer(wires.code(host).secret, "192.0.2.1") == "slow_down"
    assert answer(wires.code(host).secret, "192.0.2.2") == (
        "welcomed" if behind_proxy else "slow_down"
    )


def test_an_address_gets_no_more_than_it_sent_until_it_has_shown_that_it_can_read(wires):
    (host,) = wires.room(1, url := wires.server())
    udp = wires.enter_context(socket.socket(type=socket.SOCK_DGRAM))
    udp.bind((HERE, 0))
    udp.settimeout(10)

    async def ask(ws, ping):
        """And has the host send an input once that is answered."""
        await ws.send_bytes(messages.encode(ping))
        while not isinstance(messages.decode_downward(await ws.receive_bytes()), messages.Pong):
            pass
        host.send(Quick(bytes(500)))

    async def then(welcome, ws):
        seal = Seal(welcome.route, welcome.seal, is_relay=False)
        short, probe = seal.close(b"\0"), seal.close(bytes(9))
        for datagram in short, bytes(200), probe, probe:
            udp.sendto(datagram, wires.endpoint)
        echo = udp.recv(2000)
        assert len(echo) <= len(probe)
        await ask(ws, Ping(0, b"a guess!"))
        while not isinstance(messages.decode_downward(await ws.receive_bytes()), Quick):
            pass
        await ask(ws, Ping(0, seal.open(echo)[1:]))
        return seal.open(udp.recv(2000))

    assert talk(url, hello(wires.code(host).secret), then=then) == b"\1" + bytes(500)


def test_garbage_and_floods_cost_only_their_sender_its_line(wires, caplog):
    host, guest = wires.room(2, url := wires.server())
    rng, greeting = Random(1), hello(wires.code(host).secret)
    for _ in range(40):
        data = bytearray(messages.encode(hello()))
        data[rng.randrange(12)] = rng.randrange(256)
        assert len(talk(url, bytes(data), rng.randbytes(9))) <= 2
    with closing(socket.socket(type=socket.SOCK_DGRAM)) as udp:
        for _ in range(3000):
            udp.sendto(rng.randbytes(rng.randrange(1300)), wires.endpoint)
    with suppress(ConnectionError):
        talk(url, greeting, *[Quick(b"spam")] * 3000)
    with pytest.raises(aiohttp.WSServerHandshakeError):
        talk(url, greeting, headers={"Origin": "http://example.org"})
    guest.send(Mail(b"still here"))
    wires.until(lambda: wires.last(host, Mail))
    assert wires.bodies(host, Quick).count(b"spam") < 1.5 * limits.QUICKS.burst
    assert caplog.records == []


def test_a_host_whose_game_hangs_is_replaced_and_comes_back_as_a_guest(wires, monkeypatch):
    monkeypatch.setattr(limits, "SILENT_AFTER", 1.5)
    host, guest = wires.room(2, wires.server())
    heard = wires.heard.pop(host)
    wires.until(lambda: wires.last(guest, Roster).host == guest.me)
    wires.heard[host] = heard
    wires.until(lambda: wires.last(host, Roster).host == guest.me)
    assert wires.last(host, Ended) is None


def test_with_no_server_the_room_moves_to_the_next_sofa(wires):
    host = wires.link(1, RoomCode("ABCDEF"), ip=HERE)
    heir, other = (wires.link(number, wires.code(host), ip=HERE) for number in (2, 3))
    host.send(Lock(True))
    wires.until(
        lambda: all((it := wires.last(each, Roster)) and it.locked for each in (heir, other))
    )
    del wires.heard[host]
    host.close()
    wires.until(
        lambda: (
            (wires.last(other, Roster).host, len(wires.last(heir, Roster).sofas)) == (heir.me, 2)
        )
    )
    assert wires.code(other) == wires.code(heir)
    assert wires.last(other, Roster).locked
    assert "locked" in wires.last(wires.link(4, wires.code(heir), ip=HERE), Ended).why
