"""A throwaway PostgreSQL cluster, reached only by a socket in a private folder.

`python -m tests.server.postgres COMMAND...` runs a command with TEST_POSTGRES_URL naming one.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import psutil

# PostgreSQL will not run as root.
_USER = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


class Cluster:
    def __init__(self, folder):
        self._folder = folder
        self.url = f"postgres://postgres@{quote(folder, safe='')}/postgres"
        self._run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8")

    def start(self):
        options = f"-c listen_addresses= -k {self._folder} -c fsync=off"
        self._run("pg_ctl", "start", "--log=log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=fast")

    @contextmanager
    def frozen(self):
        """Every process of the cluster is stopped, while the system keeps its sockets open."""
        pid = Path(self._folder, "data", "postmaster.pid").read_text().split()[0]
        postmaster = psutil.Process(int(pid))
        postmaster.suspend()
        processes = [postmaster, *postmaster.children()]
        try:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def _run(self, program, *arguments):
        # Debian keeps the server's programs off PATH.
        found = shutil.which(program) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"))
        subprocess.run(
            [found, "--pgdata=data", *arguments],
            cwd=self._folder,
            user=_USER,
            stdout=subprocess.DEVNULL,
            check=True,
        )


@contextmanager
def cluster():
    with tempfile.TemporaryDirectory(prefix="freecell-postgres-") as folder:
        if _USER:
            shutil.chown(folder, _USER)
        running = Cluster(folder)
        running.start()
        try:
            yield running
        finally:
            running.stop()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with cluster() as running:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"TEST_POSTGRES_URL": running.url}))
