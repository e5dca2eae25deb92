"""Hashed, compressed static files, built once for each release into the data folder."""

import hashlib
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.core.management import call_command
from filelock import FileLock, Timeout
from whitenoise.storage import CompressedManifestStaticFilesStorage

from freecell_site import folders

# django-htmx ships many scripts, and compressing the unused ones slows the first start.
_UNUSED = ["ext", "htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js"]
_IMPORT = re.compile(r'^@import "([\w./-]+\.css)";$', re.MULTILINE)
# They are a seventh of a first visit's bytes. No string of ours has "/*" in it, or spans lines.
_COMMENT = re.compile(r"/\*(?s:.*?)\*/|^ *//.*", re.MULTILINE)


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    # At worst each pass settles one more link in a chain of imports. Django allows only five.
    max_post_process_passes = 30

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        for name in [name for name in paths if name.startswith(("css/", "js/"))]:
            storage, source = paths[name]
            text = _COMMENT.sub("", _joined(Path(storage.path(source))))
            Path(self.path(name)).write_text(text, encoding="utf-8")
            paths[name] = self, name
        return super().post_process(paths, **options)


def _joined(sheet: Path) -> str:
    """A stylesheet with its imports written out, as each would hold up the first paint."""
    text = sheet.read_text(encoding="utf-8")
    return _IMPORT.sub(lambda found: _joined(sheet.parent / found[1]), text)


def fingerprint() -> str:
    """Changes whenever a file that would be collected does."""
    source = folders.asset_dir("static")
    digest = hashlib.sha256(version("django-htmx").encode() + Path(__file__).read_bytes())
    for path in sorted(source.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(source).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def collect(folder: Path) -> None:
    complete = folder / ".complete"
    if not complete.exists():
        call_command("collectstatic", interactive=False, verbosity=0, ignore=_UNUSED, clear=True)
        complete.touch()


@contextmanager
def in_use(folder: Path) -> Iterator[None]:
    """A lock rather than a mere file, as it also ends when its holder is killed."""
    with FileLock(folder.parent / f"{folder.name}.{secrets.token_hex(4)}.lock"):
        yield


def remove_unused(parent: Path) -> None:
    """Delete the files of releases that no running instance serves."""
    used = set()
    for lock in list(parent.glob("*.lock")):
        try:
            with FileLock(lock, blocking=False):
                pass
        except Timeout:
            used.add(lock.name.partition(".")[0])
        else:
            lock.unlink(missing_ok=True)
    for folder in parent.iterdir():
        if folder.is_dir() and folder.name not in used:
            # The mark goes first, so that a half-deleted folder is never taken for whole.
            with suppress(OSError):
                (folder / ".complete").unlink(missing_ok=True)
                shutil.rmtree(folder)
