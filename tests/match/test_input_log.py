import tracemalloc
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from brawler import Action, Command, Match
from brawler.match.input_log import Input, InputLog
from brawler.match.validation import validate_command
from brawler.protocol.command import Give
from tests.scenario import bot_setup, rules_with


def inputs(count):
    """Some ticks have no commands, and some have nothing at all."""
    rng, buttons = Random(1), frozenset([Action.DASH, Action.THROW])
    for tick in range(count):
        sticks = [complex(rng.random(), rng.random()) for _ in range(16)]
        commands = {seat: Command(*sticks[seat::8], held=buttons) for seat in range(8) if tick % 7}
        orders = (Give(0, "bomb"),) if tick % 49 == 0 else ()
        if commands or orders:
            yield Input(tick, commands, orders)


def logged(entries, log=None):
    log = log or InputLog()
    for entry in entries:
        log.add(*entry)
    return log


@given(st.integers(0, 125))
def test_a_log_can_be_read_from_any_tick_and_cut_there_and_carried_on(tick):
    entries = list(inputs(120))
    log, later = logged(entries), [entry for entry in entries if entry.tick >= tick]
    assert list(log.since(tick)) == later
    assert list(logged(later, log.before(tick)).since(0)) == entries
    assert list(log.since(0)) == entries


def test_a_command_takes_under_40_bytes_with_both_sticks_never_still():
    entries = list(inputs(1400))
    logged(entries[:100])  # The codec is compiled on first use.
    tracemalloc.start()
    log = logged(entries)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size < 40 * sum(len(entry.commands) for entry in log.since(0))


def test_a_match_is_given_exactly_what_its_log_will_give_back():
    odd = Command(complex(-1, -0.0), complex(-0.0, 1), ["dash"])
    match = Match(rules_with(), bot_setup(["ninja", "ronin"], skill=None))
    for _ in range(40):
        match.step({0: odd})
    assert repr(next(match.log.since(0)).commands[0]) == repr(validate_command(odd))
