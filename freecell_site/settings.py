"""Django's settings. Reading them writes nothing; `startup` prepares the data folder."""

import os
from datetime import timedelta
from urllib.parse import urlsplit

from freecell_site import environment, folders, secret_key
from game import language

_chosen = environment.read()
_public = bool(_chosen.origins)

DATA_DIR = folders.data_dir()
DEBUG = _chosen.debug
SECRET_KEY = secret_key.read(DATA_DIR)
RATE_LIMITS = _chosen.rate_limits
SOLVER = _chosen.solver
PROXIES = _chosen.proxies

# At home a phone may know this machine by any name. A false one gains nothing: it brings no
# player's cookie, and no link is built from the Host header for anyone but its sender.
ALLOWED_HOSTS = [urlsplit(origin).hostname for origin in _chosen.origins] or ["*"]
CSRF_TRUSTED_ORIGINS = _chosen.origins
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public
SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds()) if _public else 0
# These bind every other site under the same name, so leaving them off is a choice, not a lapse.
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _chosen.hsts_preload
SILENCED_SYSTEM_CHECKS = [] if _chosen.hsts_preload else ["security.W005", "security.W021"]
# An address may hold a code, which would reach a proxy's log with each of the page's files.
SECURE_REFERRER_POLICY = "strict-origin"

ROOT_URLCONF = "game.urls"
WSGI_APPLICATION = "freecell_site.wsgi.application"
INSTALLED_APPS = [
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "game",
]
MIDDLEWARE = [
    *(["freecell_site.proxy.forwarded"] if PROXIES else []),
    "django.middleware.security.SecurityMiddleware",
    "freecell_site.middleware.StaticFiles",
    "django.middleware.gzip.GZipMiddleware",
    "freecell_site.middleware.private_pages",
    "game.web.languages.middleware",
    "game.storage.session.middleware.middleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "game.web.errors.ErrorsMiddleware",
    "game.web.body_limit.limit",
    "game.web.long_games.middleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folders.asset_dir("templates")],
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n", "django.templatetags.l10n"],
            "libraries": {
                "devices": "game.devices.tags",
                "learn": "game.learn.tags",
                "records": "game.records.tags",
                "review": "game.review.tags",
                "sharing": "game.sharing.tags",
                "table": "game.table.tags",
                "web": "game.web.tags",
            },
        },
    }
]

DATABASES = {"default": _chosen.database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

SESSION_ENGINE = "game.storage.session.backend"
# Cookies ignore the port, so Django's usual name would let another local site end the game.
SESSION_COOKIE_NAME = "freecell_session"
# The longest that browsers keep a cookie. Each visit starts it again.
SESSION_COOKIE_AGE = int(timedelta(days=400).total_seconds())
CSRF_COOKIE_AGE = None
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "game.web.errors.csrf_failure"

BODY_LIMIT = 256 * 1024
BODY_LIMIT_BY_PATH = {"/stats/load/": 20 * 1024 * 1024}
# Only a file may be large: to decode a form's fields takes many times their size.
DATA_UPLOAD_MAX_MEMORY_SIZE = BODY_LIMIT
FILE_UPLOAD_MAX_MEMORY_SIZE = max(BODY_LIMIT_BY_PATH.values())
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]

STATIC_URL = "/static/"
STATICFILES_DIRS = [folders.asset_dir("static")]
# `freecell` collects hashed, compressed files and names their folder. Tests and `runserver`
# serve the sources.
STATIC_ROOT = os.environ.get("FREECELL_STATIC_ROOT")
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = not STATIC_ROOT
# A service worker never asks for a file twice, which is safe only if the names are hashed.
OFFLINE = _chosen.offline and bool(STATIC_ROOT)
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {
        "BACKEND": (
            "freecell_site.static_files.HashedStorage"
            if STATIC_ROOT
            else "django.contrib.staticfiles.storage.StaticFilesStorage"
        )
    },
}

LANGUAGE_CODE, LANGUAGES = language.ENGLISH, list(language.LANGUAGES.items())
TIME_ZONE = "UTC"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "safe": {
            "class": "freecell_site.logs.SafeFormatter",
            "format": "%(asctime)s %(levelname)s %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "safe"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refused request is the player's to hear of, and no news to the host.
    "loggers": {
        "django": {"level": "ERROR", "handlers": []},
        # `runserver` lists each request, with a handler of its own unless it is given this one.
        "django.server": {"level": "INFO", "handlers": ["console"], "propagate": False},
        "django.security": {"level": "CRITICAL"},
        "waitress": {"level": "ERROR"},
    },
}
