"""Large things travel in pieces, so that a slow line still carries pings and mail between them."""

from collections.abc import Iterator
from typing import NamedTuple

from brawler.relay.limits import LONGEST_PIECE
from brawler.relay.messages import Piece, Topic


class Parcel(NamedTuple):
    topic: Topic
    body: bytes

    def pieces(self) -> Iterator[Piece]:
        for start in range(0, len(self.body) or 1, LONGEST_PIECE):
            yield Piece(self.topic, start, len(self.body), self.body[start : start + LONGEST_PIECE])


class Parcels:
    """The latest whole one on each topic, and what has come of the next."""

    def __init__(self) -> None:
        self.whole: dict[Topic, Parcel] = {}
        self._partial: dict[Topic, bytearray] = {}

    @property
    def size(self) -> int:
        return sum(map(len, (*self._partial.values(), *(it.body for it in self.whole.values()))))

    def take(self, piece: Piece) -> Parcel | None:
        """A parcel that this completes, unless it was here already."""
        so_far = self._partial.pop(piece.topic, bytearray())
        del so_far[piece.start :]
        so_far += piece.body
        if len(so_far) != piece.start + len(piece.body) or len(so_far) > piece.whole:
            return None
        if len(so_far) < piece.whole:
            self._partial[piece.topic] = so_far
            return None
        parcel, before = Parcel(piece.topic, bytes(so_far)), self.whole.get(piece.topic)
        self.whole[piece.topic] = parcel
        return None if parcel == before else parcel
