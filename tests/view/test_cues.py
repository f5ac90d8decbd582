"""No event goes unnoticed, and no recipe names art that is missing."""

from brawler.protocol.events.base import EntityEvent, Event
from tests.app_driver import renderer
from tests.audio.test_sound import RECIPES as SOUNDS


def shipped_events(base):
    """Importing the simulation imports every mode, so their events are among the subclasses."""
    for each in base.__subclasses__():
        if each.__module__.startswith("brawler."):
            yield each
            yield from shipped_events(each)


def test_every_event_is_seen_and_heard():
    kinds = {each.kind: each for each in shipped_events(Event)}
    del kinds["entity_event"]
    # These show as a pose, a mark or a word, and only some of them make a sound.
    posed = {"appeared", "afflicted", "threw", "guarded", "style_changed"}
    posed |= {"talk_began", "camp_roused"}
    placed = {kind for kind, event in kinds.items() if issubclass(event, EntityEvent)}
    cues = renderer().recipes.cues
    assert [kind for kind in placed - posed if not (cues[kind].bursts or cues[kind].word)] == []
    assert {kind for kind in kinds if not SOUNDS.sounds[kind].voices} == {"afflicted", "appeared"}


def test_every_cue_and_theme_names_art_that_exists():
    recipes = renderer().recipes
    looks = [
        f"effects/{burst.look or name}"
        for cue in recipes.cues.values()
        for name, burst in cue.bursts.items()
    ]
    for theme in recipes.themes.values():
        looks += [f"weather/{name}" for name in theme.weather] + [
            f"ground/{name}" for name in theme.fringe
        ]
        for paint in theme.grounds.values():
            looks += [
                f"ground/{name}" for name in (*paint.scatter, *paint.stirs, paint.stamp) if name
            ]
    assert [look for look in looks if not renderer().library.has(look)] == []
