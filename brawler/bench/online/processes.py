"""Starts sofas, servers and bad links, reads the sofas' traces, and ends all that it started."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec

from brawler.bench.online.bad_link import BadLink, Weather
from brawler.bench.online.plan import Plan
from brawler.relay.codes import Endpoint, parse_code

LOOPBACK = "127.0.0.1"


class Machine(NamedTuple):
    """`prefix` is a command that runs another in a network namespace."""

    ip: str = LOOPBACK
    prefix: Sequence[str] = ()
    python: str = sys.executable


HERE = Machine()


class Sofa(NamedTuple):
    plan: Plan
    process: subprocess.Popen[bytes]

    def traced(self, event: str) -> list[dict[str, Any]]:
        path = Path(self.plan.trace)
        lines = path.read_text("utf-8").split("\n")[:-1] if path.exists() else []
        return [json.loads(line) for line in lines if line.startswith(f'{{"event": "{event}"')]

    def wait_for(self, event: str, times: int = 1) -> dict[str, Any]:
        """Raises TimeoutError, also if the sofa ends first."""
        until = time.monotonic() + self.plan.longest + 60
        while time.monotonic() < until:
            has_ended = self.process.poll() is not None
            if len(found := self.traced(event)) >= times:
                return found[times - 1]
            if has_ended:
                break
            time.sleep(0.2)
        raise TimeoutError(f"A sofa traced {event} only {len(self.traced(event))} times.")


class Processes(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self._folder, self._numbers = Path(self.enter_context(TemporaryDirectory())), count()

    def sofa(self, plan: Plan, machine: Machine = HERE) -> Sofa:
        """A plan that has a `home` is of a sofa that starts again."""
        place = self._folder / str(next(self._numbers))
        plan = msgspec.structs.replace(plan, home=plan.home or str(place), trace=f"{place}.trace")
        arguments = "brawler.bench.online.sofa", msgspec.json.encode(plan).decode()
        return Sofa(plan, self._start(machine, *arguments))

    def server(self, *flags: str) -> tuple[Endpoint, subprocess.Popen[bytes]]:
        process = self._start(HERE, "brawler", "server", "--port", "0", *flags)
        assert process.stdout
        return Endpoint(LOOPBACK, int(process.stdout.readline().rpartition(b":")[2])), process

    def link(self, relay: Endpoint, weather: Weather, seed: int = 1) -> Endpoint:
        return self.enter_context(closing(BadLink(relay, weather, seed))).endpoint

    def code_through_link(self, code: str, weather: Weather, seed: int = 1) -> str:
        """For a room with no server."""
        direct = parse_code(code)
        assert direct.host
        return str(direct._replace(host=self.link(direct.host, weather, seed)))

    def _start(self, machine: Machine, *arguments: str) -> subprocess.Popen[bytes]:
        own = {"BRAWLER_LISTEN": machine.ip, "BRAWLER_HOME": str(self._folder / "server")}
        own |= {"BRAWLER_DATABASE": ""}
        own |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "OPENBLAS_NUM_THREADS": "1"}
        command = [*machine.prefix, machine.python, "-m", *arguments]
        process = subprocess.Popen(command, env=os.environ | own, stdout=subprocess.PIPE)
        self.enter_context(process)
        self.callback(process.kill)
        return process
