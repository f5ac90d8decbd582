"""Tells a player, once, what their pad lacks and what to do about it."""

from weakref import WeakSet

from brawler.app.lobby.party import Party
from brawler.app.widgets.toasts import Toasts
from brawler.input.bindings import Control, listed
from brawler.input.device import Device

_SECONDS = 7


class PadAdvice:
    def __init__(self, party: Party, toasts: Toasts) -> None:
        self._party, self._toasts = party, toasts
        self._told_to_bind: WeakSet[Device] = WeakSet()
        self._told_to_hold: WeakSet[Device] = WeakSet()

    def give(self, *, playing: bool) -> None:
        for seat in self._party.people:
            if not (pad := seat.device) or not (missing := pad.missing):
                continue
            if pad not in self._told_to_bind:
                self._told_to_bind.add(pad)
                lack = f"{seat.name} has no button for {listed(missing)}."
                self._toasts.say(f"{lack} You can bind buttons in Controls.", _SECONDS)
            if playing and Control.START in missing and pad not in self._told_to_hold:
                self._told_to_hold.add(pad)
                how = "stand still and hold the bottom and right buttons together"
                self._toasts.say(f"To pause with no Start button, {how}.", _SECONDS)
