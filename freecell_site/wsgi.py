import os

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from freecell_site import startup

startup.make_database_private()
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "freecell_site.settings")
application = get_wsgi_application()

# These need the apps to be loaded.
from game.solver_queue import compiling  # noqa: E402
from game.storage.session.sweep import sweep_in_background  # noqa: E402

sweep_in_background()
if settings.SOLVER:
    compiling.start(settings.DATA_DIR / "solver")
