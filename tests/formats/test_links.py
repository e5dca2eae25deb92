import random
import string
from datetime import date
from itertools import chain, product

import pytest

from game import rules
from game.formats import links
from game.formats.errors import MAX_MOVES, TooLarge, Unreadable
from game.formats.links import (
    parse_position_code,
    parse_replay_code,
    write_position_code,
    write_replay_code,
)
from game.importer.games import parse_game
from game.rules import deals
from game.rules.variants import OFFERED
from tests.support.games import EASY_DEAL, EASY_WIN, parse_board, played, wander

FAIR = "F0000-00000-00000"
ENDGAME = parse_board(
    "Foundations: H-J C-T D-Q S-9\nFreecells: - KD TS\n"
    ": KS QH JC\n:\n: KH QS\n: KC\n:\n: QC JS\n:\n:\n# cells: 3"
)
WIN, DAY = played(EASY_DEAL, EASY_WIN).replay_code(), date(2026, 3, 14)
AUTO_PLAY = {
    "on": lambda turn: True,
    "off": lambda turn: False,
    "switched": lambda turn: turn // 7 % 2,
}


# Links that people have sent hold these codes: if a test here fails, the code is at fault.
@pytest.mark.parametrize(
    ("code", "position"),
    [
        ("p1QTJNE72ZKSdLIWQCOxqr5f2upMcJ1opj7KiSFWhFJuaqEF1GAPTiqh43", deals.deal("1")),
        ("p1BRPVGCdZq62hFnn", ENDGAME),
    ],
)
def test_position_codes_never_change(code, position):
    assert parse_position_code(code) == position
    assert write_position_code(position) == code


@pytest.mark.parametrize(
    ("code", "game"),
    [
        ("r1p3DIveQp2ARpGH", "#1\n6a 6b 6h 6h\n# dialect: explicit"),
        ("r11IpTJKwidW7w1hA2juw4S714g", f"#{FAIR}\n# cells: 2\n1a 8b"),
        (
            "r1ojCfUA8LRMoF8Tva6DzuPCq",
            "/position/p1BRPVGCdZq62hFnn/\n12v3 25v2 c7 3a 6c\n# dialect: explicit",
        ),
    ],
)
def test_replay_codes_never_change(code, game):
    played, linked = parse_game(game), parse_replay_code(code)
    assert (linked.deal_id, linked.start) == (played.deal_id, played.start)
    assert (linked.turns, linked.position) == (played.turns, played.position)
    assert write_replay_code(played.deal_id, played.start, played.turns) == code


def test_a_challenge_code_of_an_earlier_release_never_changes():
    code = "c11Xa018NTqPAohZKULbPTFobV9gsrPS5f7uH3XFX9LngTo85m3G9EzSOere1Eszfoo1IennaDNtoL0MNz"
    start = deals.deal(EASY_DEAL)
    expected = (code, WIN, EASY_DEAL, start, 76, DAY, True, False, 0, None, 0)
    assert links.parse_challenge_code(code) == expected


def test_a_challenge_code_never_changes():
    code = (
        "c29Xa0200hkTIU18NTqPAohZKULbPTFobV9gsrPS5f7uH3XFX9LngTo85m3G9EzSOere1Eszfoo1IennaDNtoxZwYc"
    )
    told = {"helped": True, "borrowed": False, "which_try": 2, "used_undo": True, "tag": 447694355}
    expected = links.Challenge(code, WIN, EASY_DEAL, deals.deal(EASY_DEAL), 76, DAY, **told)
    assert links.parse_challenge_code(code) == expected
    assert links.write_challenge_code(WIN, DAY, **told) == code
    assert links.tag_of("0123456789ab") == told["tag"]


