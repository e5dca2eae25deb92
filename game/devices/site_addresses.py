"""Where another device can find this site, which may not be where this browser has."""

import ipaddress
from typing import NamedTuple
from urllib.parse import urlsplit

from django.http import HttpRequest

NEIGHBOURS = "freecell.neighbours"
"""Under this name `freecell` gives each request a function that lists its network addresses."""


class SiteAddresses(NamedTuple):
    origins: list[str]
    """The likeliest first."""
    only_here: bool = False
    """Whether they work on this machine alone."""
    port: int | None = None


def site_addresses(request: HttpRequest) -> SiteAddresses:
    origin = request.build_absolute_uri("/").removesuffix("/")
    parts = urlsplit(origin)
    if not _means_this_machine(parts.hostname or ""):
        return SiteAddresses([origin])
    if others := request.META.get(NEIGHBOURS, list)():
        return SiteAddresses([other.removesuffix("/") for other in others])
    return SiteAddresses([origin], only_here=True, port=_port(parts.netloc))


def _means_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _port(netloc: str) -> int | None:
    port = netloc.rpartition(":")[2]
    return int(port) if port.isdecimal() and len(port) <= 5 else None
