"""Writes positions and moves in the forms that other programs and people use."""

import json
import re
from itertools import zip_longest

from game.formats.export import write_board
from game.formats.moves import write_move
from game.rules.cards import RANKS, SUITS
from tests.support.games import CARD_NAMES

SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))


def tens(text):
    return re.sub(r"\bT(?=[CDHS]\b)", "10", text)


def tops(position, gap="--"):
    return [(gap, *position.foundation(suit))[-1] for suit in SUITS]


def cells(position, gap="--"):
    return [card or gap for card in (*position.cells, None, None, None, None)[:4]]


def labels(position):
    return "".join(write_board(position).splitlines(keepends=True)[:2])


def rows(position, lead="", between=" ", gap="  ", spell=str):
    table = zip_longest(*position.columns)
    lines = (between.join(spell(card) if card else gap for card in row) for row in table)
    return "".join((lead + line).rstrip(" ") + "\n" for line in lines)


def columns(position, lead=":"):
    lines = (" ".join([lead.format(n, n - 1), *c]) for n, c in enumerate(position.columns, 1))
    return "\n".join(lines) + "\n"


def wide(card):
    return tens(card).rjust(3)


def top_line(position, gap="--", between=" ", under="\n"):
    top = between.join(cells(position, gap) + tops(position, gap))
    return f"{top}\n{under}{rows(position, between=between)}"


def solver_screen(position):
    held = "".join(wide(card or "") + " " for card in position.cells).ljust(24)
    home = labels(position).splitlines()[0].partition(" ")[2].replace("-T", "-10")
    dashes, ruler = "--- " * len(position.cells), " -- " * 8
    return f"{held}{home}\n{dashes}\n\n\n{ruler}\n{rows(position, gap='   ', spell=wide)}"


def solver_lines(position):
    held = "".join(wide(card or "").rjust(4) for card in position.cells)
    return f"{labels(position).splitlines()[0]}\nFreecells:{held}\n{tens(columns(position))}"


def as_json(position, **options):
    fields = {
        "tableau piles": position.columns,
        "cells": position.cells,
        "foundations": [position.foundation(suit) for suit in SUITS],
    }
    return tens(json.dumps(fields, **options)) + "\n"


def json_objects(position):
    def spelled(card):
        return card and {"rank": card.rank, "suit": CARD_NAMES[card].split()[-1]}

    state = {
        "cascades": [list(map(spelled, column)) for column in position.columns],
        "freeCells": list(map(spelled, position.cells)),
        "home": dict(zip(SUITS, position.home, strict=True)),
    }
    return json.dumps({"state": state}) + "\n"


def suit_first(card):
    return SYMBOLS[card.suit] + card[0].replace("T", "10")


def respell(text, spell):
    return re.sub(rf"\b[{RANKS}][CDHS]\b", lambda found: spell(CARDS[found[0]]), text)


def joined(*parts):
    return " ".join(str(each) for part in parts for each in part)


def numbered_piles(position, home="F", held="O", column="C"):
    groups = {
        home: map(position.foundation, SUITS),
        held: map(position.pile, "abcd"),
        column: position.columns,
    }
    return "".join(
        f"{label}{number}: {', '.join(pile)}\n"
        for label, piles in groups.items()
        for number, pile in enumerate(piles, 1)
    )


CARDS = {str(card): card for card in CARD_NAMES}
BOARDS = {
    "export": lambda p: labels(p) + columns(p),
    "colon rows": lambda p: labels(p) + rows(p, ": ", gap="--" if () in p.columns else "  "),
    "cascades": lambda p: labels(p) + columns(p, "cascade:"),
    "stacks from 0": lambda p: labels(p) + columns(p, "Stack {1}:"),
    "piles": lambda p: labels(p) + "Tableau:\n" + columns(p, "Pile {} "),
    "spaced labels": lambda p: labels(p) + columns(p, "T{1} :"),
    "numbered piles": numbered_piles,
    "named piles": lambda p: numbered_piles(p, "Home ", "F", "Column "),
    "labelled rows": lambda p: labels(p) + rows(p, "row: ", gap="--"),
    "top line": top_line,
    "top line, close": lambda p: top_line(p, under=""),
    "top line, wide": lambda p: top_line(p, "..", "  ", "-" * 30 + "\n"),
    "top line, numbered": lambda p: top_line(p, "[]", under=" 1  2  3  4  5  6  7  8\n"),
    "top line, parted": lambda p: f"{joined(cells(p), '|', tops(p))}\n\n{rows(p, gap='--')}",
    "top line, blank": lambda p: top_line(p, "  ", under="1  2  3  4  5  6  7  8\n"),
    "top line, over columns": lambda p: f"{joined(cells(p), tops(p))}\n{columns(p)}",
    "solver's screen": solver_screen,
    "solver's lines": solver_lines,
    "foundation cards": lambda p: (
        f"Foundations: {joined(tops(p, ''))}\nCells: {joined(cells(p, '-'))}\n{columns(p)}"
    ),
    "whole foundations": lambda p: (
        f"Free cells: {joined(cells(p, '[ ]'))}  Home: {joined(*map(p.foundation, SUITS))}\n"
        + columns(p, "{}.")
    ),
    "suit first": lambda p: respell(labels(p) + columns(p), suit_first),
    "suit letter first": lambda p: respell(labels(p) + columns(p), lambda card: card[::-1]),
    "suit-first screen": lambda p: respell(top_line(p), suit_first),
    "names": lambda p: respell(labels(p) + columns(p), lambda card: CARD_NAMES[card] + ","),
    "json": as_json,
    "indented json": lambda p: as_json(p, indent=2),
    "json objects": json_objects,
    "python": lambda p: labels(p) + f"{[list(map(str, c)) for c in p.columns]}\n",
    "flattened": lambda p: " ".join((labels(p) + columns(p)).split()) + "\n",
}


