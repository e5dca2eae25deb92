import pytest

pytestmark = pytest.mark.django_db


def test_healthz_touches_neither_session_nor_database(player, django_assert_num_queries):
    player.start("1")
    with django_assert_num_queries(0):
        assert player.get("/healthz/").code == 200
