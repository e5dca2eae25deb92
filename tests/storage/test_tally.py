"""The running figures, held to a naive count of the records."""

import random
from collections import Counter
from copy import copy
from datetime import date, timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from game.models import Record, Tally
from game.storage.records import merge_records
from game.storage.tally import stored, streaks, totals
from game.storage.tally.counts import win_rate
from game.storage.tally.totals import Totals
from tests.support.records import made_up, put_straight_in, records_of
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db


def runs(marks):
    """The present run, and the longest before it."""
    *earlier, present = map(len, "".join(" x"[mark] for mark in marks).split(" "))
    return present, max(earlier, default=0)


def naive(rows):
    rows = sorted(rows, key=lambda row: (row.changed, row.pk))
    ended, wins = [r for r in rows if r.result != "open"], [r for r in rows if r.result == "won"]
    begun = sorted(rows, key=lambda row: (row.begun or row.changed, row.pk))
    clean = [row for row in wins if not row.helped]
    sums, weeks = Counter(), {}
    for row in rows:
        grade = {None: "unknown", "": "none"}.get(row.grade, row.grade)
        for group in [row.cells, grade][: 1 + (row.cells == 4)]:
            sums.update([(group, "played"), (group, row.result.replace("open", "unfinished"))])
            sums[group, "unhelped"] += row in clean
    for row in wins:
        monday = row.changed.date() - timedelta(days=row.changed.weekday())
        week = weeks.setdefault(monday, Counter())
        if row.helped or not row.solver_moves:
            week["helped" if row.helped else "unknown"] += 1
        else:
            week.update(measured=1, moves=row.moves, solver_moves=row.solver_moves)
    return {
        "sums": +sums,
        "weeks": dict(sorted(weeks.items())[-totals.WEEKS :]),
        "uncounted": sum(row.solver_moves is None for row in wins),
        "fewest": sorted(row.moves for row in clean)[:2],
        "plain": runs(row.result == "won" for row in ended),
        "clean": runs(row in clean for row in begun),
        "breaker": next((row.game_id for row in begun[::-1] if row not in clean), ""),
        "latest": ended[-1].game_id if ended else "",
        "numbers": {(row.cells, int(row.deal_id)) for row in wins},
    }


def kept(figures):
    plain, clean = figures.plain.whole(), figures.clean.whole()
    sums = {
        (group, name): getattr(results, name)
        for group, results in (figures.by_cells | figures.by_grade).items()
        for name in (*results._fields, "unfinished")
    }
    return {
        "sums": +Counter(sums),
        "weeks": {date.fromordinal(d): +Counter(w._asdict()) for d, w in figures.weeks.items()},
        "uncounted": figures.uncounted,
        "fewest": figures.fewest,
        "plain": (plain.streak, plain.earlier),
        "clean": (clean.streak, clean.earlier),
        "breaker": clean.breaker,
        "latest": figures.latest,
        "numbers": {(s.cells, n) for s in figures.series for n in range(s.first, s.last + 1)},
    }


class History:
    """Every way in which a record changes, at random, by a clock that sometimes goes back."""

    def __init__(self, records, seed):
        self.records, self.chance, self.now = records, random.Random(seed), timezone.now()

    def step(self):
        self.now += timedelta(hours=self.chance.choices((20, 0, -50), (14, 1, 1))[0])
        ways = {self.begin: 9, self.end: 9, self.note: 3, self.reopen: 1, self.forget: 1}
        ways |= {self.help: 1, self.load: 1, self.meddle: 1}
        (way,) = self.chance.choices(list(ways), list(ways.values()))
        way()
        return way

    def new(self, letter):
        pick, moments = self.chance.choice, {"begun": self.now, "changed": self.now}
        name, deal = f"{self.chance.getrandbits(40):x}", self.chance.randint(1, 20)
        (record,) = made_up(letter, [deal], name=name, cells=pick((4, 4, 2)), **moments)
        record.begun, record.moves = pick((self.now, self.now, None)), pick(range(70, 90))
        return record

    def some(self, **matching):
        rows = list(self.records.rows.filter(**matching).order_by("game_id"))
        return self.chance.sample(rows, min(1, len(rows)))

    def begin(self):
        self.records.write(self.new("U"))

    def end(self):
        for row in self.some(result="open"):
            ending = self.new(self.chance.choice("WWWWWHL"))
            ending.game_id, ending.begun = row.game_id, None
            self.records.write(ending)

    def note(self):
        facts = {
            "grade": self.chance.choice(("hard", "")),
            "solver_moves": self.chance.randrange(9),
        }
        self.records.save_solver_results({row.game_id: facts for row in self.some() + self.some()})

    def reopen(self):
        for row in self.some(result="lost"):
            row.result = "open"
            self.records.put([row])

    def forget(self):
        for row in self.some():
            self.records.forget(row.game_id)

    def help(self):
        for row in self.some():
            theirs = copy(row)
            theirs.helped = True
            self.records.put([merge_records(row, theirs)])

    def load(self):
        self.records.add([self.new(letter) for letter in self.chance.sample("WHLU", 2)])

    def meddle(self):
        rows = Record.objects.filter(pk__in=[row.pk for row in self.some()])
        ways = (rows.delete, lambda: rows.update(result="won"))
        self.chance.choice((*ways, lambda: put_straight_in([self.new("L")])))()


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_to_the_records_the_figures_are_a_naive_count(player, monkeypatch, seed):
    monkeypatch.setattr(streaks, "MOST_OPEN", 3)
    monkeypatch.setattr(totals, "WEEKS", 3)
    history = History(records := records_of(player), seed)
    monkeypatch.setattr(timezone, "now", lambda: history.now)
    for _ in range(110):
        way = history.step()
        if way not in (history.load, history.meddle):
            assert all(Tally.objects.values_list("totals", flat=True)), way
        assert kept(records.totals()) == naive(records.rows), way


def test_a_recount_that_a_write_overtakes_is_not_kept(player, monkeypatch):
    records, recount = records_of(player), stored._recount
    put_straight_in(made_up("WW"))

    def overtaken(key):
        counted = recount(key)
        put_straight_in(made_up("L", name="late"))
        return counted

    with monkeypatch.context() as patch:
        patch.setattr(stored, "_recount", overtaken)
        assert records.totals().results.lost == 0
    assert records.totals().results.lost == 1


@pytest.mark.parametrize("text", ["{", "[]", '{"version":1}', '{"version":99}', None])
def test_figures_that_cannot_be_read_are_recounted_and_no_row_is_made(player, text):
    records = records_of(player)
    records.put(list(made_up("WLW")))
    Tally.objects.update(totals=text) if text else Tally.objects.all().delete()
    assert (player.figures()["won"], Tally.objects.count()) == ("2", bool(text))
    assert all(Totals.from_text(row.totals) for row in Tally.objects.all())


@pytest.mark.django_db(transaction=True)
def test_a_database_that_cannot_be_written_still_gives_right_figures(player):
    records = records_of(player)
    put_straight_in(made_up("WLW"))

    def read_only(execute, sql, *more):
        if sql.startswith("UPDATE"):
            raise OperationalError("attempt to write a readonly database")
        return execute(sql, *more)

    with connection.execute_wrapper(read_only):
        assert records.totals().results.won == 2
    player.post("/settings/clear/")
    assert all_rows() == {}


@pytest.mark.parametrize(
    ("won", "lost", "rate"), [(0, 0, None), (1, 0, 100), (0, 3, 0), (999, 1, 99), (1, 999, 1)]
)
def test_rounding_hides_neither_a_loss_nor_a_win(won, lost, rate):
    assert win_rate(won, lost) == rate