@pytest.mark.parametrize(("mark", "rest", "valid"), [("c1", "000", 4), ("c2", "0" * 11, 12)])
def test_the_first_digit_of_a_challenge_never_changes(mark, rest, valid):
    for number, digit in enumerate(links._DIGITS):
        code = links._sealed(mark + digit + rest + WIN[2:-5])
        if number < valid:
            read = links.parse_challenge_code(code)
            expected = number & 1, number >> 1 & 1, (None, False, True)[number // 4]
            assert (read.helped, read.borrowed, read.used_undo) == expected
        else:
            with pytest.raises(Unreadable, match="damaged"):
                links.parse_challenge_code(code)


def test_challenges_read_back():
    for day, which_try, tag in product((None, DAY), (0, 1, 62, 40_000), (0, 62**5 - 1)):
        code = links.write_challenge_code(
            WIN, day, helped=False, borrowed=False, which_try=which_try, tag=tag
        )
        read = links.parse_challenge_code(code)
        assert (read.replay, read.day, read.which_try, read.tag) == (WIN, day, which_try, tag)
        assert code.isalnum()


def test_a_code_does_not_depend_on_the_order_of_the_legal_moves(random_game, monkeypatch):
    deal_id, start, turns, _ = random_game(4)
    code, listed = write_replay_code(deal_id, start, turns), rules.targets

    def backwards(position):
        return {card: piles[::-1] for card, piles in reversed(listed(position).items())}

    monkeypatch.setattr(rules, "targets", backwards)
    links._options.cache_clear()
    assert parse_replay_code(code).turns == turns


def test_positions_read_back(random_game):
    for seed in range(60):
        *_, position = random_game(seed, length=seed)
        code = write_position_code(position)
        assert parse_position_code(code) == position
        assert code.isalnum()
        assert len(code) <= 60


@pytest.mark.parametrize("auto_play", AUTO_PLAY.values(), ids=AUTO_PLAY)
def test_replays_read_back_turn_for_turn(random_game, auto_play):
    for seed in range(20):
        deal_id, start, turns, end = random_game(seed, 150, auto_play)
        deal_id = deal_id if seed % 2 else None
        code = write_replay_code(deal_id, start, turns)
        reading = parse_replay_code(code)
        assert (reading.deal_id, reading.start) == (deal_id, start)
        assert (reading.turns, reading.position) == (turns, end)
        assert len(code) < 280


def test_finish_stays_one_turn():
    turns = (tuple(rules.finishing_moves(ENDGAME)),)
    reading = parse_replay_code(write_replay_code(None, ENDGAME, turns))
    assert reading.turns == turns
    assert reading.position.won


def test_published_wins_have_short_codes(solutions):
    for text in solutions("explicit") + solutions("modern"):
        game = parse_game(text)
        singly = tuple((move,) for move in chain(*game.turns))
        for turns in (game.turns, singly):
            code = write_replay_code(None, game.start, turns)
            assert parse_replay_code(code).turns == turns
            assert len(code) < 280


def test_the_longest_game_has_a_code_and_a_longer_one_is_refused():
    there, back = rules.Move("KC", "4", "2"), rules.Move("KC", "2", "4")
    turns = ((there,), (back,)) * (MAX_MOVES // 2)
    assert parse_replay_code(write_replay_code(None, ENDGAME, turns)).turns == turns
    with pytest.raises(TooLarge, match="5,000 moves"):
        write_replay_code(None, ENDGAME, (*turns, (there,)))


def test_every_cut_and_every_changed_letter_is_noticed(random_game):
    deal_id, start, turns, end = random_game(4)
    for code, parse in (
        (write_position_code(end), parse_position_code),
        (write_replay_code(deal_id, start, turns), parse_replay_code),
        (
            links.write_challenge_code(WIN, DAY, helped=True, borrowed=False),
            links.parse_challenge_code,
        ),
    ):
        cuts = [code[:n] for n in range(len(code))]
        changes = [code[:n] + "xy"[code[n] == "x"] + code[n + 1 :] for n in range(len(code))]
        for damaged in (*cuts, *changes, code.lower(), code + ".", "é" * 20, code * 1000):
            with pytest.raises(Unreadable, match="damaged or cut short"):
                parse(damaged)


def test_one_kind_of_code_is_not_taken_for_the_other():
    with pytest.raises(Unreadable, match="damaged"):
        parse_replay_code(write_position_code(ENDGAME))


def test_a_code_of_a_later_version_says_so():
    with pytest.raises(Unreadable, match="newer version"):
        parse_position_code("p3abc" + links._checksum("p3abc"))
    with pytest.raises(Unreadable, match="newer version"):
        links.parse_challenge_code(links._sealed("c4abc"))


def test_a_made_up_code_with_a_true_checksum_gives_a_whole_table_or_a_refusal():
    chance = random.Random(1)
    for _ in range(500):
        digits = "".join(chance.choices(string.ascii_letters, k=chance.randrange(60)))
        for mark, parse in (
            ("p1", parse_position_code),
            ("r1", lambda code: parse_replay_code(code).position),
        ):
            try:
                position = parse(mark + digits + links._checksum(mark + digits))
            except Unreadable:
                continue
            assert position.is_whole()


def test_every_game_comes_back_from_each_kind_of_code():
    for variant in OFFERED.values():
        *_, game = wander(variant.number, turns=8, variant=variant)
        position, replay = write_position_code(game.position), game.replay_code()
        challenge = links.write_challenge_code(replay, None, helped=False, borrowed=False)
        assert parse_position_code(position) == parse_replay_code(replay).position == game.position
        assert links.parse_challenge_code(challenge).replay == replay
        # An earlier release must still read a link to any game that it has.
        marks = ("p1", "r1", "c2") if variant.number <= 4 else ("p2", "r2", "c3")
        assert (position[:2], replay[:2], challenge[:2]) == marks
