"""What a peer that does not play by the rules can do, and cannot."""

import zlib
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from brawler.cli.graphics import make_renderer
from brawler.match.match import Match
from brawler.match.validation import validate_command
from brawler.modes.journey.events import Answer, GoBack, Leave, Listen
from brawler.online import messages as say
from brawler.online import mods
from brawler.online.packing import pack, pack_rows, unpack, unpack_rows
from brawler.online.turns import Turn, is_playable, pack_orders, pack_turns, unpack_orders
from brawler.protocol.command import Action, AddSeat, Buy, ChangeClass, Command, Give, SetController
from brawler.relay.messages import Mail, Quick
from brawler.relay.parcels import Parcel
from tests.journey import LANE
from tests.online.sofas import LONG
from tests.scenario import bot_setup, rules_with, tree_with

FIVE_BYTES = st.binary(min_size=5, max_size=5)


def mangled(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data))
        data[at : at + rng.choice((0, 1, 1, 1, 4))] = rng.randbytes(rng.choice((1, 1, 1, 3)))
    return bytes(data)


@given(FIVE_BYTES)
def test_any_five_bytes_are_a_command_within_the_sticks_rim(packed):
    command = unpack(packed)
    assert abs(validate_command(command).move - command.move) < 1e-9
    assert unpack(pack(command))[1:] == command[1:]


@pytest.mark.parametrize("way", [1, -1, 1j, -1j])
def test_a_keyboards_ways_and_buttons_arrive_exactly(way):
    command = Command(way + 0j, -way + 0j, frozenset({Action.DASH}), frozenset(Action))
    assert unpack(pack(command)) == command


@given(st.lists(st.tuples(*[FIVE_BYTES] * 8), max_size=5))
def test_rows_come_back_as_they_went(rows):
    assert unpack_rows(pack_rows(rows), 5) == rows


def test_a_guest_steers_and_orders_only_its_own_seats(night):
    host, cheat, other = night.fight(LONG, 1, 1, 1)
    before, write = [host.at(seat) for seat in (0, 2)], cheat.room.peers.write
    chosen = [(seat.class_id, True) for seat in host.party][::2]
    run = (pack(Command(1j, 0j, frozenset({Action.MELEE}))),) * 8
    for order in (
        ChangeClass(0, "yumi"),
        ChangeClass(1, "yumi"),
        SetController(2, "easy"),
        Give(1, "mine"),
    ):
        write(say.Ordered(1, pack_orders((order,))))
    theirs = [
        msgspec.structs.replace(row, class_id="yumi", ready=False) for row in cheat.room.table.seats
    ]
    write(say.Claims(99, 1, tuple(theirs)))
    write(msgspec.structs.replace(cheat.room.table, fixture=None), other.line.me)
    for _ in range(40):
        tick = other.live.source.tick
        turns = pack_turns(tick, [Turn(run)] * 8)
        cheat.line.send(
            Quick(say.encode(say.Packet(1, tick, tick + 12, pack_rows([run] * 4), 255, turns)))
        )
        night.frames()
    for sofa in (host, other):
        assert [sofa.at(seat) for seat in (0, 2)] == before
        assert {line["seat"] for line in sofa.traced("swung")} == {1}
        assert (sofa.screen, sofa.traced("class_changed"), sofa.traced("resynced")) == (
            "match",
            [],
            [],
        )
        assert [(seat.class_id, seat.ready) for seat in sofa.party][::2] == chosen
        assert sofa.live.source.skill_of(2) is None


def test_a_guests_mangled_messages_stop_nobody(night):
    host, cheat, other = night.fight(LONG, 1, 1, 1)
    cheat.brawl()
    night.frames(10)
    rng, quick = Random(1), next(it.body for it in cheat.line.sent[::-1] if isinstance(it, Quick))
    letters = [
        say.Claims(5, 1, cheat.room.table.seats[1:2]),
        say.Ordered(1, pack_orders((Buy(1, "ready", 3, 4),))),
        say.TurnsWanted(1, 20),
        say.StateWanted(1, 20),
    ]
    start = other.live.source.tick
    for _ in range(240):
        for _ in range(8):
            cheat.line.send(Quick(mangled(quick, rng)))
        cheat.line.send(Mail(mangled(say.encode(rng.choice(letters)), rng)))
        night.frames()
    for sofa in (host, other):
        sofa.game.paint()
    assert other.live.source.tick - start > 225
    assert (other.numbers, other.traced("resynced")) == ([2], [])


def test_a_guest_cannot_make_the_host_pack_its_state_in_every_frame(night):
    host, cheat = night.fight(LONG, 1, 1)
    host.line.sent.clear()
    for _ in range(120):
        cheat.room.peers.write(say.StateWanted(1, 0))
        night.frames()
    letters = [say.decode_from_host(it.body) for it in host.line.sent if isinstance(it, Mail)]
    assert 1 <= sum(isinstance(it, say.StateSent) for it in letters) <= 6


