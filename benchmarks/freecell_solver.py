"""Freecell Solver's library, called in this process so that no start-up is counted against it."""

import ctypes
import ctypes.util
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from game.rules.variants import Variant
from game.solver import Verdict

COMPLETE = "--method soft-dfs -to 01ABCDE -sp r:tf"
"""Its search that tries every move, and so can prove a loss."""

_SOLVED, _NOT_SOLVABLE = 0, 1


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL(ctypes.util.find_library("freecell-solver") or "libfreecell-solver.so.0")
    library.freecell_solver_user_alloc.restype = ctypes.c_void_p
    return library


def options_for(variant: Variant) -> str:
    return (
        f"--stacks-num {variant.columns} --freecells-num {variant.cells}"
        f" --sequences-are-built-by {'suit' if variant.by_suit else 'alternate_color'}"
        f" --empty-stacks-filled-by {'kings' if variant.kings_only else 'all'}"
    )


class Solver:
    def __init__(self, user: ctypes.c_void_p) -> None:
        self._user = user

    def verdict(self, board: str) -> Verdict:
        """With any settings but `COMPLETE`, "lost" means only that it has run out of ideas."""
        outcome = _library().freecell_solver_user_solve_board(self._user, board.encode())
        _library().freecell_solver_user_recycle(self._user)
        return {_SOLVED: Verdict.WINNABLE, _NOT_SOLVABLE: Verdict.LOST}.get(
            outcome, Verdict.UNKNOWN
        )


@contextmanager
def solver_for(variant: Variant, settings: str, most_iterations: int) -> Iterator[Solver]:
    library = _library()
    user = ctypes.c_void_p(library.freecell_solver_user_alloc())
    words = (
        f"{options_for(variant)} {settings} {options_for(variant)} -mi {most_iterations}".split()
    )
    arguments = (ctypes.c_char_p * len(words))(*map(str.encode, words))
    problem, last, no_names = ctypes.c_char_p(), ctypes.c_int(), (ctypes.c_char_p * 1)()
    try:
        if library.freecell_solver_user_cmd_line_parse_args(
            user,
            len(words),
            arguments,
            0,
            no_names,
            None,
            None,
            *map(ctypes.byref, (problem, last)),
        ):
            raise ValueError(f"Freecell Solver refuses {words[last.value :]}: {problem.value!r}")
        yield Solver(user)
    finally:
        library.freecell_solver_user_free(user)
