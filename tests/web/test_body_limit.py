"""How large a request may be."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpResponse
from django.test import Client
from django.urls import path

from game import urls
from tests.support.rows import all_rows

KB, MB = 1024, 1024 * 1024
FORM = "application/x-www-form-urlencoded"


def upload(request):
    (file,) = request.FILES.values()
    return HttpResponse(f"{type(file).__name__} {file.size}")


urlpatterns = [path("stats/load/", upload), *urls.urlpatterns]
pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]


@pytest.mark.parametrize("kind", [FORM, "multipart/form-data; boundary=x"])
@pytest.mark.parametrize(
    ("address", "limit", "stated"),
    [("/new/", 256 * KB, "256 KB"), ("/stats/load/", 20 * MB, "20 MB")],
)
def test_a_large_body_is_refused_before_csrf(kind, address, limit, stated):
    page = Client(enforce_csrf_checks=True).generic("POST", address, b"x" * (limit + 1), kind)
    assert page.status_code == 413
    assert f"the limit is {stated}." in page.text


def test_a_body_at_the_limit_is_read(client):
    body = "deal=1&padding=".ljust(256 * KB, "x")
    assert client.post("/new/", body, FORM).status_code == 303


def test_an_upload_stays_in_memory(client):
    file = SimpleUploadedFile("stats.json", b"x" * (20 * MB - KB))
    assert client.post("/stats/load/", {"file": file}).text == f"InMemoryUploadedFile {file.size}"


def test_a_body_of_unstated_length_is_refused_rather_than_taken_for_empty(client):
    assert client.generic("POST", "/new/", HTTP_TRANSFER_ENCODING="chunked").status_code == 411
    assert all_rows() == {}
