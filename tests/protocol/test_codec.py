import math
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from random import Random
from typing import NamedTuple

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from brawler.protocol.command import Action, Command, Give, Order
from brawler.protocol.encoding.codec import Codec, CodecError, StandIn, decode, encode
from brawler.protocol.events.base import EntityEvent, EntityRef, Event
from brawler.protocol.events.combat import Hurt
from brawler.protocol.events.match import FightBegan
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import Cell, Vec


class Rank(IntEnum):
    LOW = 1
    HIGH = 2


class Side(NamedTuple):
    team: int | None = None
    power: float = 1.0


class Piece(msgspec.Struct, gc=False):
    at: Vec
    radius: float
    rank: Rank = Rank.LOW
    side: Side = Side()
    post: Vec | None = None
    struck: list[int] = msgspec.field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Board:
    dice: int
    pieces: dict[int, Piece]
    flagged: dict[int, None]
    presses: dict[Action, int]
    names: dict[str, tuple[str, float | None]]
    cells: frozenset[Cell]
    held: frozenset[Action]
    rows: tuple[tuple[bool, ...], ...]
    notes: list[bytes] = field(default_factory=list)


ints, reals = st.integers(-(2**63), 2**64 - 1), st.floats(allow_nan=False)
vecs, actions = st.builds(complex, reals, reals), st.sampled_from(Action)
sides = st.builds(Side, st.none() | ints, reals)
pieces = st.builds(
    Piece, vecs, reals, st.sampled_from(Rank), sides, st.none() | vecs, st.lists(ints, max_size=3)
)
boards = st.builds(
    Board,
    dice=ints,
    pieces=st.dictionaries(ints, pieces, max_size=3),
    flagged=st.dictionaries(ints, st.none(), max_size=4),
    presses=st.dictionaries(actions, ints, max_size=4),
    names=st.dictionaries(st.sampled_from("aé忍"), st.tuples(st.just("b"), st.none() | reals)),
    cells=st.frozensets(st.tuples(ints, ints), max_size=4),
    held=st.frozensets(actions),
    rows=st.tuples(st.tuples(st.booleans()), st.just(())),
)
WHO = EntityRef(3, None, "ninja", 1.1 + 2j, 1j)


@given(boards)
def test_a_value_comes_back_exactly_with_its_dicts_in_order(board):
    back = decode(encode(board, Board), Board)
    assert back == board
    for name in ("pieces", "flagged", "presses", "names"):
        assert list(getattr(back, name)) == list(getattr(board, name))
    assert all(type(key) is Action for key in (*back.presses, *back.held))
    assert all(type(piece.radius) is float for piece in back.pieces.values())
    assert encode(back, Board) == encode(board, Board)


@given(boards, st.data())
def test_damaged_bytes_raise_only_codec_error(board, data):
    spoilt = bytearray(encode(board, Board))
    place = data.draw(st.integers(0, len(spoilt) - 1))
    spoilt[place : place + data.draw(st.integers(0, 3))] = data.draw(st.binary(max_size=3))
    with suppress(CodecError):
        assert isinstance(decode(bytes(spoilt), Board), Board)


@pytest.mark.parametrize(
    ("kind", "equals"),
    [
        (float, [0, 0.0, -0.0, False]),
        (float, [3, 3.0]),
        (int, [1, True, Rank.LOW]),
        (Vec, [1, 1.0, 1 + 0j, complex(1, -0.0)]),
        (Piece, [Piece(0, 1, side=Side(1, 2)), Piece(-0j, 1.0, side=Side(1, 2.0))]),
        (frozenset[int], [frozenset([0, 8, 16]), frozenset([16, 8, 0])]),
        (Event, [Hurt(WHO, 5, "fire", 0, None), Hurt(WHO, 5.0, "fire", 0j, None)]),
    ],
)
def test_equal_values_give_equal_bytes(kind, equals):
    assert len({encode(value, kind) for value in equals}) == 1


def test_a_set_of_strings_has_the_same_bytes_under_any_hash_seed():
    held = frozenset([Action.USE, Action.THROW, Action.DASH, Action.MELEE])
    assert encode(Command(held=held), Command) == (
        b"\x94\x92\0\0\x92\0\0\x90\x94\xa3use\xa4dash\xa5melee\xa5throw"
    )


def test_the_last_bit_of_a_float_and_the_order_of_a_dict_both_count():
    assert encode(0.1, float) != encode(math.nextafter(0.1, 1), float)
    assert encode({1: None, 2: None}, dict[int, None]) != encode(
        {2: None, 1: None}, dict[int, None]
    )
    assert decode(encode(math.inf, float), float) == math.inf


def test_members_that_join_a_family_after_its_first_use_are_read():
    kind = tuple[list[Event], list[Order]]
    known = [FightBegan(), Hurt(WHO, 1.5, "fire", 1j, 2)], [Give(0, "bomb")]
    assert decode(encode(known, kind), kind) == known

    @dataclass(frozen=True)
    class BannerRaised(EntityEvent):
        team: int

    @dataclass(frozen=True, slots=True)
    class RaiseBanner(Order, kind="hoist"):
        at: Vec

    new = [BannerRaised(WHO, 2)], [RaiseBanner(3 + 4j)]
    assert decode(encode(new, kind), kind) == new
    assert RaiseBanner.kind == "hoist"


def test_two_members_cannot_share_a_kind():
    with pytest.raises(TypeError, match="'hurt' belongs to"):

        class Wounded(Event, kind="hurt"):
            pass


def test_missing_last_fields_take_fresh_defaults():
    data = encode((1j, 2.0), tuple[Vec, float])
    first, second = decode(data, Piece), decode(data, Piece)
    assert first == Piece(1j, 2.0)
    assert first.struck is not second.struck


def test_a_setup_comes_back():
    setup = MatchSetup(seats=(SeatSetup(seat=1, class_id="ninja", health=0.7),), seed=2**64 - 1)
    assert decode(encode(setup, MatchSetup), MatchSetup) == setup


def test_a_stand_in_carries_a_class_that_is_not_plain_data():
    codec = Codec({Random: StandIn(float, Random.random, Random)})
    (dice,) = codec.decode(codec.encode([Random(1)], list[Random]), list[Random])
    assert dice.random() == Random(Random(1).random()).random()


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: encode(Piece(0, 1, side=Side(1.5)), Piece), "integer in <Side> in <Piece>"),
        (lambda: encode(2**64, int), "cannot be written"),
        (lambda: encode(Give(0, "bomb"), Event), "is no Event"),
        (lambda: decode(encode(Give(0, "bomb"), Order), Event), "'give' is no kind of Event"),
        (lambda: decode(encode(["a"], list[str]), Side), r"got `str` - at `\$\[0\]`"),
        (lambda: decode(encode([1, 2, 3], list[int]), Side), "at most length 2"),
        (lambda: decode(encode(Side(), Side)[:-1], Side), "truncated"),
        (lambda: decode(b"\x92\xa4hurt" + b"\x91" * 100_000, Event), "recursion"),
    ],
)
def test_an_error_names_its_cause(attempt, cause):
    with pytest.raises(CodecError, match=cause):
        attempt()
