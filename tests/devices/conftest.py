import pytest

from tests.support.player import Player


@pytest.fixture
def laptop():
    return Player()


@pytest.fixture
def phone():
    return Player()
