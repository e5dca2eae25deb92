import io
import json
import shutil
import sys

import pytest

from freecell_site.cli import main
from game.formats.moves import Dialect, parse_move
from game.importer.games import parse_game
from tests.review.games import after
from tests.support.games import DEAD_END, played


@pytest.fixture
def run(capsys, monkeypatch, solver_cache, tmp_path):
    shutil.copytree(solver_cache, tmp_path / "solver")
    monkeypatch.setenv("FREECELL_DATA_DIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)

    def run(*arguments, piped=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped.encode())))
        return main(["review", *arguments]), *capsys.readouterr()

    return run


def test_a_link_a_file_and_a_pipe_give_a_line_for_each_turn(run, tmp_path):
    text, code = f"#1\n{DEAD_END}\n", played("1", DEAD_END).replay_code()
    (tmp_path / "game.txt").write_text(text)
    links = [f"https://example.org/{page}/{code}/" for page in ("replay", "review")]
    answers = {run(what, "--json", piped=text)[:2] for what in ("game.txt", "-", *links)}
    ((status, out),) = answers
    rows, reading = list(map(json.loads, out.splitlines())), parse_game(text)
    assert (status, [row["turn"] for row in rows]) == (0, [1, 2, 3, 4])
    assert rows[0].keys() == {"turn", "verdict", "wasted", "line"}
    assert (rows[0]["verdict"], rows[-1]["verdict"], rows[-1]["wasted"]) == ("winnable", "lost", 0)

    before, verdict = reading.start, "winnable"
    for row, turn in zip(rows, reading.turns, strict=True):
        position = before
        for written in row["line"]:
            position = after(position, [parse_move(position, written, Dialect.EXPLICIT)])
        assert position.won == (verdict == "winnable")
        before, verdict = after(before, turn), row["verdict"]


def test_in_words_it_opens_on_the_turn_that_lost(run):
    status, out, _ = run("-", piped=f"#1\n{DEAD_END}\n")
    assert status == 0
    assert out.splitlines()[0].startswith("Turn ")
    assert "lost the game" in out.splitlines()[0]
    assert "Better: " in out


@pytest.mark.parametrize(
    ("what", "piped", "cause"),
    [
        ("missing.txt", "", "No such file"),
        ("617", "", "no moves to review"),
        ("-", "#1\n1a 1a\n", "standard input"),
        ("https://example.org/replay/r1cutshort/", "", "damaged"),
    ],
)
def test_unreadable_input_is_refused_in_one_line(run, what, piped, cause):
    status, out, err = run(what, "--json", piped=piped)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("freecell review: ")
    assert cause in err


def test_it_reviews_another_game(run):
    status, out, _ = run("-", "--variant", "seahaven", "--json", piped="#3\n10a 9d")
    lines = [json.loads(line)["line"] for line in out.splitlines()]
    assert (status, len(lines)) == (0, 2)
    assert parse_game("Seahaven 3\n#3\n" + " ".join(lines[0])).position.won
