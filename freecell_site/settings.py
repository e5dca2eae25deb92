"""Django's settings. Reading them writes nothing; `startup` prepares the data folder."""

import os
from datetime import timedelta

from freecell_site import folders, secret_key

DATA_DIR = folders.data_dir()
DEBUG = os.environ.get("FREECELL_DEBUG") == "on"
SECRET_KEY = secret_key.read(DATA_DIR)
RATE_LIMITS = os.environ.get("FREECELL_RATE_LIMITS") != "off"

# No link or mail is built from the Host header for anyone but its sender.
ALLOWED_HOSTS = ["*"]
ROOT_URLCONF = "freecell_site.urls"
WSGI_APPLICATION = "freecell_site.wsgi.application"
INSTALLED_APPS = [
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "game",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "freecell_site.middleware.private_pages",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "game.views.errors.PlainErrorsMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folders.asset_dir("templates")],
    }
]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "freecell.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A transaction that upgrades from reading to writing fails at once when others write.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL: an acknowledged move outlasts a power cut. secure_delete: cleared is erased.
            "init_command": (
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON"
            ),
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

SESSION_ENGINE = "game.storage.sessions"
# Cookies ignore the port, so Django's usual name would let another local site end the game.
SESSION_COOKIE_NAME = "freecell_session"
# The longest that browsers keep a cookie. Each visit starts it again.
SESSION_COOKIE_AGE = int(timedelta(days=400).total_seconds())
CSRF_COOKIE_AGE = None
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "game.views.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024

STATIC_URL = "/static/"
STATICFILES_DIRS = [folders.asset_dir("static")]
# `freecell` collects hashed, compressed files and names their folder. Tests and `runserver`
# serve the sources.
STATIC_ROOT = os.environ.get("FREECELL_STATIC_ROOT")
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = not STATIC_ROOT
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {
        "BACKEND": (
            "freecell_site.assets.HashedStorage"
            if STATIC_ROOT
            else "django.contrib.staticfiles.storage.StaticFilesStorage"
        )
    },
}

USE_I18N = False
TIME_ZONE = "UTC"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refused request is the player's to hear of, and no news to the host.
    "loggers": {"django": {"level": "ERROR", "handlers": []}},
}
