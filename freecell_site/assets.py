"""Hashed, compressed static files, built once for each release into the data folder."""

import hashlib
from importlib.metadata import version

from whitenoise.storage import CompressedManifestStaticFilesStorage

from freecell_site import folders

# django-htmx ships many scripts, and compressing the unused ones slows the first start.
UNUSED = ["ext", "htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js"]


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True


def fingerprint() -> str:
    """Changes whenever a file that would be collected does."""
    source = folders.asset_dir("static")
    digest = hashlib.sha256(version("django-htmx").encode())
    for path in sorted(source.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(source).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]
