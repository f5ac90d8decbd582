"""The party, and the rules that it has chosen to play under."""

from collections.abc import Container, Sequence

from brawler.app.lobby.party import Party, Seat
from brawler.app.lobby.personas import persona_of
from brawler.app.lobby.player_colours import player_styles_for
from brawler.app.shell.launch import Launch
from brawler.input.device import Device
from brawler.protocol.persona import Persona
from brawler.protocol.rng import Rng
from brawler.rules.composing.mutator_sets import why_not
from brawler.rules.composing.patches import Mutator
from brawler.rules.loading.overrides import RuleOverrides
from brawler.rules.root import Rules
from brawler.storage.journey_slots import JourneySlots
from brawler.storage.profiles.store import ProfileStore
from brawler.view.sprites.schemas import PlayerStyle

_LONE_PLAYER_BOTS = 2


class Lobby:
    def __init__(
        self,
        party: Party,
        profile_store: ProfileStore,
        journeys: JourneySlots,
        overrides: RuleOverrides,
        launch: Launch,
    ) -> None:
        self.party, self.profile_store, self.journeys = party, profile_store, journeys
        self._overrides, self._launch_mutators = overrides, launch.mutators or ()
        self.luck = Rng.seeded(f"lobby {launch.seed}")
        """For what the menus leave to chance."""
        self._waiting_bots = launch.bots
        """They wait for character select, so that people get the first seats."""
        self._way_back: dict[str, str] = {}
        """From a mode that was entered by the main menu, to the one that was chosen before."""
        for bot in launch.user_bots:
            if seat := self.add_bot("normal", bot.seat):
                seat.user_bot = bot

    @property
    def rules(self) -> Rules:
        return self._overrides.rules

    @property
    def has_borrowed_rules(self) -> bool:
        """In a room that another sofa opened."""
        return self._overrides.is_borrowed

    @property
    def mutators_offered(self) -> dict[str, Mutator]:
        """Those that suit the mode."""
        known, mode = self.rules.mutators, self.rules.mode
        return {name: it for name, it in known.items() if not why_not(known, [name], mode)}

    @property
    def mutators(self) -> tuple[str, ...]:
        """Those that are on, in the order of the command line and as often as it names them."""
        on = [name for name in self.mutators_offered if self.rules.match.mutators[name]]
        named = [name for name in self._launch_mutators if name in on]
        return (*named, *(name for name in on if name not in named))

    @property
    def bots_needed(self) -> int:
        """How many must be found for a lone player to fight."""
        seats, present = self.rules.mode.seats, len(self.party) - len(self.party.absent)
        if present != 1 or 1 in seats:
            return 0
        return min(max(_LONE_PLAYER_BOTS, seats[0] - 1), seats[-1] - 1)

    def cover_absent(self) -> None:
        """A bot plays each seat until its person is back."""
        for seat in self.party.absent:
            seat.skill = seat.skill or self.skill_or_first("normal")

    def open_select(self) -> None:
        self.party.under_way = False
        self.dismiss_automatic_bots()
        for seat in self.party.people:
            seat.ready = False
        for _ in range(self._waiting_bots):
            self.add_bot("normal")
        self._waiting_bots = 0

    def join(self, device: Device, out: Container[int] = ()) -> Seat | None:
        """Once play is under way a bot gives up its seat, if possible one that is not `out`."""
        party = self.party
        if not party.under_way and party.players and not party.lost:
            self.dismiss_automatic_bots(arriving=1)
        bots = [bot for bot in party.bots if party.under_way and not bot.lost]
        bots = [bot for bot in bots if not bot.user_bot]
        bots.sort(key=lambda bot: (not bot.automatic, bot.number in out))
        taken = [seat.class_id for seat in party]
        return party.join(device, min(self.rules.classes, key=taken.count), bots)

    def find_bots(self) -> None:
        """For a lone player."""
        for _ in range(0 if self.party.absent else self.bots_needed):
            if bot := self.add_bot("easy"):
                bot.automatic = True

    def dismiss_automatic_bots(self, arriving: int = 0) -> None:
        """Once there are friends to fight, but for any that the mode cannot do without."""
        party = self.party
        teams = {seat.team for seat in party if not seat.automatic}
        has_rivals = arriving or None in teams or len(teams) > 1
        if has_rivals and len(party.players) + arriving > 1:
            spare = max(0, len(party) + arriving - self.rules.mode.seats[0])
            for bot in [bot for bot in party.bots if bot.automatic][:spare]:
                party.leave(bot)

    def add_bot(self, skill: str, number: int | None = None) -> Seat | None:
        return self.party.add_bot(self.skill_or_first(skill), number)

    def skill_or_first(self, wanted: str) -> str:
        """The rules may have renamed the usual skills."""
        return wanted if wanted in self.rules.bots else next(iter(self.rules.bots))

    def fit_seats_to_rules(self) -> None:
        """An edit may have removed a class or a skill."""
        for seat in self.party:
            seat.class_id = seat.class_id if seat.class_id in self.rules.classes else None
            seat.skill = seat.skill and self.skill_or_first(seat.skill)

    def visit_mode(self, mode: str) -> None:
        """Chooses it until `end_visit`, without remembering it."""
        if (before := self.rules.match.mode) != mode:
            self._way_back = {mode: self._way_back.get(before, before)}
        self._overrides.change({"match.mode": mode})

    def end_visit(self) -> None:
        """Back to the mode from before, unless the rules screen has chosen another since."""
        if before := self._way_back.get(self.rules.match.mode):
            self._overrides.change({"match.mode": before})
        self._way_back = {}

    def player_styles(
        self, palette: Sequence[PlayerStyle], *, teams: bool = True
    ) -> list[PlayerStyle]:
        """By seat: its `name`, `colour` and `marker`, and by `wearing(look)`, its hat."""
        seats = () if self.rules.mode.cooperative else self.party
        sides = {seat.number: seat.team if teams else None for seat in seats}
        return player_styles_for(palette, sides, personas=self.personas())

    def name_of(self, seat: Seat) -> str:
        return persona_of(seat, self.profile_store).name or seat.name

    def personas(self) -> dict[int, Persona]:
        return {seat.number: persona_of(seat, self.profile_store) for seat in self.party}
