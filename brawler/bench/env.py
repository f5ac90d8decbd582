"""The environment's steps a second, against one of PettingZoo's own."""

import time
from importlib import import_module
from typing import Any

from brawler.bench.fixtures import Readings
from brawler.rules.root import Rules

_TURNS, _STEPS = 20, 500


def steps(rules: Rules) -> Readings:
    """Four agents act at random in each, by turns. Resets count; drawing actions does not."""
    try:
        ours = import_module("brawler.env").parallel_env()
        theirs = import_module(
            "pettingzoo.butterfly.knights_archers_zombies.knights_archers_zombies"
        ).parallel_env()
    except ImportError as error:
        return {"env_ratio": f"not measured: {error}"}
    spent = [0.0, 0.0]
    for env in ours, theirs:
        env.reset(seed=1)
        for number, agent in enumerate(env.possible_agents):
            env.action_space(agent).seed(number)
    for _ in range(_TURNS):
        spent = [before + _turn(env) for before, env in zip(spent, (ours, theirs), strict=True)]
    return {
        "env_steps_a_second": round(_TURNS * _STEPS / spent[0]),
        "knights_archers_zombies_steps_a_second": round(_TURNS * _STEPS / spent[1]),
        "env_ratio": round(spent[1] / spent[0], 2),
    }


def _turn(env: Any) -> float:
    agents = env.possible_agents
    drawn = [{it: env.action_space(it).sample() for it in agents} for _ in range(_STEPS)]
    began = time.process_time()
    for actions in drawn:
        env.step({agent: actions[agent] for agent in env.agents})
        if not env.agents:
            env.reset()
    return time.process_time() - began
