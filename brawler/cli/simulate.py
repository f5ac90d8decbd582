"""`brawler simulate`"""

import json
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from brawler.app.replays.recording import AFTERMATH, Recording
from brawler.cli import options
from brawler.cli.batch import play_all, spread
from brawler.cli.scoreboard import as_json, print_scoreboard
from brawler.datafile.mods import names_of
from brawler.datafile.problem import printable
from brawler.match.match import Match
from brawler.match.user_bots import UserBots, parse_bots, with_user_bots
from brawler.modes.journey.rules import JOURNEY
from brawler.protocol.units import TICK_RATE, on_the_clock, ticks
from brawler.rules.loading.loader import load_rules
from brawler.rules.loading.mod_check import mods_in_play
from brawler.rules.root import Rules
from brawler.series.headless import SeriesStats, first_setup, play_series
from brawler.series.journey import JourneyStats, play_journey

_MOST_SCOREBOARDS = 5


def simulate(
    classes: options.Classes = None,
    skill: options.Skills = "normal",
    bot: options.UserBotFlags = None,
    teams: options.Teams = None,
    mode: options.ModeId = None,
    arena: options.ArenaId = None,
    mutators: options.Mutators = None,
    playlist: options.PlaylistId = None,
    difficulty: options.DifficultyChoice = None,
    seed: options.Seed = 1,
    matches: Annotated[int, typer.Option(min=1, max=100_000, help="Each takes the next seed.")] = 1,
    jobs: Annotated[int, typer.Option(min=1, max=60, help="Processes to share the work.")] = 1,
    config: options.ConfigDir = None,
    save_replay: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Of the first match.")
    ] = None,
    in_json: options.Json = False,
) -> None:
    """Play matches between bots, with no window."""
    rules = options.with_difficulty(load_rules(config), difficulty)
    setup = options.bot_setup(rules, classes, skill, teams, mode, arena, seed, mutators, playlist)
    playlist, bots = options.as_id(playlist), parse_bots(bot or ())
    if playlist and matches > 1:
        raise options.BadInputError("--playlist plays one whole series, so leave out --matches.")
    is_a_journey = not playlist and rules.modes[setup.mode or rules.match.mode].kind == JOURNEY
    if save_replay and is_a_journey:
        raise options.BadInputError("A journey has no replay, so leave out --save-replay.")
    if bots and is_a_journey:
        raise options.BadInputError("Your bot cannot talk or shop, so it cannot walk a journey.")
    if save_replay:
        first = with_user_bots(first_setup(rules, playlist, setup), bots)
        _save_replay(Match(rules, first), save_replay, UserBots(bots, lambda _: None))
    if playlist:
        _report_series(rules, play_series(rules, playlist, setup, bots), in_json=in_json)
        return
    setups = [replace(setup, seed=seed + index) for index in range(matches)]
    if is_a_journey:
        _report_journeys(rules, spread(partial(play_journey, rules), setups, jobs), in_json=in_json)
        return
    all_stats = play_all(rules, setups, jobs, bots)
    if in_json:
        print(json.dumps({"matches": [as_json(stats) for stats in all_stats]}))
        return
    if matches <= _MOST_SCOREBOARDS:
        for stats in all_stats:
            print_scoreboard(rules, stats)
    if matches > 1:
        wins = Counter(seat for stats in all_stats for seat in stats.result.winners)
        for seat in setup.seats:
            brain = next((it.name for it in bots if it.seat == seat.seat), seat.skill)
            who = printable(f"{brain} {seat.class_id}")
            print(f"Seat {seat.seat} ({who}) won {wins[seat.seat]} of {matches}.")


def _report_series(rules: Rules, stats: SeriesStats, *, in_json: bool) -> None:
    series = stats.series
    entrants = [series.scores.entrants[seat] for seat in sorted(series.scores.entrants)]
    if in_json:
        outcome = {"winners": series.winners, "points": [each.points for each in entrants]}
        print(json.dumps({"matches": list(map(as_json, stats.rounds)), "series": outcome}))
        return
    for number, each in enumerate(stats.rounds, 1):
        winners = " and ".join(f"seat {seat}" for seat in each.result.winners)
        outcome_in_words = f"won by {winners}" if winners else "a draw"
        print(printable(f"Round {number}, {each.mode} in {each.arena}: {outcome_in_words}."))
    for entrant in entrants:
        figures = f"points {entrant.points}, rounds won {entrant.wins}, kills {entrant.kills}"
        print(
            f"Seat {entrant.seat}: {figures}." + " The winner." * (entrant.seat in series.winners)
        )


def _report_journeys(rules: Rules, journeys: list[JourneyStats], *, in_json: bool) -> None:
    if in_json:
        each = [as_json(it.whole) | {"legs": list(map(as_json, it.legs))} for it in journeys]
        print(json.dumps({"matches": each}))
        return
    for whole, legs in journeys[:_MOST_SCOREBOARDS]:
        for leg in legs:
            what = "The village's defence" if leg.result.waves is not None else leg.arena
            time = on_the_clock(leg.result.ticks // TICK_RATE)
            print(printable(f"{what}: {time}{', lost' * leg.result.defeat}."))
        print_scoreboard(rules, whole)
    if len(journeys) > 1:
        finished = sum(bool(whole.result.winners) for whole, _ in journeys)
        print(f"They finished {finished} of {len(journeys)}.")


def _save_replay(match: Match, path: Path, bots: UserBots) -> None:
    try:
        with path.open("wb") as file:
            recording = Recording(match, file, mods=names_of(mods_in_play()))
            while (result := match.result) is None or match.tick <= result.ticks + ticks(AFTERMATH):
                events = match.step(bots.commands(match.perceive))
                recording.add(match.frame(), events)
            recording.end()
    except OSError as error:
        cause = f"The replay cannot be saved: {error.strerror}."
        raise options.BadInputError(f"{path}: {cause}") from None
