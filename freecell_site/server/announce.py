"""Tells whoever started the program where to play."""

import http.client
import ipaddress
import socket
import time
import webbrowser
from contextlib import closing

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def when_ready(ip: str, port: int, open_browser: bool) -> None:
    """Print the address once it answers, so that it works the moment it is seen."""
    local = _EVERYWHERE.get(ip, ip)
    while not _answers(local, port):
        time.sleep(0.02)
    lines = [f"FreeCell is ready at {_url(local, port)} (Ctrl-C stops it)"]
    if others := for_neighbours(ip, port):
        lines.append(f"On another device on this network, open {' or '.join(others)}")
    print("\n".join(lines), flush=True)
    if open_browser:
        webbrowser.open(_url(local, port))


def for_neighbours(ip: str, port: int) -> list[str]:
    """Where other machines can open a site that listens on all of this one's addresses."""
    if ip not in _EVERYWHERE:
        return []
    # "::" takes IPv4 clients too, where the system allows.
    versions = [4] if ip == "0.0.0.0" else [4, 6] if socket.has_dualstack_ipv6() else [6]
    return [_url(other, port) for version in versions for other in network_addresses(version)]


def network_addresses(version: int = 4) -> list[str]:
    """This machine's IP addresses that a neighbour could use. Finding them sends nothing."""
    try:
        addresses = [ipaddress.ip_address(each) for each in _assigned()]
    except OSError:
        return []
    usable = (each for each in addresses if not each.is_loopback and not each.is_link_local)
    return [str(each) for each in usable if each.version == version]


def _assigned() -> list[str]:
    try:
        import psutil
    except ImportError:
        # On a 32-bit Raspberry Pi. This one cannot tell which interfaces are unplugged.
        import ifaddr

        found = (ip.ip for each in ifaddr.get_adapters() for ip in each.ips)
        return [ip if isinstance(ip, str) else ip[0] for ip in found]
    states = psutil.net_if_stats()
    return [
        each.address
        for name, assigned in psutil.net_if_addrs().items()
        for each in assigned
        if each.family in (socket.AF_INET, socket.AF_INET6) and name in states and states[name].isup
    ]


def _answers(ip: str, port: int) -> bool:
    try:
        with closing(http.client.HTTPConnection(ip, port, timeout=5)) as connection:
            connection.request("GET", "/healthz/", headers={"Connection": "close"})
            connection.getresponse().read()
    except (OSError, http.client.HTTPException):
        return False
    return True


def _url(ip: str, port: int) -> str:
    return f"http://[{ip}]:{port}/" if ":" in ip else f"http://{ip}:{port}/"
