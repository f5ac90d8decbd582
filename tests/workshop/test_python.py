import dataclasses
import json
import re
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from brawler import Action, Command, MatchSetup, Perception, SeatSetup, SetupError
from brawler.env import parallel_env
from brawler.match.user_bots import parse_bots
from brawler.protocol import perception, setup
from brawler.protocol.frame import SafeZone, Shadow

PAGE = (Path(__file__).parents[2] / "docs/making/python.md").read_text(encoding="utf-8")
CHASER, STEPPING, TRAINING = re.findall(r"```python\n(.*?)```", PAGE, re.S)
FAULTY = """\
from brawler import Command
def bot(sees):
    if sees.tick > 200:
        return 1 / 0
    return Command(move=1j, pressed={"melee"})
"""
DUEL = "--classes", "ninja,ronin", "--arena", "river_crossing", "--json"


@pytest.fixture
def flag(tmp_path):
    def flag(code, name="bot", seat=0):
        (tmp_path / "mine.py").write_text(code)
        return f"{seat}={tmp_path / 'mine.py'}:{name}"

    return flag


def test_the_page_documents_every_exported_field():
    tuples = Command, Perception, setup.Result, setup.Standing, SafeZone, Shadow, perception.Goal
    tuples += (
        perception.SeenFighter,
        perception.SeenThing,
        perception.SeenLever,
        perception.Objective,
    )
    names = {name for kind in tuples for name in kind._fields} | set(Action.__members__)
    names |= {it.name for kind in (MatchSetup, SeatSetup) for it in dataclasses.fields(kind)}
    names |= {name for name in vars(perception.TerrainQueries) if name[0] != "_"}
    assert names - set(re.findall(r"`(\w+)[`(]", PAGE)) == set()


def test_the_pages_programs_run():
    exec(STEPPING, stepped := {})
    exec(TRAINING, trained := {})
    assert stepped["match"].result
    assert all(trained["truncations"].values())


def test_the_pages_bot_fights_and_its_replay_is_the_same_match(brawler, flag, tmp_path):
    bot, replay = flag(CHASER, "chase"), tmp_path / "a.replay"
    (played,) = json.loads(brawler("simulate", *DUEL, "--bot", bot, "--save-replay", replay)[1])[
        "matches"
    ]
    (usual,) = json.loads(brawler("simulate", *DUEL)[1])["matches"]
    watched = json.loads(brawler("replay", replay, "--json")[1])
    assert played["events"]["swung"]
    assert watched["state_hash"] == played["state_hash"] != usual["state_hash"]


def test_in_balance_a_bot_that_stands_still_loses(brawler, flag):
    flags = "--classes", "ninja,ronin", "--matches", 2, "--arena", "dohyo", "--jobs", 1, "--json"
    seats = json.loads(brawler("balance", *flags, "--bot", flag("def bot(sees): pass"))[1])["seats"]
    assert [seat["rate"] for seat in seats] == [0, 1]


def test_a_bot_that_raises_is_reported_once_with_its_line(brawler, flag):
    status, _, said = brawler("simulate", *DUEL, "--bot", flag(FAULTY))
    assert (status, said.count("mine.py:4: ZeroDivisionError")) == (0, 1)


def test_in_play_a_bot_moves_until_it_raises_and_then_stands_still(start_app, flag):
    rules = "match: {arena: river_crossing}\nhazards: {wasp: {enabled: false}}"
    app = start_app(1, rules, user_bots=parse_bots([flag(FAULTY, seat=1)])).to_fight()
    assert app.match.commands[1].move == 1j
    app.wait(1)
    assert "mine.py:4" in app.toasts
    assert app.match.commands.get(1, Command()) == Command()


@pytest.mark.parametrize(
    ("code", "seat", "words"),
    [("def bot(:", 0, "mine.py:1"), ("", 0, "no function"), (FAULTY, 5, "seats are 0 to 1")],
)
def test_a_bot_that_cannot_be_seated_is_refused(brawler, flag, code, seat, words):
    status, _, said = brawler("simulate", *DUEL, "--bot", flag(code, seat=seat))
    assert (status, words in said) == (2, True)


def test_the_environment_passes_pettingzoos_own_tests():
    parallel_api_test(parallel_env(), num_cycles=300)
    parallel_seed_test(parallel_env, num_cycles=100)


def test_an_idle_agent_is_punished_for_losing_and_sees_within_its_space():
    env = parallel_env(agents=1, bots=1, skill="hard", arena="dohyo", ticks_per_step=10)
    env.reset(seed=2)
    rewards = []
    for _ in range(2000):
        seen, reward, ended, *_ = env.step({})
        assert env.observation_space("player_0").contains(seen["player_0"])
        rewards.append(reward["player_0"])
        if not env.agents:
            break
    assert ended == {"player_0": True}
    assert sum(rewards) < rewards[-1] <= -1


def test_an_action_moves_the_agent_in_its_array_and_in_the_picture():
    env = parallel_env(agents=2, arena="dohyo", render_mode="rgb_array", ticks_per_step=10)
    before, picture = env.reset(seed=1)[0]["player_0"], env.render()
    after = env.step({"player_0": np.array([1, 0, 0])})[0]["player_0"]
    assert (after[1] > before[1], after.shape) == (True, (165,))
    assert (picture.shape, picture.dtype) == ((360, 640, 3), np.uint8)
    assert (env.render() != picture).any()


@pytest.mark.parametrize("options", [{"agents": 9}, {"mode": "x"}, {"rewards": {"x": 1}}])
def test_a_bad_option_is_refused(options):
    with pytest.raises(SetupError):
        parallel_env(**options)
