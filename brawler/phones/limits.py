"""The most that phones may ask of the game. docs/playing/phones.md states them."""

from brawler.net.listener import ConnectionLimits
from brawler.net.token_bucket import Rate

CONNECTIONS = ConnectionLimits(
    most=96,
    most_from_one=32,
    opening=Rate(15, 200),
    bytes_in=Rate(16_000, 32_000),
    seconds_unproven=10,
    bytes_unproven=4096,
)
"""Loading the page takes about 25 connections."""
MOST_PHONES = 16
"""Connected at once, with a seat or not."""
LONGEST_MESSAGE = 512
MESSAGES = Rate(120, 360)
"""The page sends about 60 a second, and a network that has stalled delivers them in a heap."""
REQUESTS = Rate(8, 16)
"""Of those, the ones that ask for a seat, a name or a card. The rest of them are dropped."""
NEW_PROFILES = Rate(1 / 20, 16)
"""From all phones together."""
MOST_UNSENT = 64
"""Messages, to a phone that has stopped reading."""

LET_GO_AFTER, LOST_AFTER, HANG_UP_AFTER = 0.25, 1.0, 10.0
"""Seconds of silence. The page speaks at least every 0.08 s."""
