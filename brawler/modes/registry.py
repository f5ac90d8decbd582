"""Makes a mode known to the loader, the simulation and the bots, which import none."""

from typing import Any

from brawler.bots.decide import Brain
from brawler.rules.modes import MODE_SCHEMAS, ModeRules
from brawler.sim.mode import MODES, Mode

BRAINS: dict[str, Brain] = {}


def register(kind: str, mode: Mode[Any, Any], brain: Brain | None = None) -> None:
    """Only a mode with a schema of its own can be named in modes.yaml."""
    MODES[kind], BRAINS[kind] = mode, brain or Brain()
    if mode.schema is not ModeRules:
        MODE_SCHEMAS[kind] = mode.schema
