import codecs

import pytest

from game.formats.errors import TooLarge, Unreadable
from game.importer.games import parse_game
from game.importer.text.lines import MAX_BYTES, decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["7♥ 10♠\r\n", "♠", "617", ""])
def test_unicode_files_are_decoded(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_big_endian_utf_16_with_its_mark_is_decoded():
    assert decode(codecs.BOM_UTF16_BE + "#617".encode("utf-16-be")) == "#617"


def test_windows_1252_is_decoded():
    assert decode(b"Jos\xe9\x92s\xa0game") == "José\u2019s\xa0game"
    assert decode(b"617\xa0") == "617\xa0"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\xff\xfe1", b"\x81\x8d"])
def test_other_files_are_refused(data):
    with pytest.raises(Unreadable, match="not plain text"):
        decode(data)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_rare_encodings_are_refused_and_not_misread(encoding):
    with pytest.raises(Unreadable, match="not plain text"):
        decode("617".encode(encoding))


def test_a_file_may_reach_the_limit_but_not_pass_it():
    assert len(decode(b" " * MAX_BYTES)) == MAX_BYTES
    with pytest.raises(TooLarge, match="64 KB"):
        decode(b" " * (MAX_BYTES + 1))


def test_pasted_text_is_measured_in_bytes():
    with pytest.raises(TooLarge, match="64 KB"):
        parse_game("♥" * (MAX_BYTES // 3 + 1))
