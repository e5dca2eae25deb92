import io
import json
import os
import signal
import subprocess
import sys
from datetime import date

import pytest

from freecell_site.commands.solve import main
from game import grades, rules
from game.formats.errors import Unreadable
from game.formats.export import write_board
from game.formats.moves import Dialect, parse_move
from game.importer.games import parse_game
from game.rules import daily, deals
from tests.support.challenges import LINK
from tests.support.games import EASY_DEAL, GRADED, LOST_DEAL, SEAHAVEN, each_game

FAIR_DEAL = "F0123-45678-9ABC2"


@pytest.fixture(autouse=True)
def _own_folders(monkeypatch, solver_data, tmp_path):
    monkeypatch.setenv("FREECELL_DATA_DIR", str(solver_data))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def answers(capsys):
    def run(*arguments):
        assert main(["--json", *arguments]) == 0
        out, err = capsys.readouterr()
        assert not err
        return [json.loads(line) for line in out.splitlines()]

    return run


@pytest.fixture
def start(pytestconfig):
    """Starts the command as a process of its own."""
    # Python leaves Ctrl-C ignored if the tests were started in the background.
    code = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from freecell_site.cli import main; sys.exit(main())"
    )

    def run(*arguments, stderr=subprocess.PIPE):
        command = [sys.executable, "-c", code, "solve", *arguments]
        return subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=stderr, text=True, cwd=pytestconfig.rootpath
        )

    return run


def wins(position, moves):
    for text in moves:
        position = rules.apply(position, parse_move(position, text, Dialect.EXPLICIT))
    return position.won


def test_each_input_gets_a_line_in_order(answers, tmp_path, monkeypatch):
    (tmp_path / "my.board").write_text(write_board(deals.deal("24")), encoding="utf-16")
    piped = io.BytesIO(write_board(deals.deal("25")).encode())
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(piped))
    rows = answers("617", "11981-11983", "my.board", "-", FAIR_DEAL)

    names = ["617", "11981", "11982", "11983", "my.board", "-", FAIR_DEAL]
    assert [row["input"] for row in rows] == names
    assert all(list(row) == ["input", "verdict", "moves", "states"] for row in rows)
    lost = rows.pop(2)
    assert (lost["verdict"], lost["moves"]) == ("lost", [])
    for row, deal_id in zip(rows, ["617", "11981", "11983", "24", "25", FAIR_DEAL], strict=True):
        assert row["verdict"] == "winnable"
        assert wins(deals.deal(deal_id), row["moves"])


def test_verdict_only_has_no_moves(answers):
    rows = answers("11001-12500", "--verdict-only", "7")
    assert [row["input"] for row in rows] == [*map(str, range(11001, 12501)), "7"]
    assert [row["input"] for row in rows if row["verdict"] != "winnable"] == ["11982"]
    assert all(list(row) == ["input", "verdict", "states"] for row in rows)


@pytest.mark.parametrize("mode", [[], ["--verdict-only"]])
def test_cells_and_budget_apply_to_every_kind_of_input(answers, tmp_path, mode):
    (tmp_path / "board").write_text("\n".join(map(" ".join, deals.deal("1").columns)))
    inputs = ["1", "1-1", "board", *mode]
    assert [row["verdict"] for row in answers(*inputs, "--cells", "1")] == ["lost"] * 3
    assert [row["verdict"] for row in answers(*inputs, "--max-states", "5")] == ["unknown"] * 3


def test_a_game_is_solved_from_where_its_moves_end(answers, tmp_path):
    (tmp_path / "game.txt").write_text("#1\n1a 2b 3c 4d\n")
    assert answers("game.txt")[0]["verdict"] == "lost"


def test_every_shared_paste_is_solved_from_its_expected_position(capsys, shared_data):
    paths = list(shared_data.glob("pastes/*.txt"))
    assert main(["--json", *map(str, paths)]) == 0
    rows = map(json.loads, capsys.readouterr().out.splitlines())
    for path, row in zip(paths, rows, strict=True):
        expected = parse_game(path.with_suffix(".expected").read_text()).position
        assert wins(expected, row["moves"]), path.name


