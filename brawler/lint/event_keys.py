"""Cues, sounds, banners, tunes and ambiences whose names the game would never ask for."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields

import brawler.modes  # noqa: F401  (Each mode adds its events as it is imported.)
from brawler.audio.ambience import AMBIENT, DEFAULT, NIGHT
from brawler.audio.playlist import TENSE, is_battle_tune
from brawler.audio.schemas import SUFFIXES
from brawler.datafile.assets import Assets
from brawler.datafile.catalogue import Catalogue
from brawler.datafile.node import Node
from brawler.datafile.problem import Place, Problem, suggest
from brawler.lint.art_names import below, id_in
from brawler.lint.rule_art import FIGHTER_FILES, with_patched
from brawler.protocol.events.base import EntityEvent, Event
from brawler.protocol.frame import VOID_LOOK
from brawler.protocol.means import Means
from brawler.rules.loading.schema_check import PATCH_FILES, THING_FILES
from brawler.rules.modes import MODE_SCHEMAS
from brawler.view.sprites.schemas import ArtCatalogues

_FILES_OF_TOPICS = {
    "thing": THING_FILES,
    "status": ("statuses",),
    "powerup": ("powerups",),
    "skill": ("abilities",),
    "patch": PATCH_FILES,
    "class_id": FIGHTER_FILES,
}
_PLAIN_CAUSES = ("closing", "recoil", "slam")
Topics = Mapping[str, Collection[str]]
"""For each kind, what may follow its dot."""


def unused_names(assets: Assets, rules: Node, art: ArtCatalogues) -> Iterator[Problem]:
    events = _event_topics(assets, rules)
    placed = {kind: events[kind] for kind in events if issubclass(Event.members[kind], EntityEvent)}
    grounds = {id_in(look) or "" for _, look in below(rules, "terrain", "grounds", "*", "look")}
    marked = (*below(rules, "*", "*", "mark"), *below(rules, "terrain", "grounds", "*", "mark"))
    marks = {id_in(mark) or "" for _, mark in marked}
    underfoot = {
        "stepped": {"hidden", *grounds, *marks, *_ids(rules, "statuses")},
        "landed": {VOID_LOOK, *grounds},
        "plunged": grounds,
        "lurked": set[str](),
        "found": set[str](),
    }
    for name, place in _own_names(art.cues):
        if name.partition(".")[0] in events.keys() - placed.keys():
            yield Problem(place, f"'{name}' happens in no one place, so it can have no cue.")
        else:
            yield from _unknown(name, place, placed | underfoot)
    for section, kinds in (("banners", events), ("captions", placed)):
        for name, entry in art.hud.entries.get(section, Node({}, rules.place)).entries.items():
            # After a banner's dot may come any counter of any mode.
            kind = name.partition(".")[0] if section == "banners" else name
            yield from _unknown(kind, entry.place, dict.fromkeys(kinds, ()))
    causes = events["died"] | set(Means)
    shipped = art.hud.shipped.entries.get("deaths", Node({}, rules.place)).entries
    for name, entry in art.hud.entries.get("deaths", Node({}, rules.place)).entries.items():
        if name not in causes and name not in shipped:
            yield Problem(entry.place, f"nobody dies of '{name}'. {suggest(name, sorted(causes))}")
    yield from _unused_sounds(assets, events, art.themes.entries)
    yield from _unknown_tunes(assets, rules)


def _unused_sounds(assets: Assets, events: Topics, themes: Mapping[str, Node]) -> Iterator[Problem]:
    sounds, music, places = (Catalogue(assets, it) for it in ("sounds", "music", "ambience"))
    tracks = (below(tune, "tracks", "*", "instrument") for tune in music.entries.values())
    instruments = {id_in(node) for found in tracks for _, node in found}
    used = (below(it, key, "*") for it in places.entries.values() for key in ("patter", "calls"))
    topics = {
        **events,
        "menu": [name[5:] for name in sounds.shipped.entries if name.startswith("menu.")],
        AMBIENT.rstrip("."): {name for found in used for name, _ in found},
    }
    for name, place in _own_names(sounds):
        if name not in instruments:
            yield from _unknown(name, place, topics)
    for name, place in _recordings(assets, "sounds"):
        if name in instruments:
            yield Problem(place, f"'{name}' is an instrument, which only a recipe can be.")
        elif name not in sounds.shipped.entries:
            yield from _unknown(name, place, topics)
    yield from _unused_ambiences(assets, places, themes)


def _unknown_tunes(assets: Assets, rules: Node) -> Iterator[Problem]:
    """Those that nothing plays, and those that a region names and nobody wrote."""
    music = Catalogue(assets, "music")
    written = [*music.entries, *assets.stems("music", *SUFFIXES)]
    battles = [*filter(is_battle_tune, written)]
    played = [*music.shipped.entries, *battles, *(name + TENSE for name in battles)]
    for _, node in below(rules, "regions", "*", "tune"):
        played.append(name := id_in(node) or "")
        if name not in written:
            yield Problem(node.place, f"there is no tune '{name}'. {suggest(name, written)}")
    for name, place in (*_own_names(music), *_recordings(assets, "music")):
        if name not in played:
            yield Problem(place, f"the game plays no tune '{name}'. {suggest(name, played)}")


def _unused_ambiences(
    assets: Assets, places: Catalogue, themes: Mapping[str, Node]
) -> Iterator[Problem]:
    heard = [DEFAULT, *places.shipped.entries]
    for theme, node in themes.items():
        moods = (NIGHT, *(name for name, _ in below(node, "happenings", "*")))
        heard += [theme, *(f"{theme}_{mood}" for mood in moods)]
    for name, place in (*_own_names(places), *_recordings(assets, "ambience")):
        if name not in heard:
            yield Problem(place, f"no theme has the ambience '{name}'. {suggest(name, heard)}")


def _own_names(catalogue: Catalogue) -> Iterator[tuple[str, Place]]:
    """A shipped name stays sound when a mod removes what it was for."""
    spared = catalogue.parents | catalogue.shipped.entries.keys()
    return ((name, node.place) for name, node in catalogue.entries.items() if name not in spared)


def _recordings(assets: Assets, folder: str) -> Iterator[tuple[str, Place]]:
    for name in assets.stems(folder, *SUFFIXES):
        yield name, Place(str(assets.find(f"{folder}/{name}", *SUFFIXES)[0].path))


def _unknown(name: str, place: Place, topics: Topics) -> Iterator[Problem]:
    kind, dot, topic = name.partition(".")
    if kind not in topics:
        yield Problem(place, f"there is no event '{kind}'. {suggest(kind, sorted(topics))}")
    elif dot and topic not in topics[kind]:
        hint = suggest(topic, sorted(topics[kind]))
        yield Problem(place, f"'{name}': the event '{kind}' is never about '{topic}'. {hint}")


def _event_topics(assets: Assets, rules: Node) -> dict[str, set[str]]:
    by_field = {field: _ids(rules, *files) for field, files in _FILES_OF_TOPICS.items()}
    smears = (below(layer, "strikes", "*", "smear") for layer in with_patched(rules))
    by_field["smear"] = {id_in(node) or "" for found in smears for _, node in found}
    by_field["ground"] = {name for name, _ in below(rules, "terrain", "grounds", "*")}
    # Whatever has effects can be a cause: any entry of any file, or of a mode's own catalogues.
    deeper = (*below(rules, "terrain", "grounds", "*"), *below(rules, "modes", "*", "*", "*"))
    by_field["cause"] = {*_PLAIN_CAUSES, *_ids(rules, "*"), *(name for name, _ in deeper)}
    by_field["cause"].update(*(schema.causes for schema in MODE_SCHEMAS.values()))
    folders = ("fighters", "things", "icons")
    looks = {name for folder in folders for name in assets.stems(folder, ".svg", ".png")}
    topics = {}
    for kind, event in Event.members.items():
        if event not in (Event, EntityEvent) and issubclass(event, Event):
            about = (by_field.get(field.name, ()) for field in fields(event))
            topics[kind] = (looks if issubclass(event, EntityEvent) else set()).union(*about)
    return topics


def _ids(rules: Node, *files: str) -> set[str]:
    return {name for file in files for name, _ in below(rules, file, "*")}
