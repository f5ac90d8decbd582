"""An account's progress, as its page shows it. Names and levels are the shipped rules'."""

from contextlib import suppress
from functools import cache
from typing import NamedTuple

from brawler.account.progress import JourneyCopy, Progress
from brawler.datafile.folders import shipped
from brawler.datafile.node import Node
from brawler.datafile.reader import read_yaml
from brawler.modes.village.rules import village_rules
from brawler.protocol.units import TICK_RATE
from brawler.rules.loading.loader import shipped_rules
from brawler.rules.root import Rules
from brawler.server.store.accounts import mark_of
from brawler.storage.journey_slots import parse_journey
from brawler.storage.saver import StorageError

_SLIMES_A_PAGE = 600


class HatRow(NamedTuple):
    id: str
    name: str
    about: str
    done: int
    times: int
    is_earned: bool


class JourneyRow(NamedTuple):
    mark: str
    place: str = "A journey of another version"
    details: str = ""
    has_a_twin: bool = False


class Record(NamedTuple):
    level: int
    figures: dict[str, int]
    hats: list[HatRow]
    journeys: list[JourneyRow]
    slime_count: int
    slimes: list[str]
    next_page: int | None


@cache
def shipped_content() -> tuple[Rules, dict[str, Node]]:
    """The rules, and the hats' recipes."""
    return shipped_rules(), read_yaml(shipped("assets") / "hats" / "hats.yaml").entries


def record_of(progress: Progress, slime_page: int) -> Record:
    rules, hats = shipped_content()
    figures = {it.capitalize(): progress.total(it) for it in ("matches", "wins", "kills", "deaths")}
    first, journeys = slime_page * _SLIMES_A_PAGE, progress.saved_journeys
    slimes = progress.slimes[::-1][first : first + _SLIMES_A_PAGE]
    hat_rows = (_hat_row(name, hat, progress) for name, hat in hats.items())
    return Record(
        village_rules(rules).growth.level(progress.total("experience")),
        figures | {"Best wave": progress.best_wave, "Experience": progress.total("experience")},
        sorted(hat_rows, key=lambda hat: not hat.is_earned),
        [_journey_row(it, journeys, rules) for it in journeys],
        len(progress.slimes),
        [f"#{colour:06x}" for colour in slimes],
        slime_page + 1 if first + _SLIMES_A_PAGE < len(progress.slimes) else None,
    )


def _hat_row(name: str, hat: Node, progress: Progress) -> HatRow:
    feat = {key: str(node.value) for key, node in hat.entries_at("feat").items()}
    times, count = int(feat.get("times", 1)), progress.total(f"feat.{name}")
    is_earned = not feat or name in progress.hats or count >= times
    words = str(hat.entries["name"].value), feat.get("about", "Everyone's.")
    return HatRow(name, *words, count, times, is_earned)


def _journey_row(copy: JourneyCopy, others: list[JourneyCopy], rules: Rules) -> JourneyRow:
    row = JourneyRow(mark_of(copy), has_a_twin=sum(it.id == copy.id for it in others) > 1)
    with suppress(StorageError):
        saved = parse_journey(copy.save)
        save, region = saved.journey, rules.regions.get(saved.journey.region)
        shrine = region.shrines.get(save.shrine) if region else None
        place = [region.arena.name if region else save.region[:60], shrine.name if shrine else ""]
        hours, minutes = divmod(save.ticks // TICK_RATE // 60, 60)
        details = [f"{hours} h {minutes} min" if hours else f"{minutes} min"]
        details += [f"Heroes: {len(save.heroes)}", f"Skills: {len(save.skills)}"]
        details += ["Finished"] * saved.finished
        row = row._replace(place=", ".join(filter(None, place)), details=" · ".join(details))
    return row
