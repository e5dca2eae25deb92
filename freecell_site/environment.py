"""What the host has set in the environment. No message repeats a value, as some are secret."""

import ipaddress
import os
import re
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from freecell_site import folders
from freecell_site.database import config

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

_SHORTEST_KEY = 32
_ORIGIN = re.compile(r"https://[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?")


@dataclass(frozen=True, slots=True)
class Environment:
    database: dict[str, Any]
    debug: bool
    rate_limits: bool
    solver: bool
    offline: bool
    origins: list[str]
    """The site's public HTTPS addresses. Empty on a laptop."""
    proxies: list[Network]
    hsts_preload: bool


def read() -> Environment:
    """Raises `ImproperlyConfigured`, with one line that names the variable."""
    _check_secret_key()
    origins = [_origin(text) for text in _listed("FREECELL_PUBLIC_URL")]
    proxies = _listed("FREECELL_PROXIES") or (["127.0.0.1", "::1"] if origins else [])
    return Environment(
        database=config.settings(os.environ.get("DATABASE_URL", ""), folders.data_dir()),
        debug=_switch("FREECELL_DEBUG", default=False),
        rate_limits=_switch("FREECELL_RATE_LIMITS", default=True),
        solver=_switch("FREECELL_SOLVER", default=True),
        offline=_switch("FREECELL_OFFLINE", default=True),
        origins=origins,
        proxies=[_proxy(text) for text in proxies],
        hsts_preload=_switch("FREECELL_HSTS_PRELOAD", default=False),
    )


def _switch(name: str, *, default: bool) -> bool:
    value = os.environ.get(name, "")
    if value not in ("on", "off", ""):
        raise ImproperlyConfigured(f"{name} must be on or off.")
    return value == "on" if value else default


def _listed(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def _check_secret_key() -> None:
    key = os.environ.get("FREECELL_SECRET_KEY")
    if key and len(key) < _SHORTEST_KEY:
        raise ImproperlyConfigured(
            f"FREECELL_SECRET_KEY must be at least {_SHORTEST_KEY} random characters."
        )


def _origin(text: str) -> str:
    origin = text.lower().removesuffix("/").removesuffix(":443")
    if not _ORIGIN.fullmatch(origin):
        raise ImproperlyConfigured(
            "FREECELL_PUBLIC_URL must be like https://cards.example.org, with no path."
        )
    return origin


def _proxy(text: str) -> Network:
    try:
        network = ipaddress.ip_network(text)
    except ValueError:
        raise ImproperlyConfigured(
            "FREECELL_PROXIES must list addresses or networks, like 127.0.0.1,10.1.0.0/16."
        ) from None
    if network.prefixlen == 0:
        raise ImproperlyConfigured(
            "FREECELL_PROXIES must not cover every address, or any player could pose as another."
        )
    return network
