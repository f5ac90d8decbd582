"""Between a profile's rows and an account's `Progress`.

The game goes on adding to plain totals. Whatever a total has beyond the ledger's tallies was earned
here, and is moved into this copy's tally, once the account's own has been laid under it.
"""

from sqlite3 import Connection
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from brawler.account.link import Link, write_link
from brawler.account.progress import (
    LARGEST_COUNT,
    LONGEST_CHOICE,
    LONGEST_TEXT,
    MOST_SLIMES,
    Choice,
    Progress,
    merged,
)
from brawler.storage.profiles import hat_rows, rows
from brawler.storage.profiles.records import COLOURS, Earnings, Outfit
from brawler.storage.settings import Layout

COUNTERS = ("experience", "matches", "wins", "kills", "deaths")
FEAT, OUTFIT, LAYOUT = "feat.", "outfit", "layout."
_Worn = tuple[Annotated[int, Meta(ge=0, le=255)] | None, Annotated[str, Meta(max_length=200)]]
_ELSEWHERE = "account"
"""The machine that feats from any other are put down to."""


def progress_of(file: Connection, profile: int, link: Link) -> Progress:
    """As of the last `reconcile`, but for what only grows."""
    key = (profile,)
    (best,) = file.execute("SELECT best_wave FROM profiles WHERE id = ?", key).fetchone()
    hats = file.execute("SELECT hat FROM hats WHERE profile = ?", key)
    query = "SELECT colour FROM slimes WHERE profile = ? ORDER BY rowid LIMIT ?"
    slimes = tuple(it % COLOURS for (it,) in file.execute(query, (profile, MOST_SLIMES)))
    own = frozenset(hat for (hat,) in hats)
    return replace(link.ledger, best_wave=min(best, LARGEST_COUNT), hats=own, slimes=slimes)


def sound_choices(progress: Progress) -> dict[str, Choice]:
    """Any others are of another version, and are left for that to read."""
    return {key: it for key, it in progress.choices.items() if _is_sound(key, it.value)}


def has_own_news(file: Connection, profile: int, link: Link) -> bool:
    """Whether `reconcile` would find anything."""
    earned = any(count > link.ledger.total(it) for it, count in _totals(file, profile).items())
    return earned or bool(_changed_choices(file, profile, link))


def reconcile(
    file: Connection, profile: int, link: Link, theirs: Progress, *, tally: str, now: int
) -> None:
    """`theirs` is whatever the account has that the profile may lack."""
    totals, before = _totals(file, profile), link.ledger
    ledger = merged(before, Progress(theirs.tallies, choices=theirs.choices))
    own = dict(ledger.tallies.get(tally, {}))
    for counter, total in totals.items():
        if (earned := total - before.total(counter)) > 0:
            own[counter] = min(LARGEST_COUNT, own.get(counter, 0) + earned)
    choices = {
        key: Choice(max(now, before.choices.get(key, Choice(0)).at + 1), value)
        for key, value in _changed_choices(file, profile, link).items()
    }
    ledger = merged(ledger, Progress({tally: own} if own else {}, choices=choices))
    counters = {counter for each in ledger.tallies.values() for counter in each}
    _add(file, profile, {it: ledger.total(it) - totals.get(it, 0) for it in counters}, theirs)
    for key, choice in sound_choices(ledger).items():
        _put_choice(file, profile, key, choice.value)
    write_link(file, profile, replace(link, ledger=ledger))


def _totals(file: Connection, profile: int) -> dict[str, int]:
    record = file.execute(f"SELECT {', '.join(COUNTERS)} FROM profiles WHERE id = ?", (profile,))
    totals = dict(zip(COUNTERS, record.fetchone(), strict=True))
    for hat, count in file.execute("SELECT hat, count FROM feats WHERE profile = ?", (profile,)):
        totals[FEAT + hat] = totals.get(FEAT + hat, 0) + count
    return {counter: min(total, LARGEST_COUNT) for counter, total in totals.items()}


def _add(file: Connection, profile: int, gains: dict[str, int], theirs: Progress) -> None:
    rows.add_counts(file, profile, **{it: gains[it] for it in COUNTERS if it in gains})
    feats = {it.removeprefix(FEAT): gain for it, gain in gains.items() if it.startswith(FEAT)}
    hat_rows.add_feats(file, profile, _ELSEWHERE, feats, theirs.hats)
    slimes = [f"#{colour:06x}" for colour in theirs.slimes]
    rows.add_progress(file, profile, Earnings(0, theirs.best_wave, slimes))


def _choices(file: Connection, profile: int) -> dict[str, str]:
    layouts = file.execute("SELECT model, layout FROM layouts WHERE profile = ?", (profile,))
    outfits = file.execute("SELECT colour, hat FROM outfits WHERE profile = ?", (profile,))
    worn = {OUTFIT: msgspec.json.encode(row).decode()} if (row := outfits.fetchone()) else {}
    return worn | {LAYOUT + model: layout for model, layout in layouts}


def _changed_choices(file: Connection, profile: int, link: Link) -> dict[str, str]:
    known = {key: choice.value for key, choice in link.ledger.choices.items()}
    now = dict.fromkeys(known, "") | _choices(file, profile)
    return {key: it for key, it in now.items() if it != known.get(key, "") and _is_sound(key, it)}


def _put_choice(file: Connection, profile: int, key: str, value: str) -> None:
    if key == OUTFIT:
        hat_rows.set_outfit(file, profile, Outfit(*msgspec.json.decode(value, type=_Worn)))
    else:
        rows.set_layout(file, profile, key.removeprefix(LAYOUT), value)


def _is_sound(key: str, value: str) -> bool:
    try:
        if key == OUTFIT:
            msgspec.json.decode(value, type=_Worn)
        elif value:
            Layout.model_validate_json(value)
    except (ValueError, msgspec.DecodeError):
        return False
    fits = len(key) <= LONGEST_TEXT and len(value) <= LONGEST_CHOICE
    return fits and (key == OUTFIT or key.startswith(LAYOUT))
