"""A series between real sofas, with one mishap, and whether they agreed on it."""

import time
from typing import Literal, NamedTuple

from brawler.bench.online.bad_link import Weather
from brawler.bench.online.plan import Plan
from brawler.bench.online.processes import HERE, Machine, Processes, Sofa
from brawler.rules.loading.overrides import Value

ROUNDS = "playlists.party.most_rounds"
THREE_ROUNDS: dict[str, Value] = {
    ROUNDS: 3,
    "playlists.party.target": 50,
    "playlists.party.longest": 15,
}


class Trial(NamedTuple):
    """`trip` is from one sofa to the host and back, in seconds, and `loss` is each way."""

    sofas: int = 2
    trip: float = 0
    loss: float = 0
    direct: bool = False
    blocks_udp: bool = False
    mishap: Literal["guest killed", "host killed", "corrupted"] | None = None
    seed: int = 1
    machines: tuple[Machine, Machine] = (HERE, HERE)
    """The host's, and the guests'. There is no bad link between two machines."""

    @property
    def weather(self) -> Weather:
        """By way of a server, the way to the host crosses the link twice."""
        crossings = 1 if self.direct else 2
        delay, loss = self.trip / 2 / crossings, 1 - (1 - self.loss) ** (1 / crossings)
        return Weather(delay * 0.85, delay * 0.3, loss, self.blocks_udp)


class Outcome(NamedTuple):
    faults: list[str]
    hashes: list[str]
    resyncs: int
    waiting: float
    """The largest share of any sofa's frames."""
    longest_delay: int


def play_series(trial: Trial, rules: dict[str, Value] = THREE_ROUNDS) -> Outcome:
    with Processes() as run:
        server = None
        if not trial.direct:
            server = "http://{}:{}".format(*run.link(run.server()[0], trial.weather, trial.seed))
        plan = Plan(seed=trial.seed, host=True, server=server, rules=rules, waits_for=trial.sofas)
        sofas = [run.sofa(plan, trial.machines[0])]
        code = sofas[0].wait_for("room_opened")["code"]
        if trial.direct and trial.machines[0].ip == trial.machines[1].ip:
            code = run.code_through_link(code, trial.weather, trial.seed)
        for place in range(1, trial.sofas):
            spoils = 240 if trial.mishap == "corrupted" and place == 1 else None
            plan = Plan(seed=place + 100, join=code, server=server, corrupts_at=spoils)
            sofas.append(run.sofa(plan, trial.machines[1]))
        killed = _kill_one(run, sofas, trial) if "killed" in (trial.mishap or "") else None
        figures = [sofa.wait_for("sofa_done") for sofa in sofas]
        return Outcome(
            _faults(sofas, killed, trial, int(rules[ROUNDS])),
            [it["state_hash"] for it in sofas[0].traced("match_ended")],
            sum(len(sofa.traced("resynced")) for sofa in sofas),
            max(it["waits"] / (it["frames"] or 1) for it in figures),
            max(it["longest_delay"] for it in figures),
        )


def _kill_one(run: Processes, sofas: list[Sofa], trial: Trial) -> Sofa:
    """Early in the second round. A guest starts again at once."""
    victim = sofas.pop(0 if trial.mishap == "host killed" else -1)
    victim.wait_for("fight_began", 2)
    time.sleep(0.5)
    victim.process.kill()
    victim.process.wait()
    if trial.mishap == "guest killed":
        sofas.append(run.sofa(victim.plan))
    return victim


def _faults(sofas: list[Sofa], killed: Sofa | None, trial: Trial, rounds: int) -> list[str]:
    def story(sofa: Sofa) -> list[object]:
        ends, scores = sofa.traced("match_ended"), sofa.traced("round_scored")
        return [(end["state_hash"], it) for end, it in zip(ends, scores, strict=False)]

    first, faults = story(sofas[0]), []
    if len(first) != rounds:
        faults.append(f"{len(first)} rounds were played")
    for place, sofa in enumerate(sofas):
        is_back = killed is not None and sofa.plan.home == killed.plan.home
        if not (own := story(sofa)) or own != (first[-len(own) :] if is_back else first):
            faults.append(f"sofa {place} saw {own}, and not {first}")
        if not any(it["name"] == "finale" for it in sofa.traced("screen")):
            faults.append(f"sofa {place} did not reach the finale")
    if killed and story(killed) != first[:1]:
        faults.append("the sofa that was killed saw another first round")
    if trial.mishap == "guest killed" and not sofas[0].traced("seat_reclaimed"):
        faults.append("the guest did not get its seat back")
    if trial.mishap == "corrupted" and not sofas[1].traced("resynced"):
        faults.append("the corrupted state was not mended")
    return faults
