"""The host's rules and art: it posts them, and a guest plays under them until it leaves."""

from pathlib import Path
from tempfile import TemporaryDirectory

from brawler.app.online.parts import RoomParts
from brawler.datafile.node import Node
from brawler.online import mods
from brawler.online.messages import Table
from brawler.online.peers import Peers
from brawler.relay.messages import Topic
from brawler.relay.parcels import Parcel


class SharedMods:
    def __init__(self, parts: RoomParts, peers: Peers) -> None:
        self._parts, self._peers, self._assets = parts, peers, parts.renderer.assets
        self._parcels: dict[Topic, Parcel] = {}
        self._at_the_relay: dict[Topic, Parcel] = {}
        self._files: Node | None = None
        self._digest = ""
        self._posted_art: object = None
        self._borrowed: object = None
        self._own_folders = self._assets.folders
        self._art: TemporaryDirectory[str] | None = None

    def reconnect(self) -> None:
        """The relay may be a new one."""
        self._at_the_relay.clear()

    def send_unsent(self) -> None:
        for parcel in self._parcels.values():
            if parcel is not self._at_the_relay.get(parcel.topic):
                self._at_the_relay[parcel.topic] = parcel
                self._peers.send(parcel)

    def post(self) -> str:
        """For the host. Returns the digest of the rules."""
        if (files := self._parts.overrides.files) is not self._files:
            self._parcels["rules"] = Parcel("rules", body := mods.pack_rules(files))
            self._files, self._digest = files, mods.digest_of(body)
        if self._posted_art is not self._assets.files and not self._art:
            self._posted_art = self._assets.files
            art, left_out = mods.pack_art(self._assets)
            self._parcels["art"] = Parcel("art", art)
            if left_out:
                words = f"Too large to send, so guests go without: {left_out} of the mods' files."
                self._parts.toasts.say(words, 8)
        return self._digest

    def take(self, parcel: Parcel) -> None:
        """Raises ValueError, or OSError if there is nowhere to put the art."""
        if parcel == self._parcels.get(parcel.topic):
            return
        self._parcels[parcel.topic] = self._at_the_relay[parcel.topic] = parcel
        if parcel.topic == "rules":
            self._files, self._digest = mods.unpack_rules(parcel.body), mods.digest_of(parcel.body)
        else:
            self._use_art(mods.unpack_art(parcel.body))

    def borrow(self, table: Table) -> bool:
        """False until its rules have come. Raises DataError or LookupError."""
        if self._files is None or table.rules != self._digest:
            return False
        if self._borrowed != (table.rules, table.choices):
            self._borrowed = table.rules, table.choices
            self._parts.overrides.borrow(self._files, table.choices)
            self._parts.lobby.fit_seats_to_rules()
        return True

    def forget_choices(self) -> None:
        """As the host, this sofa may make its own."""
        self._borrowed = None

    def give_back(self) -> None:
        self._parts.overrides.give_back()
        self._parts.lobby.fit_seats_to_rules()
        self._use_art({})

    def _use_art(self, art: dict[str, bytes]) -> None:
        if not self._art:
            self._own_folders = self._assets.folders
        old, self._art = self._art, TemporaryDirectory(prefix="brawler-") if art else None
        folders = [Path(self._art.name)] if self._art else []
        for name, data in art.items():
            (folders[0] / name).parent.mkdir(parents=True, exist_ok=True)
            (folders[0] / name).write_bytes(data)
        if old or art:
            self._assets.use([*self._own_folders, *folders])
            self._parts.renderer.reload_art()
            self._parts.audio.reload_sounds()
        if old:
            old.cleanup()
