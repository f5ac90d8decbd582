"""Works out what each phone shows, from the seats and the top screen."""

from collections.abc import Iterator, Sequence

from brawler.app.lobby.party import Seat
from brawler.app.phones.pictures import PictureAlbum
from brawler.app.phones.sheets import Choice, Question
from brawler.app.screens.screen import Screen
from brawler.app.session import Session
from brawler.input.device import Device
from brawler.match.source import RunningMatch
from brawler.phones import messages as to_phone
from brawler.protocol.frame import PlayerHud
from brawler.protocol.secret import AskSecret, Secret
from brawler.protocol.units import Vec
from brawler.view.gfx import colours
from brawler.view.sprites.schemas import PlayerStyle

_METERS = ("health", "dash", "block", "special", "skill")
_PARADE = 12
_STEPS = 50
"""Of a meter. A view is sent only when it has changed."""


class PhoneViews:
    def __init__(self, session: Session) -> None:
        self._session, self._party = session, session.lobby.party
        self.album = PictureAlbum(session.renderer)

    def view_for(self, device: Device, screen: Screen) -> to_phone.View:
        lobby, seat = self._session.lobby, self._party.seat_of(device)
        if seat and (live := screen.match_for(seat)):
            styles = list(live.scene.player_styles)
            # The big screen names a latecomer only from the next round.
            styles[seat.number] = styles[seat.number]._replace(name=lobby.name_of(seat))
            cards = {card.seat: card for card in live.scene.frame.cards}
            if seat.number in cards:
                return to_phone.View(
                    self._fighting(live.source, cards[seat.number], styles),
                    self._fighter(live.source, seat.number, cards, styles),
                    start=screen.start_does,
                )
        styles = lobby.player_styles(self._session.renderer.palette)
        if seat is None:
            vacancies = (self._seated(it, styles) for it in self._party.lost)
            kinds = list(self._session.rules.classes.values())[:_PARADE]
            parade = (self.album.name(f"fighters/{it.look}", colours.SOFT) for it in kinds)
            return to_phone.View(sheet=to_phone.Joining(tuple(vacancies), tuple(parade)))
        return to_phone.View(
            self._seated(seat, styles),
            sheet=self._sheet(screen.sheet_for(seat)),
            note="You play from the next round" if screen.match_for(seat) else screen.phone_note,
            start=screen.start_does,
            may_rename=not self._party.under_way,
        )

    def _seated(self, seat: Seat, styles: Sequence[PlayerStyle]) -> to_phone.Player:
        kind = self._session.rules.classes.get(seat.class_id or "")
        name, look = (kind.name, kind.look) if kind else ("Random", "")
        return self._player(seat.number, styles[seat.number], name, look)

    def _fighting(
        self, match: RunningMatch, card: PlayerHud, styles: Sequence[PlayerStyle]
    ) -> to_phone.Player:
        kind = match.rules.classes[match.class_of(card.seat)]
        return self._player(card.seat, styles[card.seat], kind.name, card.look)

    def _player(self, seat: int, style: PlayerStyle, kind: str, look: str) -> to_phone.Player:
        head = style.wearing(f"fighters/{look}") if look else "ui/mystery"
        portrait = self.album.name(head, style.colour)
        marker = self.album.name("ui/marker", style.colour, style.marker)
        return to_phone.Player(seat, style.name, style.colour, kind, portrait, marker)

    def _fighter(
        self,
        match: RunningMatch,
        seat: int,
        cards: dict[int, PlayerHud],
        styles: Sequence[PlayerStyle],
    ) -> to_phone.Fighter:
        card, secret = cards[seat], match.ask(AskSecret(seat)) or Secret()
        shown: to_phone.Target | to_phone.Crowd | None = None
        if secret.target in cards:
            shown = to_phone.Target(self._fighting(match, cards[secret.target], styles))
        elif secret.me is not None:
            grounds = match.frame().arena.grounds
            shown = to_phone.Crowd(
                (len(grounds[0]), len(grounds)),
                _place(secret.me),
                tuple(map(_place, secret.doubles)),
                tuple((*_place(at), radius) for at, radius in secret.areas),
            )
        meters = card.meters
        return to_phone.Fighter(
            {it: int(meters[it].fraction * _STEPS) / _STEPS for it in _METERS if it in meters},
            int(meters["stars"].value) if "stars" in meters else 0,
            self.album.name(f"icons/{card.powerups[0]}") if card.powerups else "",
            card.out,
            "throw" in match.rules.classes[match.class_of(seat)].charging,
            shown,
        )

    def _sheet(self, sheet: Choice | Question | None) -> to_phone.Sheet | None:
        if not isinstance(sheet, Choice):
            return to_phone.Typing(sheet.title) if sheet else None
        cards = (
            to_phone.Card(it.id, it.name, it.about, self.album.name(it.look, colours.SOFT))
            for it in sheet.offers
        )
        return to_phone.Cards(sheet.title, tuple(cards), sheet.chosen, sheet.confirm)


def pictures_in(view: to_phone.View) -> Iterator[str]:
    """Those that matter most come first."""
    players, fighter, sheet = [view.player] if view.player else [], view.fighter, view.sheet
    if fighter and isinstance(fighter.secret, to_phone.Target):
        players.append(fighter.secret.player)
    for player in (*players, *(sheet.vacancies if isinstance(sheet, to_phone.Joining) else ())):
        yield from (player.portrait, player.marker)
    if fighter and fighter.item:
        yield fighter.item
    if isinstance(sheet, to_phone.Joining):
        yield from sheet.parade
    elif isinstance(sheet, to_phone.Cards):
        yield from (card.picture for card in sheet.cards)


def _place(at: Vec) -> tuple[float, float]:
    return round(at.real, 1), round(at.imag, 1)
