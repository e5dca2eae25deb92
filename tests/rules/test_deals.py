import random
import re
from collections import Counter

import pytest

from game.rules import deals
from game.rules.cards import DECK
from game.rules.deals import UnknownDeal, deal, parse_deal_id


def cards_as_dealt(deal_id):
    columns = deal(deal_id).columns
    return [columns[place % 8][place // 8] for place in range(52)]


def test_every_published_layout_is_dealt_exactly(shared_data):
    files = [f for f in (shared_data / "layouts").iterdir() if f.name.split(".")[0].isdigit()]
    assert len(files) >= 9
    for file in files:
        number, shape, _ = file.name.split(".")
        text = file.read_text(encoding="utf-8").translate(str.maketrans("♣♦♥♠", "CDHS"))
        published = re.findall(r"\b[A2-9TJQK][CDHS]\b", text)
        by_columns = [card for column in deal(number).columns for card in column]
        assert published == (by_columns if shape == "columns" else cards_as_dealt(number)), file


@pytest.mark.parametrize(
    ("deal_id", "cards"),
    [
        (
            "1",
            "JD2D9HJC5D7H7C5HKDKC9S5SADQCKH3H2SKS9DQDJSASAH3C4C5C"
            "TSQH4HAC4D7S3STD4STH8H2CJH7D6D8S8DQS6C3D8CTC6S9C2H6H",
        ),
        (
            "2147483648",
            "QHQC2H6S2S3DKS8C3HJDKC7C8H5C8D9H7D3C8S7STHJCASQS4D5D"
            "TDTC9CAH4HJSTS7HJH5H3S6C2C9DQD6HAD9S2DKH4CKD6D4S5SAC",
        ),
        (
            "8589934591",
            "TC2SJS5S4D6H3H7C8STDTHQS4CKH2CKS8C6D3SKD7DTSKC8H6C8D"
            "JDAHJC7H2H3C5H9H4HAS2DQD5DAC5C9SQCJHADQH9D7S9C6S3D4S",
        ),
        (
            "F0123-45678-9ABC2",
            "QS4D6C5STSKSJCADQC9D3HQD8D2D2STD2C8H2HKD8S9CTCASACKH"
            "6D3C6H4C3D9HKC4S7H9S3S7C7D5DAH5CTH8CJS7SJDJH5H4H6SQH",
        ),
        (
            "FZZZZ-ZZZZZ-ZZZZQ",
            "4HJSADTDKC5S9S2D3CKS2H6D4SQD8C2SJDQS3S5HQHACTH6HTCKH"
            "9C8S4C9HTS3HKDAS7S6CAH4D5C8HQC7D6SJC7CJH5D3D8D9D2C7H",
        ),
    ],
)
def test_an_id_names_the_same_cards_for_ever(deal_id, cards):
    assert "".join(cards_as_dealt(deal_id)) == cards


def test_the_columns_hold_seven_then_six():
    assert [len(column) for column in deal(deals.new_deal_id()).columns] == [7] * 4 + [6] * 4


def test_in_fair_deals_every_card_is_as_likely_in_every_place(monkeypatch):
    monkeypatch.setattr(deals.secrets, "choice", random.Random(52).choice)
    rounds = 5200
    seen = Counter(
        pair for _ in range(rounds) for pair in enumerate(cards_as_dealt(deals.new_deal_id()))
    )
    expected = rounds / 52
    chi_square = sum((seen[p, c] - expected) ** 2 / expected for p in range(52) for c in DECK)
    # Each shuffle fills every row and column once, so the statistic has mean 52 * 51 and
    # standard deviation 52 * sqrt(2).
    assert abs(chi_square - 52 * 51) < 3.5 * 52 * 2**0.5


def test_new_ids_differ_and_are_never_numbers():
    ids = {deals.new_deal_id() for _ in range(500)}
    assert len(ids) == 500
    assert all(each[0] == "F" and parse_deal_id(each) == each for each in ids)


@pytest.mark.parametrize(
    "typed",
    [
        *["11982", " #11982 ", "Game 11982", "deal #11,982", "11.982", "11\u00a0982", "011982"],
        *["\u0661\u0661\u0669\u0668\u0662", "(https://cards.example/deal/11982)."],
    ],
)
def test_a_number_is_read_as_people_type_it(typed):
    assert parse_deal_id(typed) == "11982"


def test_a_fair_id_forgives_case_spacing_look_alikes_and_its_link():
    clean = "F0123-45678-9ABC2"
    for typed in (
        clean.lower(),
        clean.replace("-", ""),
        clean.replace("-", " "),
        clean.replace("-", "\u2013"),
        clean.replace("0", "O").replace("1", "l"),
        f"https://example.org/deal/{clean}/",
    ):
        assert parse_deal_id(typed) == clean


def test_every_single_mistyped_character_is_caught():
    clean = "F0123-45678-9ABC2".replace("-", "")
    for place, right in enumerate(clean):
        for wrong in set("0123456789ABCDEFGHJKMNPQRSTVWXYZ") - {right}:
            with pytest.raises(UnknownDeal):
                parse_deal_id(clean[:place] + wrong + clean[place + 1 :])


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("no such deal: numbers run from 1", ["0", "-1", "Game -1", "#-11,982", "8589934592"]),
        (
            "not a deal number.* 617.* F0123-45678-9ABC2",
            ["", "1.5", "1,23", "1e3", "six", "1\0", "617\u00b2", "7D AD 5C", "Fine by me then"],
        ),
        ("not a deal number", ["https://cards.example/", "https://cards.example/deal/61\u2026"]),
        ("not a deal number", ["9" * 5000]),
        ("has 14 letters and digits", ["F0123-45678-9ABC", "f012345678 9abc", "F012-45678-9ABC2"]),
        ("has 16 letters and digits", ["F0123-45678-9ABC22"]),
        ("is mistyped", ["F0123-45678-9ABC3", "F0123-45678-9\u00c4BC2"]),
    ],
)
def test_other_text_is_refused_with_its_own_cause(cause, texts):
    for typed in texts:
        with pytest.raises(UnknownDeal, match=cause):
            parse_deal_id(typed)
