"""A match, stepped by agents."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from brawler.datafile.folders import ExtraFolders
from brawler.env.observations import SIZE, Array, observe
from brawler.match.match import Match, past_countdown
from brawler.match.validation import validate_setup
from brawler.protocol.command import ACTIONS, Command
from brawler.protocol.events.base import Event
from brawler.protocol.events.combat import Hurt
from brawler.protocol.events.match import Died
from brawler.protocol.portable_math import heading
from brawler.protocol.setup import MatchSetup, SeatSetup, SetupError
from brawler.protocol.units import TICK_RATE
from brawler.rules.loading.loader import load_rules

if TYPE_CHECKING:
    from brawler.env.camera import Filming

_WAYS = (0j, *(heading(45 * step) for step in range(8)))
_BUTTONS = (frozenset(), *(frozenset({action}) for action in ACTIONS))
_REWARDS = {"win": 1.0, "loss": -1.0, "kill": 0.25, "death": -0.25, "dealt": 0.002, "taken": -0.002}


class BrawlerEnv(ParallelEnv[str, Array, Any]):  # type: ignore[misc]
    """The Python page has its options, spaces and rewards. Raises SetupError or DataError."""

    metadata = {"name": "brawler_v0", "render_modes": ["rgb_array"], "render_fps": TICK_RATE}

    def __init__(
        self,
        *,
        agents: int = 4,
        bots: int = 0,
        skill: str = "normal",
        classes: Sequence[str] = (),
        teams: Sequence[int] = (),
        mode: str = "survival",
        arena: str | None = None,
        mutators: Sequence[str] = (),
        config: ExtraFolders = None,
        ticks_per_step: int = 1,
        max_cycles: int | None = None,
        rewards: Mapping[str, float] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise SetupError(f"render_mode is 'rgb_array' or None, not {render_mode!r}.")
        if agents < 1 or bots < 0 or ticks_per_step < 1:
            raise SetupError("agents and ticks_per_step are at least 1, and bots at least 0.")
        if unknown := set(rewards or ()) - set(_REWARDS):
            raise SetupError(
                f"There is no reward '{min(unknown)}'. They are: {', '.join(_REWARDS)}."
            )
        if {len(classes), len(teams)} - {0, agents + bots}:
            raise SetupError(f"classes and teams name one for each of the {agents + bots} seats.")
        self._rules, self._config, self.render_mode = load_rules(config), config, render_mode
        names = list(classes or self._rules.classes)
        seats = tuple(
            SeatSetup(
                seat=seat,
                class_id=names[seat % len(names)],
                skill=skill if seat >= agents else None,
                team=teams[seat] if teams else None,
            )
            for seat in range(agents + bots)
        )
        self._setup = MatchSetup(
            seats=seats, seed=-1, mode=mode, arena=arena, mutators=tuple(mutators)
        )
        validate_setup(self._rules, self._setup)
        self._ticks, self.max_cycles = ticks_per_step, max_cycles
        self._worth = _REWARDS | dict(rewards or {})
        self.possible_agents = [f"player_{seat}" for seat in range(agents)]
        self.agents: list[str] = []
        self.observation_spaces = {
            it: spaces.Box(-1, 1, (SIZE,), np.float32) for it in self.possible_agents
        }
        choices = [len(_WAYS), len(_WAYS), len(_BUTTONS)]
        self.action_spaces = {it: spaces.MultiDiscrete(choices) for it in self.possible_agents}
        self._filming: Filming | None = None

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.MultiDiscrete:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Array], dict[str, dict[str, Any]]]:
        """Without a seed, it takes the next."""
        self._setup = replace(self._setup, seed=self._setup.seed + 1 if seed is None else int(seed))
        self._match = past_countdown(Match(self._rules, self._setup))
        self.agents, self._steps = list(self.possible_agents), 0
        self._held = [0] * len(self.agents)
        if self.render_mode:
            from brawler.env.camera import Filming  # pygame takes a while to import.

            self._filming = self._filming or Filming(self._config)
            self._filming.begin(self._match)
        return self._observations(), {agent: {} for agent in self.agents}

    def step(self, actions: Mapping[str, Any]) -> tuple[dict[str, Any], ...]:
        """Everyone stays until the match ends. An agent with no action stands still."""
        if not (agents := self.agents):
            return {}, {}, {}, {}, {}
        match, earned = self._match, defaultdict[int | None, float](float)
        commands = {
            seat: self._command(seat, actions.get(it, (0, 0, 0))) for seat, it in enumerate(agents)
        }
        for _ in range(self._ticks):
            self._reward(events := match.step(commands), earned)
            if self._filming:
                self._filming.advance(events)
            if (result := match.result) is not None:
                for seat in range(len(agents)) if result.winners or result.defeat else ():
                    earned[seat] += self._worth["win" if seat in result.winners else "loss"]
                break
            commands = {
                seat: it._replace(pressed=_BUTTONS[0]) if it.pressed else it
                for seat, it in commands.items()
            }
        self._steps += 1
        is_cut = result is None and self._steps >= (self.max_cycles or self._steps + 1)
        observations = self._observations()
        self.agents = [] if result or is_cut else agents
        return (
            observations,
            {agent: earned[seat] for seat, agent in enumerate(agents)},
            dict.fromkeys(agents, result is not None),
            dict.fromkeys(agents, is_cut),
            {agent: {} for agent in agents},
        )

    def render(self) -> "np.ndarray[Any, np.dtype[np.uint8]] | None":
        return self._filming.picture() if self._filming else None

    def close(self) -> None:
        self._filming = None

    def _observations(self) -> dict[str, Array]:
        sights = self._match.perceive_each(range(len(self.agents)))
        return dict(zip(self.agents, map(observe, sights), strict=True))

    def _command(self, seat: int, action: Any) -> Command:
        """A button is pressed when it is first chosen, and held for as long as it still is."""
        move, aim, button = action.tolist() if isinstance(action, np.ndarray) else action
        if not (0 <= move < len(_WAYS) and 0 <= aim < len(_WAYS) and 0 <= button < len(_BUTTONS)):
            raise ValueError(f"{action!r} is not in the action space.")
        pressed, self._held[seat] = _BUTTONS[button * (button != self._held[seat])], button
        return Command(_WAYS[move], _WAYS[aim], pressed, _BUTTONS[button])

    def _reward(self, events: Sequence[Event], earned: dict[int | None, float]) -> None:
        worth = self._worth
        for event in events:
            if isinstance(event, Hurt | Died):
                lost, gained = ("taken", "dealt") if isinstance(event, Hurt) else ("death", "kill")
                amount = event.damage if isinstance(event, Hurt) else 1
                earned[event.who.seat] += worth[lost] * amount
                if event.by_seat is not None and not self._are_friends(
                    event.by_seat, event.who.seat
                ):
                    earned[event.by_seat] += worth[gained] * amount

    def _are_friends(self, seat: int, other: int | None) -> bool:
        if other is None or seat == other or self._match.mode_rules.cooperative:
            return other is not None
        teams = {it.seat: it.team for it in self._match.setup.seats}
        return teams[seat] is not None and teams[seat] == teams[other]