def test_a_choice_of_reading_is_said_apart_from_the_output_and_can_be_changed(capsys, tmp_path):
    (tmp_path / "post.txt").write_text("I won game 1 at last.\nBut what of #11982?\n")
    for reading, verdict, other in (("1", "lost", "1 with"), ("2", "winnable", "11982 with")):
        assert main(["--json", "--verdict-only", "post.txt", "--reading", reading]) == 0
        out, err = capsys.readouterr()
        assert json.loads(out)["verdict"] == verdict
        assert err.startswith("freecell solve: post.txt: The text names more than one deal")
        assert f"Words were skipped on lines 1 and 2. Read as deal {other} --reading" in err


def test_readable_output_shows_the_line_and_sums_up(capsys):
    assert main(["617", "11982"]) == 0
    heading, *moves, lost, summary = capsys.readouterr().out.splitlines()
    assert heading.startswith("617: winnable in ")
    assert parse_game("\n".join(["#617", *moves])).position.won
    assert lost.startswith("11982: lost")
    assert summary == "1 winnable, 1 lost, 0 unknown"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["1", "0"], "numbers run from 1"),
        (["5-3"], "lower number"),
        (["1-9999999999"], "numbers run from 1"),
        (["nonsense"], "nonsense: No file has that name. That is not a deal number"),
        ([""], "not a deal number"),
        (["-1"], "numbers run from 1"),
        (["https://cards.example/"], "No deal was found in this link"),
        (["https://cards.example/daily/2019-12-31/"], "no daily deal for 31 December 2019"),
        (["missing.board"], "missing.board: No such file"),
        (["."], "directory"),
        (["twice.board"], "twice.board: KD appears more than once"),
        (["binary"], "not plain text"),
        (["huge"], "too long"),
        (["-", "-"], "only once"),
        (["1", "--cells", "9"], "0 to 8 free cells"),
        (["1", "--max-states", "0"], "--max-states"),
        (["1", "--reading", "2"], "no reading 2"),
        ([], "WHAT"),
    ],
)
def test_unreadable_input_exits_2_with_one_line(arguments, cause, capsys, tmp_path):
    (tmp_path / "twice.board").write_text(write_board(deals.deal("1")).replace("JD", "KD"))
    (tmp_path / "binary").write_bytes(bytes(range(256)))
    (tmp_path / "huge").write_text("#" * 100_000)
    with pytest.raises(SystemExit, match=r"^2$"):
        sys.exit(main(arguments))
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.parametrize("form", [[], ["--json"]], ids=["words", "json"])
@pytest.mark.parametrize(
    ("arguments", "deal_id", "cells", "won"),
    [
        (["617"], "617", 4, True),
        ([EASY_DEAL, "--grade"], EASY_DEAL, 4, True),
        ([EASY_DEAL, "--cells", "3"], EASY_DEAL, 3, True),
        ([f"https://cards.example/deal/{EASY_DEAL}/?cells=3"], EASY_DEAL, 3, True),
        ([FAIR_DEAL.lower(), "--verdict-only"], FAIR_DEAL, 4, False),
        (["12", "--verdict-only", "--grade"], "12", 4, False),
        (["617", "--cells", "1"], "617", 1, False),
        (["11,982", "--max-states", "1"], "11982", 4, False),
    ],
)
def test_what_it_prints_is_read_back(form, arguments, deal_id, cells, won, capsys):
    assert main([*arguments, *form]) == 0
    reading = parse_game(capsys.readouterr().out)
    assert (reading.deal_id, reading.start) == (deal_id, deals.deal(deal_id, cells=cells))
    assert reading.position.won == won


