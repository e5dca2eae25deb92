import pytest

from game.web.languages import speaking
from scripts.translations.files import TRANSLATED


@pytest.fixture(params=TRANSLATED)
def code(request):
    """Each language but English, spoken for the length of the test."""
    with speaking(request.param):
        yield request.param
