"""Hats that have no drawing, and feats that nobody could ever do."""

from collections.abc import Iterator, Mapping
from dataclasses import fields

from brawler.datafile.assets import Assets
from brawler.datafile.node import Node
from brawler.datafile.problem import Problem, suggest
from brawler.lint.art_names import below, id_in, missing_art
from brawler.protocol.events.base import EntityEvent, Event
from brawler.view.recipes.hats import RESULTS


def unsound_hats(assets: Assets, hats: Mapping[str, Node]) -> Iterator[Problem]:
    known = RESULTS | {
        kind: tuple(field.name for field in fields(event) if field.name != "who")
        for kind, event in Event.members.items()
        if issubclass(event, EntityEvent)
    }
    for name, hat in hats.items():
        yield from missing_art(assets, hat.place, name, "hats")
        for _, event in below(hat, "feat", "event"):
            if (kind := id_in(event) or "") not in known:
                cause = f"a feat cannot count '{kind}'. {suggest(kind, sorted(known))}"
                yield Problem(event.place, cause)
                continue
            for field, values in below(hat, "feat", "where", "*"):
                if field not in known[kind]:
                    cause = f"'{kind}' has no field '{field}'. {suggest(field, known[kind])}"
                    yield Problem(values.place, cause)
