"""The outbox and the connection to the server, with no page. The cases are in outbox.mjs."""

import re


def test_the_outbox_and_the_connection(node):
    report = node("outbox.mjs", "--test-reporter=tap")
    assert int(re.search(r"# pass (\d+)", report)[1]) >= 10
