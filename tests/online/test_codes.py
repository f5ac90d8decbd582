import pytest
from hypothesis import given
from hypothesis import strategies as st

from brawler.relay.codes import LETTERS, CodeError, Endpoint, RoomCode, parse_code, server_url
from brawler.relay.seal import Seal


@pytest.mark.parametrize(
    ("host", "letters"),
    [
        (None, 8),
        (("192.168.1.23", 8430), 11),
        (("10.200.3.4", 8445), 13),
        (("172.20.0.9", 8431), 13),
        (("100.101.102.103", 8430), 13),
        (("203.0.113.7", 8430), 17),
        (("192.168.1.23", 50000), 17),
    ],
)
def test_a_code_is_as_short_as_its_network_allows(host, letters):
    code = RoomCode("1B0DEF" + "G" * (host is None), host and Endpoint(*host))
    assert len(str(code).replace("-", "")) == letters
    typed = " " + str(code).lower().replace("-", " ").replace("0", "o").replace("1", "l") + "\n"
    assert parse_code(str(code)) == parse_code(typed) == code


@given(st.ip_addresses(v=4), st.integers(1, 65535) | st.integers(8430, 8445))
def test_a_code_leads_to_its_host(ip, port):
    code = RoomCode("ABCDEF", Endpoint(str(ip), port))
    assert parse_code(str(code)) == code


def test_any_one_wrong_letter_is_noticed():
    right = str(RoomCode("ABCDEF", Endpoint("192.168.0.2", 8430))).replace("-", "")
    for at, old in enumerate(right):
        for new in LETTERS.replace(old, ""):
            with pytest.raises(CodeError, match="letters is wrong"):
                parse_code(right[:at] + new + right[at + 1 :])


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("Example.org", "http://example.org:8430"),
        (" example.org:9000 ", "http://example.org:9000"),
        ("wss://example.org/brawler/", "https://example.org/brawler"),
        ("[::1]", "http://[::1]:8430"),
    ],
)
def test_a_servers_address_is_read_as_people_type_it(typed, url):
    assert server_url(typed) == url


@pytest.mark.parametrize("typed", ["", "ftp://a", "a:99999", "a b", "http://", "me@a", "\x1b[2J"])
def test_what_is_no_address_is_refused_in_safe_words(typed):
    with pytest.raises(CodeError, match="not a server's address") as raised:
        server_url(typed)
    assert str(raised.value).isprintable()


def test_a_datagram_opens_once_unchanged_and_at_the_other_end():
    sofa, relay = (Seal(7, bytes(32), is_relay=it) for it in (False, True))
    sent = [sofa.close(bytes([number])) for number in range(100)]
    assert sofa.open(sent[0]) is None
    for at in range(len(sent[0])):
        assert relay.open(sent[0][:at] + bytes([sent[0][at] ^ 1]) + sent[0][at + 1 :]) is None
    opened = [relay.open(sent[number]) for number in (5, 3, 5, 3, 4, 99, 6, 40, 40)]
    assert opened == [b"\5", b"\3", None, None, b"\4", b"c", None, b"(", None]
