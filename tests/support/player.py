"""Plays through the HTTP routes, knowing only the published markup."""

import http.client
import re
import time
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import urlencode, urlsplit

from django.test import Client

from tests.support.page import Page


class Player:
    """One browser. `screen` is the last board that it was shown."""

    def __init__(self, transport=None):
        self.transport: Any = transport or InProcess()
        self.screen: Any = None

    def another_tab(self):
        tab = Player(self.transport)
        tab.screen = self.screen
        return tab

    def get(self, path, **query):
        return self._ask("GET", path + ("?" + urlencode(query) if query else ""), None, {})

    def post(self, path, *, htmx=True, **fields):
        """A field given as None is left out."""
        fields = (self.screen.inputs if self.screen else {}) | fields
        fields = {name: value for name, value in fields.items() if value is not None}
        if "csrftoken" not in self.transport.cookies:
            self.transport.send("GET", "/settings/", None, {})
        headers = {"X-CSRFToken": self.transport.cookies["csrftoken"].value}
        headers |= {"HX-Request": "true"} if htmx else {}
        return self._ask("POST", path, fields, headers)

    def start(self, deal, moves="", **fields):
        page = self.post("/new/", deal=deal, **fields)
        return self.play(moves) if moves else page

    def figures(self):
        text = self.get("/stats/").text
        return dict(re.findall(r'<dd id="([a-z-]+)">([^<]*)<', text))

    def play(self, moves):
        for move in moves.split():
            page = self.post("/move/", move=move)
            assert (page.code, page["outcome"]) == (200, "moved"), (move, page.status or page.text)
        return page

    def _ask(self, method, path, fields, headers):
        page = self.transport.send(method, path, fields, headers)
        while page.code in (301, 302, 303):
            page = self.transport.send("GET", page.headers["Location"], None, {})
        if page.board:
            self.screen = page
        return page


class InProcess:
    def __init__(self):
        self.client = Client(enforce_csrf_checks=True)

    @property
    def cookies(self):
        return self.client.cookies

    def send(self, method, path, fields, headers):
        if method == "POST":
            response = self.client.post(path, fields, headers=headers)
        else:
            response = self.client.generic(method, path, headers=headers)
        for name in [name for name, cookie in self.cookies.items() if cookie["max-age"] == 0]:
            del self.cookies[name]
        return Page(response.status_code, response.content.decode(), response.headers)


class OverHttp:
    """Talks to a real server. Change `address` to carry the cookies to another."""

    def __init__(self, address):
        self.address, self.cookies = address, SimpleCookie()

    def send(self, method, path, fields, headers):
        headers = headers | {
            "Cookie": "; ".join(f"{c.key}={c.coded_value}" for c in list(self.cookies.values())),
            "Content-Type": "application/x-www-form-urlencoded",
        }
        connection = http.client.HTTPConnection(urlsplit(self.address).netloc, timeout=30)
        began = time.perf_counter()
        try:
            form = urlencode(fields, doseq=True) if fields else None
            connection.request(method, path, form, headers)
            response = connection.getresponse()
            body = response.read()
            # Compressed bytes and pictures can look like broken markup by chance.
            packed = response.headers["Content-Encoding"] or body.startswith(b"\x89PNG")
            text = "" if packed else body.decode(errors="replace")
        finally:
            connection.close()
        self.seconds = time.perf_counter() - began
        for header in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(header)
        for name in [name for name, c in list(self.cookies.items()) if c["max-age"] == "0"]:
            self.cookies.pop(name, None)
        return Page(response.status, text, response.headers)
