"""Where another device can find this site, which may not be where this browser has."""

import ipaddress
from typing import NamedTuple

from django.http import HttpRequest
from django.http.request import split_domain_port

NEIGHBOURS = "freecell.neighbours"
"""Under this name `freecell` gives each request a function that lists its network addresses."""


class SiteAddresses(NamedTuple):
    origins: list[str]
    """The likeliest first."""
    only_here: bool = False
    """Whether they work on this machine alone."""
    port: str = ""


def site_addresses(request: HttpRequest) -> SiteAddresses:
    origin = request.build_absolute_uri("/").removesuffix("/")
    host, port = split_domain_port(request.get_host())
    if not _means_this_machine(host.strip("[]")):
        return SiteAddresses([origin])
    if others := request.META.get(NEIGHBOURS, list)():
        return SiteAddresses([other.removesuffix("/") for other in others])
    return SiteAddresses([origin], only_here=True, port=port)


def _means_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
