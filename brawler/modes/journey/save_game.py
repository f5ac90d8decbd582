"""A journey, to and from what is saved."""

from dataclasses import replace

from brawler.modes.heroes import roster
from brawler.modes.heroes.rules import VILLAGE, HeroRules
from brawler.modes.journey import camps, region_changes
from brawler.modes.journey.rules import JourneyRules
from brawler.modes.journey.state import (
    JourneyState,
    journey_of,
    region_of,
    rules_of,
    square_at,
    square_key,
)
from brawler.protocol.journey import CampSave, JourneySave, RegionSave
from brawler.protocol.setup import MatchSetup, SetupError
from brawler.rules.root import Rules
from brawler.sim.core.world import World


def open_journey(world: World, setup: MatchSetup) -> JourneyState:
    save, shrines = setup.journey or JourneySave(), region_of(world).shrines
    here = save.regions.get(rules_of(world).region, RegionSave())
    shrine = save.shrine or next(iter(shrines))
    return JourneyState(
        *roster.seat_heroes(world, setup, save.heroes),
        began=save,
        shrine=shrine,
        flags=tuple(dict.fromkeys([*save.flags, shrine])),
        skills=save.skills,
        powers=save.powers,
        companions=save.companions,
        people=[seat.seat for seat in setup.seats if seat.skill is None],
        last_mapped=min(world.fighters, default=world.last_entity + 1) - 1,
        left_camps=dict(here.camps),
        seen=dict.fromkeys(map(square_key, here.seen)),
    )


def record(world: World) -> JourneySave:
    """It goes on from the last shrine, or from wherever the party is bound."""
    journey, left = journey_of(world), dict(journey_of(world).left_camps)
    for name in journey.camps:
        left |= camps.record(world, name)
    here = replace(
        region_changes.record(world), camps=left, seen=tuple(map(square_at, journey.seen))
    )
    shrine = journey.bound_for or journey.shrine
    return JourneySave(
        region=next(name for name, it in world.rules.regions.items() if shrine in it.shrines),
        shrine=shrine,
        flags=journey.flags,
        skills=journey.skills,
        powers=journey.powers,
        companions=journey.companions,
        heroes=roster.record_heroes(world),
        regions=journey.began.regions | {rules_of(world).region: here},
        ticks=journey.began.ticks + world.tick,
        defending=journey.defending,
        ending=journey.ending,
    )


def fitted_save(
    rules: Rules, own: JourneyRules, save: JourneySave
) -> tuple[JourneySave, list[str]]:
    """Without what these rules do not have, and the names of that. Flags are all kept."""
    unknown, village = roster.UnknownNames(), rules.modes[VILLAGE]
    assert isinstance(village, HeroRules)
    fits, region, shrine = unknown.fits, save.region, save.shrine
    if region and not fits(region, rules.regions):
        region = shrine = ""
    elif shrine and not fits(shrine, rules.regions[region or own.region].shrines):
        shrine = ""
    fitted = replace(
        save,
        region=region,
        shrine=shrine,
        skills=tuple(it for it in save.skills if fits(it, rules.abilities)),
        powers=tuple(it for it in save.powers if fits(it, rules.all_patches)),
        companions=tuple(it for it in save.companions if fits(it, rules.things)),
        heroes=tuple(roster.fitted_hero(rules, village, it, fits) for it in save.heroes),
        regions={name: _fitted_region(rules, it, unknown) for name, it in save.regions.items()},
    )
    return fitted, sorted(unknown.names)


def validate_save(rules: Rules, own: JourneyRules, save: JourneySave) -> None:
    if unknown := fitted_save(rules, own, save)[1]:
        raise SetupError(f"The saved journey needs what these rules lack: {unknown[0]!r}.")


def _fitted_region(rules: Rules, save: RegionSave, unknown: roster.UnknownNames) -> RegionSave:
    fits = unknown.fits
    return replace(
        save,
        placed=tuple(it for it in save.placed if fits(it.thing, rules.things)),
        tiles=tuple(it for it in save.tiles if fits(it.name, rules.terrain.grounds)),
        camps={
            name: CampSave(it.wave, tuple(one for one in it.survivors if fits(one, rules.enemies)))
            for name, it in save.camps.items()
        },
    )
