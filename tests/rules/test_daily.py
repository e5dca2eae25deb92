"""Which deal belongs to a day."""

from datetime import date

from game.rules import daily


def test_a_date_names_the_same_deal_for_ever():
    assert [daily.deal_for(date(2026, 12, day)) for day in (24, 25)] == ["13947", "438947"]


def test_the_picks_are_the_first_million_less_the_eight_unwinnable():
    numbers = {daily.winnable_number(index) for index in range(999_992)}
    missing = set(range(1, 1_000_001)) - numbers
    assert missing == {11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948}
