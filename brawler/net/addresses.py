"""Where other machines can reach this one. It is read from the interfaces, and nothing is sent."""

import os
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import NamedTuple

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "vir", "vmnet", "vmware", "hyper-v", "tun", "tap", "wg")
"""How the interfaces of containers, virtual machines and VPNs tend to be named."""


class Address(NamedTuple):
    ip: str
    interface: str


def local_addresses() -> list[Address]:
    """The likeliest home network comes first. With `$BRAWLER_LISTEN`, there is only that."""
    if only := os.environ.get("BRAWLER_LISTEN"):
        return [Address(only, "BRAWLER_LISTEN")]
    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not ip_address(each.ip).is_loopback
    ]
    return sorted(found, key=_unlikeliness)


def host_and_port(ip: str, port: int) -> str:
    """As in a URL."""
    return f"[{ip}]:{port}" if ":" in ip else f"{ip}:{port}"


def is_ipv4(text: str) -> bool:
    with suppress(ValueError):
        return ip_address(text).version == 4
    return False


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def is_confined() -> bool:
    """Whether `$BRAWLER_LISTEN` keeps everything to this machine."""
    return is_loopback(os.environ.get("BRAWLER_LISTEN", ""))


def network_of(ip: str) -> str:
    """What counts as one sender, toward a limit. With IPv6, a home has a whole /64."""
    with suppress(ValueError):
        return str(ip_network(f"{ip}/64", strict=False)) if ":" in ip and "." not in ip else ip
    return ip


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    ip = ip_address(address.ip)
    is_virtual = address.interface.lower().startswith(_VIRTUAL)
    return ip.is_link_local, is_virtual, not ip.is_private, not address.ip.startswith("192.168.")