@each_game()
@pytest.mark.parametrize("form", [[], ["--json"]], ids=["words", "json"])
def test_so_is_what_it_prints_of_any_other_game(form, variant, capsys):
    flags = [f"--{name}={value}" for name, value in variant.fields.items()]
    assert main(["3", "--grade", "--max-states=9000", *flags, *form]) == 0
    out = capsys.readouterr().out
    reading = parse_game(out)
    assert (reading.start, reading.position.won) == (deals.deal("3", variant), True)
    assert ("hardness" in out or "easier" in out) is (variant == variant.standard)


def test_it_says_how_to_name_a_game_that_is_unknown_or_unclear(capsys, tmp_path):
    (tmp_path / "board.txt").write_text(write_board(deals.deal("1", SEAHAVEN)).partition("#")[0])
    assert main(["board.txt"]) == main(["1-5", "--variant", "spider"]) == 2
    unclear, unknown = capsys.readouterr().err.splitlines()
    assert "Give --variant seahaven" in unclear
    assert "The games are freecell, bakers" in unknown


@pytest.mark.parametrize("form", [[], ["--json"]], ids=["words", "json"])
def test_its_answers_for_two_deals_are_not_read_as_one(form, capsys):
    assert main(["1-2", "--verdict-only", *form]) == 0
    with pytest.raises(Unreadable, match="Line 2: This is a second deal"):
        parse_game(capsys.readouterr().out)


def test_a_daily_deal_and_a_challenge_are_solved_from_their_links(answers):
    day = date(2026, 3, 14)
    for link, deal_id in ((f"/daily/{day}/", daily.deal_for(day)), (LINK, EASY_DEAL)):
        (answer,) = answers(f"https://cards.example{link}")
        assert wins(deals.deal(deal_id), answer["moves"])


def test_ctrl_c_stops_cleanly_after_whole_lines(start):
    with start(f"1-{deals.LAST_NUMBER}", "--json", "--verdict-only") as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        rows = [json.loads(line) for line in [first, *process.stdout]]
        assert (process.wait(), process.stderr.read()) == (130, "freecell solve: Stopped.\n")
    assert [row["input"] for row in rows] == [str(n + 1) for n in range(len(rows))]


def test_a_reader_that_leaves_early_causes_no_complaint(start):
    with start(f"1-{deals.LAST_NUMBER}", "--verdict-only") as process:
        assert process.stdout.readline() == "1: winnable\n"
        process.stdout.close()
        assert process.stderr.read() == ""


def test_a_terminal_gets_a_progress_bar_apart_from_the_output(start):
    screen, terminal = os.openpty()
    with start("1-1000", "--json", "--verdict-only", stderr=terminal) as process:
        assert len(list(map(json.loads, process.stdout))) == 1000
    assert b"500 of 1,000" in os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)


@pytest.mark.parametrize("more", [[], ["--verdict-only"]])
def test_grade_adds_to_each_winnable_deal_and_changes_nothing_else(answers, more):
    inputs = ["3-4", LOST_DEAL, GRADED["fiendish"], *more]
    graded = answers("--grade", *inputs)
    added = [(each.pop("grade", None), each.pop("hardness", None)) for each in graded]
    assert graded == answers(*inputs)
    assert [grade for grade, _ in added] == ["gentle", "normal", None, "fiendish"]
    assert (added[0][1], added[2][1]) == (grades.hardness(deals.deal("3")), None)


def test_grade_in_words_is_for_whole_deals_with_four_cells(capsys, tmp_path):
    (tmp_path / "deal.txt").write_text(write_board(deals.deal("3")))
    (tmp_path / "begun.txt").write_text("#3\n28")
    assert main(["--grade", "--verdict-only", "deal.txt", "begun.txt"]) == 0
    assert main(["--grade", "--verdict-only", "--cells", "3", "3"]) == 0
    deal, begun, _, fewer_cells = capsys.readouterr().out.splitlines()
    easier = grades.hardness(deals.deal("3"))
    assert deal == f"deal.txt: winnable. Gentle: {easier:g}% of deals are easier."
    assert (begun, fewer_cells) == ("begun.txt: winnable", "3: winnable with 3 free cells")
