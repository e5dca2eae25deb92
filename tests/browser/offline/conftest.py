import pytest

from tests.support.device import Device
from tests.support.server import Server, prepared


@pytest.fixture
def server(tmp_path):
    """The test's own, which it may stop."""
    with Server(prepared(tmp_path / "data"), FREECELL_RATE_LIMITS="off") as server:
        yield server


@pytest.fixture
def device(chromium, launch_options, tmp_path, server):
    device = Device(chromium.browser_type, launch_options, tmp_path / "profile", server.address)
    yield device
    device.close()
    assert [fault for table in device.tables for fault in table.faults()] == []
