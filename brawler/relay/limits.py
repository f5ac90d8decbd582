"""How much anyone may ask of a relay."""

from brawler.net.listener import ConnectionLimits
from brawler.net.token_bucket import Rate

MOST_SOFAS = 12
"""In a room: eight of one player each, and a few who watch."""
MOST_REMEMBERED = 64
"""The sofas that a room knows by their keys, whether they have left or were removed."""
MOST_ROOMS, MOST_ROOMS_FROM_ONE = 200, 4

LONGEST_QUICK, LONGEST_GUEST_MAIL, LONGEST_HOST_MAIL = 1100, 4096, 500_000
LONGEST_PIECE, LONGEST_PARCEL, MOST_PARCEL_BYTES = 16_000, 4_200_000, 256_000_000
"""The last is all that a relay holds."""
PARCEL_SPEED = 250_000
"""Bytes a second, which a home's line carries without holding up the rest."""
LONGEST_MESSAGE = LONGEST_HOST_MAIL + 100
MOST_UNSENT = 2_000_000
"""The bytes that may wait for a sofa that does not read."""

MESSAGES, QUICKS = Rate(300, 1200), Rate(150, 600)
"""Of each sofa. The first counts all that comes over its WebSocket."""
RETURNS = Rate(0.5, 8)
"""Entries into a room by one sofa. Each is sent the room's parcels."""
WRONG_CODES = Rate(0.2, 5)
"""From one address."""

SILENT_AFTER = 6.0
"""Seconds without a ping from a sofa's game loop. If it was the host, another is then."""
EMPTY_FOR = 30.0

_BYTES_IN = Rate(500_000, 4_000_000)
ON_A_SERVER = ConnectionLimits(
    most=900,
    most_from_one=48,
    opening=Rate(400, 800),
    bytes_in=_BYTES_IN,
    seconds_unproven=10,
    bytes_unproven=32_000,
)
IN_THE_GAME = ON_A_SERVER._replace(most=40, most_from_one=20, opening=Rate(10, 30))
DATAGRAMS_ON_A_SERVER, DATAGRAMS_IN_THE_GAME = Rate(40_000, 4000), Rate(1500, 1500)
"""From everyone together, garbage included. The system drops the rest."""
