"""A match that guesses wrong, goes back and plays the true inputs ends as one that never did."""

from random import Random

import pytest

from brawler import Match, MatchSetup, SeatSetup
from brawler.protocol.command import ACTIONS, ChangeClass, Command, Give, SpawnThing
from brawler.protocol.portable_math import heading
from brawler.rules.root import ReplaceRules
from tests.scenario import rules_with

BUSY = """
match: {countdown: 0, respawn: 0.3, powerups: {on_timer: 1}}
combat: {spirit: {start: 100}}
village: {day: 1, nights: {arrival: 1}}
hazards: {wasp: {shadow: 1, light: 1}}
classes:
  ninja: {bulk: 2, charging: {throw: {time: 0.2, modifiers: {damage: 2}}}}
patches:
  quick: {modifiers: {move_speed: 1.2}, rules: {combat: {throw: {refill: 0.2}}}}
mutators:
  wild:
    modifiers: {damage: 3}
    triggers:
      trick: {event: hit, condition: {chance: 0.3}, effects: {swap: {}, score: 1}}
      rush: {event: use, cooldown: 3, effects: {patch: {name: quick, to: everyone, seconds: 0.2}}}
  crown: {role: leader, modifiers: {bulk: 1.5}}
"""
RULES = rules_with(BUSY)
RELOADED = rules_with(
    BUSY, "props: {pine: {radius: 0.3, shadow: 2}}\ncombat: {fighter_radius: 0.3}"
)
TICKS = 180


def match_in(mode):
    count = RULES.modes[mode].seats[-1]
    seats = tuple(
        SeatSetup(seat=seat, class_id=name, skill="hard" if seat % 2 else None)
        for seat, name in enumerate(list(RULES.classes)[-count:])
    )
    arena = None if RULES.modes[mode].draws_from == "own" else "castle_yard"
    mutators = tuple(filter(RULES.modes[mode].takes, ("wild", "crown")))
    setup = MatchSetup(seats=seats, mode=mode, arena=arena, mutators=mutators)
    return Match(RULES, setup)


def inputs(rng, orders_in):
    """One tick's commands, and in one tick of so many an order."""
    commands = {}
    for seat in range(0, 8, 2):
        down = frozenset(action for action in ACTIONS if rng.random() < 0.15)
        commands[seat] = Command(heading(rng.uniform(0, 360)), 0j, down, down)
    seat = rng.randrange(3)
    orders = (
        ChangeClass(seat, rng.choice(["ninja", "villager", "sapper"])),
        Give(seat, rng.choice(list(RULES.powerups))),
        SpawnThing(seat, rng.choice(["pine", "lantern", "wasp", "explosion"])),
        ReplaceRules(rng.choice([RULES, RELOADED])),
    )
    return commands, [rng.choice(orders)] * (rng.randrange(orders_in) == 0)


@pytest.mark.parametrize("mode", RULES.modes)
def test_mispredicted_rollbacks_end_on_the_straight_runs_hash(mode):
    rng = Random(mode)
    truth = [inputs(rng, 30) for _ in range(TICKS)]
    straight, guessing = match_in(mode), match_in(mode)
    for tick, given in enumerate(truth):
        if tick % 9 == 0:
            saved = guessing.save()
            for _ in range(rng.randint(1, 8)):
                guessing.step(*inputs(rng, 6))
            assert guessing.frame() != straight.frame()
            guessing.restore(saved)
            assert guessing.frame() == straight.frame()
        assert guessing.step(*given) == straight.step(*given)
    assert guessing.state_hash() == straight.state_hash()
    assert list(guessing.log.since(0)) == list(straight.log.since(0))
    assert straight.faults() == []


@pytest.mark.parametrize("mode", RULES.modes)
def test_a_state_sent_as_bytes_mends_a_match_that_has_gone_astray(mode):
    rng, host, guest = Random(mode), match_in(mode), match_in(mode)
    for _ in range(150):
        host.step(inputs(rng, 1)[0])
    guest.take_state(host.state_bytes())
    assert (guest.state_hash(), guest.frame()) == (host.state_hash(), host.frame())
    assert guest.faults() == []


def test_a_match_of_people_plays_on_exactly_from_its_bytes():
    seats = tuple(SeatSetup(seat=seat, class_id="ninja") for seat in range(0, 8, 2))
    setup = MatchSetup(seats=seats, mode="shrine", arena="wasp_orchard", mutators=("wild",))
    rng, host, guest = Random(1), Match(RULES, setup), Match(RULES, setup)
    for tick in range(600):
        if tick % 25 == 0:
            guest.step(inputs(rng, 1)[0])
            guest.take_state(host.state_bytes())
        commands, _ = inputs(rng, 1)
        assert guest.step(commands) == host.step(commands)
    assert guest.state_hash() == host.state_hash()


def test_the_bytes_of_another_match_are_refused():
    match = match_in("survival")
    before = match.state_hash()
    for data in (match_in("shrine").state_bytes(), match.state_bytes()[:-5], b""):
        with pytest.raises(ValueError, match=r"another match|cannot be read"):
            match.take_state(data)
    assert match.state_hash() == before


def test_the_hash_does_not_tell_equal_numbers_apart():
    one, other = match_in("survival"), match_in("survival")
    one._world.players[0].damage, other._world.players[0].damage = 0, -0.0
    assert one.state_hash() == other.state_hash()
    other._world.players[0].damage = 1e-300
    assert one.state_hash() != other.state_hash()
