import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "freecell_site.settings")
application = get_wsgi_application()

from game.storage.sweep import sweep_in_background  # noqa: E402 (needs the apps loaded)

sweep_in_background()
