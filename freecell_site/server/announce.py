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
    return [_url(other, port) for other in network_addresses()] if ip == "0.0.0.0" else []


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses that a neighbour could use. Finding them sends nothing."""
    try:
        addresses = [ipaddress.IPv4Address(each) for each in _assigned()]
    except OSError:
        return []
    return [str(each) for each in addresses if not each.is_loopback and not each.is_link_local]


def _assigned() -> list[str]:
    try:
        import psutil
    except ImportError:
        # On a 32-bit Raspberry Pi. This one cannot tell which interfaces are unplugged.
        import ifaddr

        return [str(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4]
    states = psutil.net_if_stats()
    return [
        each.address
        for name, assigned in psutil.net_if_addrs().items()
        for each in assigned
        if each.family == socket.AF_INET and name in states and states[name].isup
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
