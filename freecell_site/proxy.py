"""Believes the forwarding headers, but only as far as the host's own proxies wrote them."""

import ipaddress

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from freecell_site.middleware import Handler

Address = ipaddress.IPv4Address | ipaddress.IPv6Address


def forwarded(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        peer = _address(meta.get("REMOTE_ADDR", ""))
        if peer and _is_proxy(peer):
            meta["REMOTE_ADDR"] = str(_client(peer, meta.get("HTTP_X_FORWARDED_FOR", "")))
            if meta.get("HTTP_X_FORWARDED_PROTO") == "https":
                meta["wsgi.url_scheme"] = "https"
        if request.path == "/healthz/" and settings.SECURE_SSL_REDIRECT:
            # A load balancer asks each machine by its own address, over plain HTTP.
            meta["HTTP_HOST"], meta["wsgi.url_scheme"] = settings.ALLOWED_HOSTS[0], "https"
        return get_response(request)

    return middleware


def _client(peer: Address, chain: str) -> Address:
    """Each proxy appends its caller, so whatever lies left of the first stranger may be forged."""
    for text in reversed(chain.split(",")):
        caller = _address(text)
        if not caller or not _is_proxy(peer):
            break
        peer = caller
    return peer


def _is_proxy(address: Address) -> bool:
    return any(address in network for network in settings.PROXIES)


def _address(text: str) -> Address | None:
    try:
        address = ipaddress.ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
