"""A crash report: all that is needed to play a match again, to the tick at which it failed."""

import json
import platform
from dataclasses import replace
from importlib.metadata import version
from typing import Annotated, Any

import msgspec

from brawler.datafile.node import Node
from brawler.datafile.problem import DataError, Place
from brawler.match.input_log import Input
from brawler.match.match import Match
from brawler.protocol.encoding.codec import Codec, StandIn
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import TICK_RATE
from brawler.rules.loading.building import build_rules
from brawler.rules.root import Rules

_FORMAT = 2
_LONGEST_MATCH = 24 * 3600 * TICK_RATE


class OtherVersionError(ValueError):
    """The report may be sound, but only the version that wrote it can play it."""


class _Stamp(msgspec.Struct):
    """What a report of any format has."""

    format: int
    version: str


class _Report(_Stamp):
    """The seed is apart from the setup, because it may be too large for the codec."""

    platform: str
    traceback: list[str]
    tick: Annotated[int, msgspec.Meta(ge=0, le=_LONGEST_MATCH)]
    seed: int
    rules: dict[str, Any]
    setup: bytes
    log: bytes


def write_report(match: Match, traceback: str) -> str:
    report = _Report(
        format=_FORMAT,
        version=version("brawler"),
        platform=f"{platform.platform()}, Python {platform.python_version()}",
        traceback=traceback.splitlines(),
        tick=match.tick,
        seed=match.setup.seed,
        rules=_dump_rules(match.first_rules),
        setup=_CODEC.encode(replace(match.setup, seed=0), MatchSetup),
        log=_CODEC.encode(match.log.since(0), list[Input]),
    )
    return msgspec.json.encode(report).decode()


def read_report(text: str) -> tuple[Match, list[Input], int]:
    """The match at its start, its inputs, and the tick that failed. Raises ValueError."""
    try:
        _check_version(msgspec.json.decode(text, type=_Stamp))
        report = msgspec.json.decode(text, type=_Report)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    setup = replace(_CODEC.decode(report.setup, MatchSetup), seed=report.seed)
    log = _CODEC.decode(report.log, list[Input])
    return Match(_load_rules(report.rules), setup), log, report.tick


def _check_version(stamp: _Stamp) -> None:
    if stamp != _Stamp(_FORMAT, version("brawler")):
        raise OtherVersionError(
            f"is from Brawler {stamp.version[:20]}, in report format {stamp.format}, and this is "
            f"{version('brawler')}, with format {_FORMAT}. Rerun it on the version that wrote it."
        )


def _dump_rules(rules: Rules) -> Any:
    return rules.source.plain(nulls=True)


def _load_rules(stored: dict[str, Any]) -> Rules:
    """They are checked like any file. Raises ValueError."""
    try:
        return build_rules(Node.of(stored, Place("its rules")))
    except (DataError, RecursionError) as error:
        raise ValueError(str(error)) from None


_RULES_AS_JSON = StandIn(
    str, lambda rules: json.dumps(_dump_rules(rules)), lambda text: _load_rules(json.loads(text))
)
_CODEC = Codec({Rules: _RULES_AS_JSON})
"""An order may carry new rules."""
