"""What a playlist brings up next."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import Struct, field

from brawler.match.validation import validate_setup
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, SetupError
from brawler.rules.maps.arena_draw import possible_arenas, suited_arenas
from brawler.rules.match import GENERATED, RANDOM
from brawler.rules.playlists import Playlist, numbers_of
from brawler.rules.root import Rules
from brawler.series.deck import Deck


class Round(NamedTuple):
    """A mode with a map of its own has no `arena`. `mutators` join those that are always on."""

    mode: str
    arena: str | None
    mutators: tuple[str, ...] = ()


class Programme(Struct):
    """It may outlast a series, so that the next does not begin where the last ended.

    A `base` holds the seats, the mutators that are always on, and any fixed mode or arena.
    """

    rng: Rng
    modes: Deck = field(default_factory=Deck)
    arenas: Deck = field(default_factory=Deck)
    mutators: Deck = field(default_factory=Deck)

    def offer(self, rules: Rules, playlist: Playlist, base: MatchSetup, number: int) -> list[Round]:
        """One round, or two to vote on. `number` counts from 0."""
        if number < len(playlist.opening):
            given = playlist.opening[number]
            mode = base.mode or given.mode
            arena = self._arena(rules, playlist, base, mode, given.arena, is_first=number == 0)
            if fits(rules, playlist, base, first := Round(mode, arena, given.mutators)):
                return [first]
        first = self._draw(rules, playlist, base, None)
        second = self._draw(rules, playlist, base, first) if playlist.vote else first
        return list(dict.fromkeys((first, second)))

    def refit(self, rules: Rules, playlist: Playlist, base: MatchSetup, chosen: Round) -> Round:
        """Since it was offered, players may have come or gone, and the rules may have changed."""
        if not fits(rules, playlist, base, chosen):
            return self._draw(rules, playlist, base, None)
        suited = suited_arenas(rules, chosen.mode, len(base.seats), playlist.arenas)
        if chosen.arena in (GENERATED, *suited):
            return chosen
        return chosen._replace(arena=self._arena(rules, playlist, base, chosen.mode))

    def play(self, chosen: Round) -> None:
        self.modes.play(chosen.mode)
        if chosen.arena:
            self.arenas.play(chosen.arena)
        for mutator in chosen.mutators:
            self.mutators.play(mutator)

    def _draw(
        self, rules: Rules, playlist: Playlist, base: MatchSetup, other: Round | None
    ) -> Round:
        """As unlike the `other` as can be."""
        mode = self._pick(self.modes, self._modes(rules, playlist, base), other and other.mode)
        drawn = Round(mode, self._arena(rules, playlist, base, mode, but=other and other.arena))
        if self._is_generated(rules, playlist, base, drawn):
            drawn = drawn._replace(arena=GENERATED)
        taken = (*(base.mutators or ()), *(other.mutators if other else ()))
        twists = [it for it in playlist.mutators or rules.mutators if it not in taken]
        twists = list(filter(rules.modes[mode].takes, twists))
        if twists and self.rng.random() < playlist.roulette:
            twisted = drawn._replace(mutators=(self._pick(self.mutators, twists, None),))
            if fits(rules, playlist, base, twisted):
                return twisted
        return drawn

    def _is_generated(
        self, rules: Rules, playlist: Playlist, base: MatchSetup, drawn: Round
    ) -> bool:
        is_free = base.arena in (None, RANDOM) and rules.modes[drawn.mode].draws_from == "any"
        if not (
            playlist.generated
            and is_free
            and drawn.arena
            and self.rng.random() < playlist.generated
        ):
            return False
        return fits(rules, playlist, base, drawn._replace(arena=GENERATED))

    def _modes(self, rules: Rules, playlist: Playlist, base: MatchSetup) -> list[str]:
        """Those that can be played, in the playlist's arenas, and not only in the last round's."""
        versus = [name for name, mode in rules.modes.items() if not mode.cooperative]
        names = [base.mode] if base.mode else list(playlist.modes or versus)
        names = [it for it in names if _is_playable(rules, _in_mode(rules, base, it))] or names
        if homes := set(() if playlist.modes else playlist.arenas):
            names = [it for it in names if homes & {*possible_arenas(rules, it)}] or names
        last, heads = self.arenas.played[-1:], len(base.seats)
        return [
            it for it in names if suited_arenas(rules, it, heads, playlist.arenas) != last
        ] or names

    def _arena(
        self,
        rules: Rules,
        playlist: Playlist,
        base: MatchSetup,
        mode: str,
        named: str = RANDOM,
        but: str | None = None,
        *,
        is_first: bool = False,
    ) -> str | None:
        if rules.modes[mode].has_own_maps:
            return None
        if fixed := [it for it in (base.arena, named) if it in (GENERATED, *rules.arenas)]:
            return fixed[0]
        suited = suited_arenas(rules, mode, len(base.seats), playlist.arenas)
        if is_first:  # Whoever is still finding the buttons should not lose the ground underfoot.
            suited = [it for it in suited if rules.arenas[it].closing.after is None] or suited
        return self._pick(self.arenas, suited, but) if suited else None

    def _pick(self, deck: Deck, names: Sequence[str], but: str | None) -> str:
        others = [name for name in names if name != but and name not in deck.played[-1:]]
        return self.rng.choice(deck.fresh(others or names))


def setup_of(rules: Rules, playlist: Playlist, base: MatchSetup, chosen: Round) -> MatchSetup:
    mode = rules.modes[chosen.mode]
    limits = {
        "time": playlist.longest,
        **playlist.at_most.get(mode.kind, {}),
        **playlist.at_most.get(chosen.mode, {}),
    }
    base = _in_mode(rules, base, chosen.mode)
    numbers = numbers_of(mode)
    own = [(f"modes.{chosen.mode}.{key}", it) for key, it in limits.items() if key in numbers]
    return replace(
        base,
        arena=chosen.arena,
        mutators=(*(base.mutators or ()), *chosen.mutators),
        limits=(*base.limits, *own),
    )


def fits(rules: Rules, playlist: Playlist, base: MatchSetup, chosen: Round) -> bool:
    known = chosen.mode in rules.modes
    return known and _is_playable(rules, setup_of(rules, playlist, base, chosen))


def _in_mode(rules: Rules, base: MatchSetup, mode: str) -> MatchSetup:
    """A mutator that is always on sits out a drawn mode that it would spoil."""
    kept = base.mutators
    if kept and not base.mode:
        kept = tuple(filter(rules.modes[mode].takes, kept))
    return replace(base, mode=mode, mutators=kept)


def _is_playable(rules: Rules, setup: MatchSetup) -> bool:
    try:
        validate_setup(rules, setup)
    except SetupError:
        return False
    return True