def test_a_hosts_mangled_messages_at_worst_send_a_guest_out_of_the_room(night):
    host, guest = night.fight("match: {countdown: 1}", 1, 1)
    rng, confirmed = Random(2), host.live.source.confirmed
    letters = (
        guest.room.table,
        say.TurnsSent(1, confirmed.turns_since(40)),
        confirmed.state_for(1, 0),
    )
    quick, tried = next(it.body for it in host.line.sent[::-1] if isinstance(it, Quick)), 0
    while tried < 150 and guest.room:
        host.line.send(Quick(mangled(quick, rng)))
        host.line.send(Mail(mangled(say.encode(rng.choice(letters)), rng)))
        night.frames()
        tried += 1
    guest.game.paint()
    assert guest.room or "The host" in guest.toasts


@pytest.mark.parametrize("mode", ["village", "journey", "survival"])
def test_no_order_that_the_host_lets_through_breaks_a_match(mode):
    rules, rng = rules_with(LANE), Random(3)
    match, carried_out = Match(rules, bot_setup(["samurai", "ninja"], None, mode=mode)), 0
    offers = ["", "ready", "mend", "dismantle", "muster", "build.wall", "build.", "upgrade.attack"]
    offers += [
        "upgrade.x",
        "scroll.fire",
        "scroll.",
        "travel.east_shrine",
        "travel.x",
        "skill.fire",
    ]
    numbers = [-(2**63), -1, 0, 1, 5, 9, 159, 10**6, 2**63 - 1]
    for tick in range(500):
        seat, one, other = rng.randrange(4), rng.choice(numbers), rng.choice(numbers)
        kinds = [Buy(seat, rng.choice(offers), one, other)] * 4 + [Answer(seat, one), Listen(seat)]
        kinds += [Leave(seat), GoBack(seat), AddSeat(seat, rng.choice(["yumi", "x"]), one)]
        (order,) = unpack_orders(pack_orders((rng.choice(kinds),)))
        if mode == "journey" and tick % 40 == 0:
            match._world.bodies[
                match._world.players[0].entity or match._world.players[1].entity
            ].at = 5.4 + 2.5j
        orders = [order] * is_playable(order, rules, match.seats)
        match.step({0: Command(pressed=frozenset({Action.MELEE}))}, orders)
        carried_out += len(orders)
    assert (match.faults(), carried_out > 200) == ([], True)


@pytest.mark.parametrize("kind", ["replace_rules", "give", "nothing"])
def test_an_order_that_is_not_for_online_play_is_refused(kind):
    with pytest.raises(ValueError, match=r"."):
        unpack_orders(msgspec.msgpack.encode([[kind, {"seat": 0, "powerup": "mine"}]]))


def nested(depth):
    return {"a": nested(depth - 1)} if depth else "x"


@pytest.mark.parametrize(
    ("plain", "cause"),
    [
        (nested(100), "nested too deep"),
        ({"a": ["x"] * 300_000}, "too large"),
        ({"a": "x" * 7_000_000}, "too large"),
        ({"a": b"bytes"}, "not text"),
        ({"a": "nul\0"}, "not text"),
        ([], "Expected `object`"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_rules_that_no_file_could_hold_are_refused(plain, cause):
    with pytest.raises(ValueError, match=cause):
        mods.unpack_rules(zlib.compress(msgspec.msgpack.encode(plain)))


@pytest.mark.parametrize(
    "name",
    ["../a.svg", "/a.svg", "a/../../b.svg", "c:a.svg", "a\\b.svg", "con.svg", "a.py", "a.svg\n"],
)
def test_art_cannot_be_written_outside_its_folder_or_be_code(name):
    with pytest.raises(ValueError, match="matching regex"):
        mods.unpack_art(zlib.compress(msgspec.msgpack.encode({name: b""})))


def test_the_hosts_rules_are_checked_like_any_file(night):
    host, guest = night.gather(LONG, 1, 1)
    bad = mods.pack_rules(tree_with("classes: {samurai: {health: -5}}"))
    host.line.send(Parcel("rules", bad))
    host.room.peers.write(msgspec.structs.replace(guest.room.table, rules=mods.digest_of(bad)))
    night.frames(20)
    assert guest.room is None
    assert "The host's rules cannot be used" in guest.toasts
    assert "health" in guest.toasts
    assert guest.session.rules.classes["samurai"].health > 0


def test_the_hosts_art_is_shown_until_the_guest_leaves(night, tmp_path):
    dot = tmp_path / "mod/assets/things/blue dot.svg"
    dot.parent.mkdir(parents=True)
    dot.write_text('<svg viewBox="0 0 9 9"><circle r="4" fill="#00f"/></svg>')
    host, guest = night.gather(LONG, 1, 1)
    host.line.send(Parcel("art", mods.pack_art(make_renderer(tmp_path / "mod").assets)[0]))
    night.frames(20)
    shown = guest.session.renderer
    folder = shown.assets.folders[-1]
    assert shown.library.has("things/blue_dot")
    guest.session.online.leave()
    assert (shown.library.has("things/blue_dot"), folder.exists()) == (False, False)
