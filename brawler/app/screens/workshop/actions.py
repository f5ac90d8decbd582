"""What the editor and its menu can do with the arena."""

import json
from multiprocessing import current_process
from pathlib import PurePosixPath

from brawler.app import routes
from brawler.app.play.live_match import LiveMatch
from brawler.app.session import Session
from brawler.app.sources.local_match import LocalMatch
from brawler.app.workshop.editing import EDITED, Editing
from brawler.app.workshop.rating import Rating
from brawler.mapmaking.arena_file import arena_text
from brawler.mapmaking.generator import generate_arena
from brawler.mapmaking.sketch import Sketch
from brawler.match.rating.fixtures import usual_players
from brawler.protocol.setup import MatchSetup, SeatSetup, SetupError
from brawler.protocol.units import MOST_SEATS
from brawler.storage.mod_files import ModError, write_zip


def play(session: Session, editing: Editing) -> None:
    """Everyone who is seated, with bots up to its head count."""
    if not _is_sound(session, editing):
        return
    lobby, rules, arena = session.lobby, editing.rules_with_it, editing.sketch.arena
    if not lobby.party.people:
        lobby.join(session.controllers.devices.keyboards[0])
    classes, people = list(rules.classes), lobby.party.people
    seats = [SeatSetup(seat=it.number, class_id=it.class_id or classes[0]) for it in people]
    free = [number for number in range(MOST_SEATS) if not lobby.party.numbered(number)]
    wanted = _usual_players(editing) if len(people) < max(2, arena.players.least) else 0
    for number in free[: max(0, wanted - len(people))]:
        seats.append(
            SeatSetup(
                seat=number, class_id=lobby.luck.choice(classes), skill=lobby.skill_or_first("easy")
            )
        )
    mode, seed = arena.modes[0] if arena.only else "survival", lobby.luck.below(1 << 30)
    setup = MatchSetup(seats=tuple(seats), seed=seed, mode=mode, arena=EDITED, mutators=())
    try:
        match = LocalMatch.start(rules, setup, countdown=False)
    except SetupError as error:
        session.toasts.say(str(error), 5)
    else:
        session.navigator.go(routes.TryOut(LiveMatch(match, session.renderer), editing))


def rate(session: Session, editing: Editing) -> None:
    if editing.rating:
        editing.stop_rating()
    elif _is_sound(session, editing) and not current_process().daemon:  # That may start no other.
        editing.rating = Rating(
            editing.rules_with_it,
            EDITED,
            _usual_players(editing),
            session.lobby.skill_or_first("normal"),
        )


def generate(session: Session, editing: Editing) -> None:
    heads, rules = editing.sketch.arena.players, session.rules
    try:
        arena = generate_arena(
            rules, session.lobby.luck.below(1 << 30), (heads.least + heads.most + 1) // 2
        )
    except SetupError as error:
        session.toasts.say(str(error), 5)
    else:
        editing.change(Sketch.of(arena.model_copy(update={"players": heads}), rules.terrain))


def save(session: Session, editing: Editing) -> bool:
    """One with faults would spoil the rules, so it stays a draft."""
    if is_sound := _is_sound(session, editing) and not session.host_only.refuses("save an arena"):
        editing.arena_id = session.arenas.save(editing.arena_id, editing.arena, session.rules)
        editing.saved = editing.sketch
        session.toasts.say(f"Saved as config/arenas/{editing.arena_id}.yaml")
    return is_sound


def pack(session: Session, editing: Editing) -> None:
    if not save(session, editing):
        return
    name, arena = editing.arena_id, editing.arena
    files = {
        f"arenas/{name}.yaml": arena_text(arena),
        "mod.yaml": f"id: {name}\nname: {json.dumps(arena.name)}\n",
    }
    try:
        out = session.arenas.shared / f"{name}.zip"
        write_zip({PurePosixPath(path): text.encode() for path, text in files.items()}, out)
    except ModError as error:
        session.toasts.say(str(error), 8)
    else:
        session.toasts.say(f"A friend can drop this on their game: {out}", 12)


def _usual_players(editing: Editing) -> int:
    spawns = sum(tile.spot == "spawn" for _, tile in editing.sketch.tiles())
    return max(2, min(spawns, usual_players(editing.rules_with_it, EDITED)))


def _is_sound(session: Session, editing: Editing) -> bool:
    if flaws := editing.flaws:
        editing.move_to(flaws[0].cell, paints=False)
        session.toasts.say(f"Mend this first: {flaws[0].cause}", 4)
    return not flaws