def steps(position, moves):
    for move in moves:
        yield position, move
        position = position.shift(*move)


def standard(start, moves):
    return [write_move(position, move) for position, move in steps(start, moves)]


def in_lines(words, each=10):
    return "".join(" ".join(words[n : n + each]) + "\n" for n in range(0, len(words), each))


def packed(start, moves):
    words = []
    for position, move in steps(start, moves):
        empty = [name for name in position.cell_names if not position.pile(name)]
        words.append(
            move.source + "r"
            if empty[:1] == [move.target] and move.source.isdigit()
            else write_move(position, move)
        )
    return "".join(words) + "\n"


def sentences(start, moves, first=0, column="stack"):
    def place(pile):
        if pile == "h":
            return "the foundations"
        if pile.isdigit():
            return f"{column} {int(pile) - 1 + first}"
        return f"freecell {'abcd'.index(pile) + first}"

    lines = []
    for position, (card, source, target) in steps(start, moves):
        count = len(position.cards_from(card))
        what = f"{count} cards" if (source + target).isdigit() else "a card"
        lines.append(f"Move {what} from {place(source)} to {place(target)}\n")
    return "".join(lines)


def named_cards(start, moves):
    lines = []
    for position, (card, _, target) in steps(start, moves):
        if target == "h":
            lines.append(f"{card} out")
        elif target in "abcd":
            lines.append(f"{card} to temp")
        else:
            lines.append(f"{card} to {('empty pile', *position.pile(target))[-1]}")
    return "\n".join(lines) + "\n"


def spoken(start, moves):
    places = {"h": "home"} | {n: f"to column {n}" for n in "12345678"}
    return "".join(
        f"{number}. Move the {CARD_NAMES[card]} {places.get(target, f'to cell {target}')}.\n"
        for number, (card, _, target) in enumerate(moves, 1)
    )


def table(start, moves, row="{}|{}|{}|f|\n", head=""):
    numbered = enumerate(zip(standard(start, moves), moves, strict=True), 1)
    return head + "".join(row.format(n, text, move.card) for n, (text, move) in numbered)


MOVES = {
    "standard": lambda *game: in_lines(standard(*game)),
    "one a line": lambda *game: in_lines(standard(*game), 1),
    "numbered": lambda *game: table(*game, row="{}. {}\n"),
    "labelled": lambda *game: table(*game, row="Move {}: {}\n"),
    "dashes": lambda *game: in_lines([f"{m[0]}-{m[1:]}" for m in standard(*game)]),
    "f for home": lambda *game: in_lines(standard(*game)).replace("h", "f").upper(),
    "introduced": lambda *game: f"This is how I went: {in_lines(standard(*game))}",
    "packed": packed,
    "table": table,
    "markdown table": lambda *game: table(
        *game, row="| {} | {} | {} |\n", head="| No | Move | Card |\n|---|---|---|\n"
    ),
    "solver's words": sentences,
    "words from 1": lambda *game: sentences(*game, first=1, column="column"),
    "spoken": spoken,
}
WRAPPERS = {
    "bare": lambda text: text,
    "stripped": lambda text: text.rstrip("\n"),
    "quoted": lambda text: "Ann wrote:\n" + re.sub(r"(?m)^(?=.|\n)", "> ", text) + "\nNice one!",
    "quoted twice": lambda text: re.sub(r"(?m)^(?=.|\n)", ">> ", text),
    "fence": lambda text: f"```{text.rstrip()}```",
    "code tags": lambda text: f"As promised: [code]{text.rstrip()}[/code] Any ideas?",
    "html": lambda text: f"<pre>\n{text}</pre>\n",
    "post": lambda text: (
        f"Hi all,\n\nAh, this took 3 days. Is 7H the key?\n\n{text}\n"
        "I got stuck after 52 moves, as the AS is buried.\nThanks\nDan\n"
    ),
    "quoted fence": lambda text: (
        "On 5 May 2024, Ann wrote:\n"
        + re.sub(r"(?m)^(?=.|\n)", "> ", f"Look at this\n```text\n{text}```\n")
        + "\nCan anybody win it?\n"
    ),
}
