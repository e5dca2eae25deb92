"""`freecell`: prepare the data folder, then serve."""

import argparse
import errno
import socket
import sys
import threading
from collections.abc import Sequence

from freecell_site import startup
from freecell_site.server import allocator, announce, supervisor


def main(argv: Sequence[str]) -> int:
    options = _parser().parse_args(argv)
    # Before the static files are built, whose threads would leave their heaps to every worker.
    allocator.keep_little()
    try:
        # The port comes first, so that a copy which cannot have it changes nothing.
        with _listen(options.host, options.port) as listener, startup.ready_to_serve():
            where = (*listener.getsockname()[:2], options.open)
            announcer = threading.Thread(target=announce.when_ready, args=where, daemon=True)
            supervisor.run(listener, options.workers, started=announcer.start)
    except startup.CannotStart as error:
        print(f"freecell: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="freecell",
        description="Serve FreeCell to your browser.",
        epilog=(
            "Other commands, each with its own --help: freecell solve (deals and boards), "
            "freecell review (a game's moves), "
            "freecell backup FILE and freecell restore FILE (the database)."
        ),
    )
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices play")
    parser.add_argument("--port", type=_port, default=8000, help="default: 8000")
    parser.add_argument("--workers", type=_workers, default=1, help="processes; default: 1")
    parser.add_argument("--open", action="store_true", help="open the game in your browser")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def _workers(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("there must be at least one worker")
    return int(text)


def _listen(host: str, port: int) -> socket.socket:
    """The one socket that every worker takes clients from. No other program can share its port."""
    try:
        return socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"port {port} is already in use. Choose another with --port."
        else:
            cause = str(error.strerror).partition(" (while attempting")[0]
            message = f"cannot listen on {host} port {port} ({cause})."
        raise startup.CannotStart(message) from None
